// Commands that open or resume a game. None of them overwrites another game.
import { isSolved } from '../../game/board.js';
import { createGame, getBoard } from '../../game/game.js';
import { hasSameHistory, hasSameStart } from '../storage/history.js';

/** @import { Position } from 'unstuck-sudoku' */
/** @import { Game } from '../../game/types.js' */

/** A generated puzzle, solved as far as its unique rectangle. */
const EXAMPLE_GIVENS =
  '749158326...4.98.7.....39.41726845398953.764......578.956841273....3619.31...246.';

export const createExampleGame = () => createGame({ givens: EXAMPLE_GIVENS }, { example: true });

/** @param {import('../types.js').AppContext} app */
export function createGameCommands({ store, repository, t, showNotice }) {
  /** @param {Game} game */
  const openGame = (game) => store.dispatch({ type: 'open', game });

  /**
   * Opens `game`, or the saved game that equals it, so that the list has no duplicates.
   * @param {Game} game
   */
  const openUniqueGame = (game) =>
    openGame(repository.listGames().find((other) => hasSameHistory(other, game)) ?? game);

  /**
   * Opens `game`, or resumes the saved game that has the same start and is in progress.
   * @param {Game} game
   */
  function openOrResumeGame(game) {
    const saved = [store.state.game, ...repository.listGames()].find((other) =>
      hasSameStart(other, game),
    );
    if (!saved || saved.moves.length === 0 || isSolved(getBoard(saved))) {
      return openUniqueGame(game);
    }
    openGame(saved);
    const action = { label: t('resume.restart'), run: () => openUniqueGame(game) };
    showNotice(t('resume.notice'), { action });
  }

  return {
    openUniqueGame,
    openOrResumeGame,

    /** @param {Position} position */
    openPosition: (position) => openOrResumeGame(createGame(position)),

    /** @param {string} id */
    resumeGame: (id) => openGame(repository.loadGame(id) ?? store.state.game),
  };
}
