// A puzzle of each slow level is generated in advance, in a worker of its own, from the time
// that New game is first opened.
import { createEngineLoader } from '../../game/controller/engine-loader.js';
import { createId } from '../../game/game.js';
import { parseJson } from '../storage/format.js';

/** @import { Level } from 'unstuck-sudoku' */
/** @import { GetEngine } from '../../game/types.js' */

/** @type {Level[]} The other levels take a few milliseconds. */
const CACHED_LEVELS = ['evil', 'extreme'];

/** @type {(getEngine: GetEngine, level: Level, signal?: AbortSignal) => Promise<string>} */
const generatePuzzle = async (getEngine, level, signal) =>
  (await (await getEngine()).generate({ level, seed: createId(), signal })).givens;

/** @param {import('../types.js').AppContext} app */
export function createPuzzleCache({ storage, getEngine, t }) {
  let pendingFill = Promise.resolve();

  /** @type {(level: Level) => string | undefined} */
  function readPuzzle(level) {
    const givens = parseJson(storage.readEntry(`next:${level}`));
    return typeof givens === 'string' && /^[1-9.]{81}$/.test(givens) ? givens : undefined;
  }

  async function generateMissingPuzzles() {
    const levels = CACHED_LEVELS.filter((level) => !readPuzzle(level));
    if (levels.length === 0) return;
    const getBackgroundEngine = createEngineLoader(t);
    const { terminate } = await getBackgroundEngine();
    try {
      for (const level of levels) {
        const givens = await generatePuzzle(getBackgroundEngine, level);
        storage.writeEntry(`next:${level}`, JSON.stringify(givens));
      }
    } finally {
      terminate();
    }
  }

  function fillCache() {
    // If a level is requested later, it is generated again and that failure is shown.
    pendingFill = pendingFill.then(generateMissingPuzzles).catch(() => {});
  }

  /** @type {(level: Level, signal?: AbortSignal) => Promise<string>} */
  async function takePuzzle(level, signal) {
    const givens = readPuzzle(level);
    if (!givens) return generatePuzzle(getEngine, level, signal);
    storage.removeEntry(`next:${level}`);
    fillCache();
    return givens;
  }

  return { fillCache, takePuzzle };
}
