// The page around the game: its language, notices and dialog.
import { DialogHost } from '../components/dialog.js';
import { handleKeyDown } from '../components/keyboard.js';
import { NoticeList } from '../components/notice-list.js';
import { PlayArea } from '../components/play-area.js';
import { defineComponents } from '../components/registry.js';
import { guardRepeatedTaps } from '../components/tap-guard.js';
import { scheduleWarmUp } from '../components/warm-up.js';
import { createController } from '../game/controller/controller.js';
import { followLanguage, localization } from './language.js';
import { followTheme } from './theme.js';

/** @import { Controller, Game, Settings } from '../game/types.js' */
/** @import { Shell } from './types.js' */

/** @returns {Shell & {mountGame: (game: Game, settings: Settings) => Controller}} */
export function createShell() {
  defineComponents();
  const { t, getEngine } = localization;
  const notices = new NoticeList();
  const dialog = new DialogHost();

  /** @type {Shell} */
  const shell = {
    t,
    getEngine,
    showNotice(text, options = {}) {
      const isInDialog = dialog.isOpen && !options.action;
      if (isInDialog) dialog.showMessage(text);
      if (!isInDialog || options.isPersistent) notices.showNotice(text, options);
    },
    dismissNotice: (key) => notices.dismissNotice(key),
    reportError(error) {
      const text = error instanceof Error ? error.message : String(error);
      shell.showNotice(text, { isPersistent: !dialog.isOpen, key: 'error' });
    },
    openDialog: (content) => dialog.openDialog(content),
    updateDialog: () => dialog.requestUpdate(),
    closeDialog: () => dialog.closeDialog(),
    isDialogOpen: () => dialog.isOpen,
  };

  /** @type {(game: Game, settings: Settings) => Controller} */
  function mountGame(game, settings) {
    const isVisible = () => !document.hidden && !dialog.isFullScreen;
    const controller = createController({ ...shell, game, settings, isVisible });
    const playArea = Object.assign(new PlayArea(), { controller, notices, heading: t('app.name') });
    document.querySelector('main')?.append(playArea, dialog);
    controller.store.subscribe((_state, _previous, { type }) => {
      if (type === 'open') dialog.closeDialog();
    });
    scheduleWarmUp(playArea, controller);
    followTheme(controller.store);
    followLanguage(controller, () => {
      notices.dismissLabel = t('action.dismiss');
      dialog.closeLabel = t('action.close');
    });
    guardRepeatedTaps(window);
    addEventListener('keydown', (event) => {
      if (!dialog.isOpen) handleKeyDown(controller, event, () => playArea.focusBoard());
    });
    return controller;
  }

  return { ...shell, mountGame };
}
