// Puzzles and exported games are imported by pasting, dropping or opening a file.
import { EXPORT_FORMAT, isLaterVersion, parseJson } from '../storage/format.js';
import { importRecords } from '../storage/games-file.js';

/** @import { Commands } from '../../game/types.js' */
/** @import { ImportOutcome } from '../storage/games-file.js' */
/** @import { AppContext } from '../types.js' */

/** The most that the engine reads. */
const MAX_FILE_BYTES = 64 * 2 ** 20;
/** A text that is one link to this page, on any host. The engine would not read its notes. */
const PAGE_LINK = /^\s*(?:https?:[^\s#]*)?#p=([\w.%&=-]+)\s*$/;

/**
 * Unlike `File.text`, a FileReader honors a UTF-16 byte order mark.
 * @type {(file: File) => Promise<string>}
 */
const readFileText = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });

/** @type {(app: AppContext) => Commands} */
export function createImportCommands(app) {
  const { repository, getEngine, run, t, showNotice, dismissNotice } = app;

  /** @param {unknown} file */
  async function importGames(file) {
    const { games } = Object(file);
    if (!Array.isArray(games)) {
      throw new Error(t(isLaterVersion(file) ? 'import.newer-version' : 'import.damaged'));
    }
    if (games.length === 0) throw new Error(t('import.empty'));
    const counts = /** @type {[ImportOutcome, number][]} */ (
      Object.entries(importRecords(repository, games))
    );
    await run('synchronizeGames');
    await run('showDialog', 'games');
    const sentences = counts.flatMap(([outcome, count]) =>
      count > 0 ? t(`import.${outcome}`, { count }) : [],
    );
    showNotice(t.joinSentences(sentences));
  }

  /** @param {string} text */
  async function importText(text) {
    dismissNotice('error');
    if (text.includes(`"${EXPORT_FORMAT}"`)) return importGames(parseJson(text));
    const payload = PAGE_LINK.exec(text)?.[1];
    if (payload) return run('openLinkPayload', payload);
    const entries = await (await getEngine()).parseEntries(text);
    const [{ position, error }] = entries;
    if (error && entries.every((entry) => entry.error)) {
      throw new Error(t('import.no-puzzle', { cause: error.message }));
    }
    if (entries.length === 1) return run('openPosition', position);
    return run('showDialog', { name: 'collection', argument: entries });
  }

  /** @param {File} file */
  async function importFile(file) {
    if (file.size > MAX_FILE_BYTES) throw new Error(t('import.too-large', { name: file.name }));
    if (file.type.startsWith('image/')) return run('importImage', file);
    return importText(await readFileText(file));
  }

  return {
    importText,
    importFile,
    /** @param {File} file */
    importImage: (file) => run('showDialog', { name: 'scan', argument: file }),
  };
}
