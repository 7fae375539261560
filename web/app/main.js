// Starts the page: loads the latest game, mounts it, and connects storage, links and dialogs.
import { loadModule } from '../game/controller/module-loader.js';
import { createExampleGame, createGameCommands } from './games/commands.js';
import { loadPageLanguage } from './language.js';
import { registerServiceWorker } from './offline/registration.js';
import { createShell } from './shell.js';
import { loadLastOpenedGame, startAutosave } from './storage/autosave.js';
import { createGameRepository } from './storage/game-repository.js';
import { createSafeStorage } from './storage/safe-storage.js';
import { loadSettings } from './storage/settings.js';
import { reportStorageStatus } from './storage/status.js';
import { createLinkCommands } from './transfer/links.js';
import { createTransferCommands } from './transfer/sources.js';

/** Those of menu-commands.js that can run before a dialog has been opened. */
const MENU_COMMAND_NAMES = ['showDialog', 'showLesson', 'importText', 'importFile', 'exportGames'];

/**
 * Adds a stub for each of MENU_COMMAND_NAMES, which replaces them all with the real commands.
 * @param {import('./types.js').AppContext} app
 */
function addMenuCommands(app) {
  let isLoaded = false;
  async function loadCommands() {
    const { createMenuCommands } = await loadModule(app.t, () => import('./menu-commands.js'));
    if (!isLoaded) app.addCommands(createMenuCommands(app));
    isLoaded = true;
  }
  for (const name of MENU_COMMAND_NAMES) {
    app.addCommands({ [name]: (argument) => loadCommands().then(() => app.run(name, argument)) });
  }
  // A tab with unsaved moves must be able to export them after an update has deleted its files.
  app.repository.subscribe(() => app.repository.getFailure() && loadCommands().catch(() => {}));
}

function startPage() {
  const shell = createShell();
  const storage = createSafeStorage(
    () => localStorage,
    () => shell.showNotice(shell.t('storage.damaged'), { isPersistent: true }),
  );
  const repository = createGameRepository(storage);
  const latestGame = loadLastOpenedGame({ storage, repository }) ?? createExampleGame();
  const controller = shell.mountGame(latestGame, loadSettings(storage));
  /** @type {import('./types.js').AppContext} */
  const app = { ...controller, ...shell, storage, repository };

  const gameCommands = createGameCommands(app);
  app.addCommands({
    ...gameCommands,
    ...createLinkCommands(app, gameCommands.openOrResumeGame),
    ...createTransferCommands(app),
    ...startAutosave(app),
  });
  addMenuCommands(app);
  reportStorageStatus(app);

  addEventListener('hashchange', () => app.run('openLocation'));
  app.run('openLocation').then(() => document.body.classList.remove('loading'));
  // The precache downloads every file, so it waits until the page has what it needs.
  app
    .getEngine()
    .catch(() => {})
    .then(() => registerServiceWorker(app));
}

loadPageLanguage().then(startPage);
