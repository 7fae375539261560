// Downloads all games as a file.
import { formatLocalDate } from '../games/daily.js';
import { serializeGamesFile } from '../storage/games-file.js';

/** @import { Commands } from '../../game/types.js' */
/** @import { AppContext } from '../types.js' */

const DOWNLOAD_TIMEOUT_MS = 60_000;

/** @type {(app: AppContext) => Commands} */
export const createExportCommands = ({ repository, storage }) => ({
  exportGames() {
    const file = new Blob([serializeGamesFile(repository, storage)], { type: 'application/json' });
    const href = URL.createObjectURL(file);
    const download = `unstuck-games-${formatLocalDate(new Date())}.json`;
    Object.assign(document.createElement('a'), { href, download }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_TIMEOUT_MS);
    repository.markExported();
  },
});
