// Explanations of a position's validity: mistakes, and the end of a solve.
import { getBoxHouse } from '../geometry.js';
import { createCellSpan } from '../labels.js';
import { createCorrectionMove, isWrongDigit, listMistakes } from '../mistakes.js';
import {
  assignRole,
  createAction,
  createFrame,
  createMessage,
  createPrimaryAction,
  createTextCard,
} from './cards.js';

/** @import { Hint, Mistake } from 'unstuck-sudoku' */
/** @import { Translator } from '../../messages/translator.js' */
/** @import { Board, Explanation, Game } from '../types.js' */
/** @typedef {Hint & {kind: 'mistake'}} MistakeHint */

/** @param {Mistake[]} mistakes */
const getCells = (mistakes) => [...new Set(mistakes.map(({ cell }) => cell))];

/**
 * That there is a wrong digit, then where, then the ways to correct it.
 * @param {Translator} t
 * @param {Game} game
 * @param {Board} board
 * @param {MistakeHint} hint
 * @param {number} rewindIndex The last history index without a wrong digit, or -1.
 * @returns {Explanation}
 */
export function explainWrongDigits(t, game, board, { nudge, mistakes }, rewindIndex) {
  const title = t('mistake.title');
  const wrongDigits = mistakes.filter(isWrongDigit);
  const [{ cell, digit }, ...others] = wrongDigits;
  const drawing = { cells: assignRole(getCells(wrongDigits), 'fault') };
  const values = { cell: createCellSpan(t, cell), digit, count: others.length };
  const location = t.spans(
    others.length > 0 ? 'mistake.location.more' : 'mistake.location',
    values,
  );
  const actions = [
    createAction(t('action.correct'), 'playMove', createCorrectionMove(board, mistakes)),
  ];
  if (rewindIndex >= 0) {
    actions.push(createPrimaryAction(t('action.rewind'), 'seekHistory', rewindIndex));
  }
  const options =
    rewindIndex >= 0
      ? t('mistake.rewind', { count: game.historyIndex - rewindIndex })
      : t('mistake.initial');
  const cards = [
    createTextCard(title, nudge),
    { title, frame: createFrame(location, drawing), actions: [], expectsInput: true },
    { title, frame: createFrame(options, drawing), actions },
  ];
  return { cards };
}

/**
 * Where a mark is missing. A mistake's cell and digit together are part of the solution, so the
 * frame names the cell of a candidate list, and the digit and box of a box mark.
 * @type {(t: Translator, hint: MistakeHint) => import('unstuck-sudoku').Frame}
 */
function createErasureFrame(t, { mistakes, markStyle }) {
  if (markStyle === 'box') {
    const [{ cell, digit }, ...others] = mistakes;
    const house = getBoxHouse(cell);
    const values = { box: house - 17, digit, count: others.length };
    const text = t(others.length > 0 ? 'erased.box.more' : 'erased.box', values);
    return createFrame(text, { houses: [{ house, role: 'fault' }] });
  }
  const cells = getCells(mistakes);
  const values = { cell: createCellSpan(t, cells[0]), count: cells.length - 1 };
  const location = t.spans(cells.length > 1 ? 'erased.location.more' : 'erased.location', values);
  return createFrame(location, { cells: assignRole(cells, 'fault') });
}

/**
 * That a candidate is missing, then where.
 * @type {(t: Translator, board: Board, hint: MistakeHint) => Explanation}
 */
export function explainErasedCandidates(t, board, hint) {
  const title = t('erased.title');
  const restore = createAction(
    t('action.restore-candidates'),
    'playMove',
    createCorrectionMove(board, listMistakes(hint)),
  );
  const frame = createErasureFrame(t, hint);
  const cards = [
    createTextCard(title, t('erased.text'), [restore]),
    { title, frame, actions: [{ ...restore, isPrimary: true }], expectsInput: true },
  ];
  return { cards };
}

/** @type {(t: Translator, hint: Exclude<Hint, {kind: 'step' | 'mistake'}>) => Explanation} */
export function explainEnd(t, hint) {
  const findTypo = createPrimaryAction(t('action.find-typo'), 'diagnosePuzzle');
  switch (hint.kind) {
    case 'solved':
      return createMessage(t('solved.title'), hint.text, [
        createPrimaryAction(t('action.new-game'), 'showDialog', 'new-game'),
      ]);
    case 'no-solution':
      return createMessage(t('solutions.none'), hint.text, [findTypo]);
    case 'stuck':
      return hint.reason === 'multiple-solutions'
        ? createMessage(t('solutions.multiple'), hint.text, [findTypo])
        : createMessage(t('stuck.title'), hint.text);
  }
}
