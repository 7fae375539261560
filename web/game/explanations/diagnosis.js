// The explanation of givens that do not have exactly one solution.
import { createGame, getBoard, getPuzzle } from '../game.js';
import { createCellSpan, formatSolutionCount } from '../labels.js';
import { isWrongDigit } from '../mistakes.js';
import { assignRole, createAction, createFrame, splitFrame } from './cards.js';

/** @import { Diagnosis, Mistake, Repair } from 'unstuck-sudoku' */
/** @import { Translator } from '../../messages/translator.js' */
/** @import { Action, Explanation, Game } from '../types.js' */
/** @typedef {Repair & {mistakes: Mistake[]}} CheckedRepair With the entries that it invalidates. */

/** @type {(t: Translator, puzzle: string, repair: CheckedRepair) => Action} */
function createRepairAction(t, puzzle, repair) {
  const { cell, digit, mistakes } = repair;
  const kind = (digit === null && 'remove') || (puzzle[cell] === '.' ? 'add' : 'change');
  const values = { cell: createCellSpan(t, cell), given: puzzle[cell], digit: digit ?? 0 };
  const change = t(`repair.${kind}`, values);
  const count = mistakes.filter(isWrongDigit).length;
  const label = count > 0 ? t('repair.erases', { change, count }) : change;
  return { ...createAction(label, 'repairPuzzle', repair), cells: [cell] };
}

/**
 * @param {Translator} t
 * @param {Game} game
 * @param {number} solutionCount
 * @param {Omit<Diagnosis, 'repairs'> & {repairs: CheckedRepair[]}} diagnosis
 * @returns {Explanation}
 */
export function explainDiagnosis(t, game, solutionCount, diagnosis) {
  const { conflicts, ambiguousCells, repairs, contradiction } = diagnosis;
  const sentences = [
    conflicts.length > 0 && t('diagnosis.conflicts'),
    ambiguousCells.length > 0 && t('diagnosis.ambiguous'),
    repairs.length === 0 && t('diagnosis.no-repair'),
  ].filter((sentence) => sentence !== false);
  const cells = [...assignRole(ambiguousCells, 'pattern'), ...assignRole(conflicts, 'fault')];
  const card = {
    title: formatSolutionCount(t, solutionCount),
    frame: createFrame(t.joinSentences(sentences), { cells }),
    actions: game.draft ? [] : [createAction(t('action.edit-givens'), 'editGivens')],
    expectsInput: Boolean(game.draft),
  };
  const puzzle = getPuzzle(game);
  // A draft has only givens, and stays editable.
  const view = game.draft ? {} : { previewBoard: getBoard(createGame({ givens: puzzle })) };
  const proofCards = contradiction
    .flatMap(splitFrame)
    .map((frame) => ({ ...card, frame, ...view }));
  const cards = [...(sentences.length > 0 || proofCards.length === 0 ? [card] : []), ...proofCards];
  if (repairs.length === 0) return { cards };
  const actions = repairs.map((repair) => createRepairAction(t, puzzle, repair));
  return { cards, choices: [{ heading: t('diagnosis.repairs'), actions }] };
}
