// The `showDialog` command. Each dialog but the menus is loaded on first use.
import { loadModule } from '../../game/controller/module-loader.js';
import * as coach from './coach-dialog.js';
import * as menu from './menu-dialog.js';

/** @import { Commands } from '../../game/types.js' */
/** @import { AppContext, DialogModule } from '../types.js' */

/** @type {Record<string, () => Promise<DialogModule>>} */
const DIALOGS = {
  menu: async () => menu,
  coach: async () => coach,
  practice: () => import('./practice-dialog.js'),
  settings: () => import('./settings-dialog.js'),
  techniques: () => import('./techniques-dialog.js'),
  learn: () => import('../learn/learn-dialog.js'),
  help: () => import('./help-dialog.js'),
  'new-game': () => import('../games/new-game-dialog.js'),
  games: () => import('../games/games-dialog.js'),
  collection: () => import('../games/collection-dialog.js'),
  import: () => import('../transfer/import-dialog.js'),
  share: () => import('../transfer/share-dialog.js'),
  scan: () => import('../scanner/scan-dialog.js'),
  'scan-source': () => import('../scanner/source-dialog.js'),
};

/** @type {(app: AppContext) => Commands} */
export function createDialogCommands(app) {
  let requestCount = 0;
  return {
    /** @param {import('unstuck-sudoku').TechniqueId} technique */
    showLesson: (technique) => app.run('showDialog', { name: 'learn', argument: technique }),

    /** @param {string | {name: string, argument: never}} request */
    async showDialog(request) {
      const { name, argument } =
        typeof request === 'string' ? { name: request, argument: undefined } : request;
      const requestIndex = ++requestCount;
      const wasOpen = app.isDialogOpen();
      const module = await loadModule(app.t, DIALOGS[name]);
      const content = await module.default(app, /** @type {never} */ (argument));
      // Closing the dialog that made the request cancels the request.
      const isCancelled = wasOpen && !app.isDialogOpen();
      if (requestIndex === requestCount && !isCancelled) app.openDialog(content);
      else content.handleClose?.();
    },
  };
}
