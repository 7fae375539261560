// Commands that start a new game.
import { EMPTY_GRID } from '../../game/board.js';
import { createGame } from '../../game/game.js';
import { getDailyOptions } from './daily.js';
import { createPuzzleCache } from './puzzle-cache.js';

/** @import { Level } from 'unstuck-sudoku' */
/** @import { Game } from '../../game/types.js' */

/** @param {import('../types.js').AppContext} app */
export function createStartCommands(app) {
  const { store, repository, getEngine, run } = app;
  const puzzleCache = createPuzzleCache(app);

  /**
   * Opens the game that `createNewGame` resolves to, unless `signal` has been aborted by then.
   * @type {(createNewGame: () => Promise<Game>, signal: AbortSignal) => Promise<void>}
   */
  async function openGeneratedGame(createNewGame, signal) {
    try {
      const game = await createNewGame();
      if (!signal.aborted) store.dispatch({ type: 'open', game });
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }

  return {
    fillPuzzleCache: puzzleCache.fillCache,

    /** @param {{level: Level, signal: AbortSignal}} request */
    startGame: ({ level, signal }) =>
      openGeneratedGame(
        async () => createGame({ givens: await puzzleCache.takePuzzle(level, signal) }, { level }),
        signal,
      ),

    /** @param {{signal: AbortSignal}} request */
    startDailyGame: ({ signal }) =>
      openGeneratedGame(async () => {
        const { daily, level, seed } = getDailyOptions(new Date());
        const saved = repository.listGames().find((game) => game.daily === daily);
        if (saved) return saved;
        const position = await (await getEngine()).generate({ level, seed, signal });
        return createGame(position, { level, daily });
      }, signal),

    startDraft: () => run('openUniqueGame', createGame({ givens: EMPTY_GRID }, { draft: true })),
  };
}
