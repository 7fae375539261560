// The commands behind the menu, and its dialogs' styles. main.js loads them on first use.
import { createDialogCommands } from './dialogs/commands.js';
import { createStartCommands } from './games/start-commands.js';
import { createPrintCommands } from './print.js';
import './styles/dialogs.css';
import './styles/games.css';
import { createExportCommands } from './transfer/export.js';
import { createImportCommands } from './transfer/import.js';

/** @type {(app: import('./types.js').AppContext) => import('../game/types.js').Commands} */
export const createMenuCommands = (app) => ({
  ...createDialogCommands(app),
  ...createExportCommands(app),
  ...createImportCommands(app),
  ...createPrintCommands(app),
  ...createStartCommands(app),
});
