// Commands that derive a new game from the current one: drafts, repairs and practice.
import { applyMove, EMPTY_GRID } from '../board.js';
import {
  applyRepair,
  createGame,
  createGameWithEntries,
  createId,
  getBoard,
  getPuzzle,
  listEntries,
} from '../game.js';
import { isWrongDigit } from '../mistakes.js';
import { createMove, placeDigit } from '../moves.js';

/** @import { CheckedRepair } from '../explanations/diagnosis.js' */
/** @import { Commands, Controller } from '../types.js' */

/** @type {(controller: Controller) => Commands} */
export function createPuzzleCommands({ store, t, getEngine, showNotice }) {
  const { dispatch } = store;
  return {
    /** Opens the givens as a draft. The player's entries and time return when it is finished. */
    editGivens() {
      const { game } = store.state;
      const options = { draft: true, savedEntries: listEntries(getBoard(game)) };
      const draft = createGame({ givens: EMPTY_GRID, placed: game.givens }, options);
      dispatch({ type: 'open', game: { ...draft, elapsedSeconds: game.elapsedSeconds } });
    },

    finishDraft() {
      const draft = store.state.game;
      if (!draft.draft) return;
      const game = createGameWithEntries(getPuzzle(draft), draft.savedEntries ?? []);
      const { id: replacedId, elapsedSeconds } = draft;
      dispatch({ type: 'open', game: { ...game, elapsedSeconds }, replacedId });
    },

    /**
     * Outside a draft, the result is a new game with the entries that the repair leaves valid.
     * @param {CheckedRepair} repair
     */
    repairPuzzle(repair) {
      const { game } = store.state;
      const board = getBoard(game);
      if (game.draft) {
        return dispatch({
          type: 'move',
          move: placeDigit(board, [repair.cell], repair.digit ?? 0),
        });
      }
      const corrections = repair.mistakes.flatMap((mistake) =>
        createMove(board, [mistake.cell], ({ digit }) => ({
          digit: isWrongDigit(mistake) ? 0 : digit,
          marks: 0,
        })),
      );
      const entries = listEntries(applyMove(board, corrections));
      const repaired = createGameWithEntries(applyRepair(game.givens, repair), entries);
      dispatch({ type: 'open', game: { ...repaired, elapsedSeconds: game.elapsedSeconds } });
      showNotice(t('repair.notice'));
    },

    /** @param {import('unstuck-sudoku').TechniqueId} technique */
    async startPractice(technique) {
      const { id } = store.state.game;
      const position = await (await getEngine()).practice(technique, { seed: createId() });
      if (store.state.game.id !== id) return;
      dispatch({ type: 'open', game: createGame(position, { practice: technique }) });
    },
  };
}
