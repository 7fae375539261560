// Queries that check something: a pattern, the givens, or a practice move.
import { toPosition } from '../board.js';
import { createMessage, createPrimaryAction, splitFrame } from '../explanations/cards.js';
import { explainDiagnosis } from '../explanations/diagnosis.js';
import { explainAttempt } from '../explanations/practice.js';
import { explainPath } from '../explanations/steps.js';
import { applyRepair, getBoard, getPuzzle } from '../game.js';
import { describeSolutionCount, formatSolutionCount, SOLUTION_LIMIT } from '../labels.js';
import { findMatchingStep, getAttempt } from '../practice.js';
import { findMistakes, getCandidateMasks, tracePath } from './query.js';

/** @import { Repair } from 'unstuck-sudoku' */
/** @import { CheckedRepair } from '../explanations/diagnosis.js' */
/** @import { Explanation } from '../types.js' */
/** @import { Query } from './query.js' */

/** @type {(query: Query, failureTitle: string, cells?: number[]) => Promise<Explanation>} */
async function checkPattern(query, title, cells) {
  const { engine, t, board, boardOptions } = query;
  const { steps, frames } = await engine.checkPattern(toPosition(board), {
    ...boardOptions,
    cells,
  });
  const { brief } = query.state.settings;
  if (steps.length > 0) return explainPath(t, await tracePath(query, [steps[0]]), brief);
  const candidates = await getCandidateMasks(query);
  const cards = frames
    .flatMap(splitFrame)
    .map((frame) => ({ title, frame, actions: [], candidates }));
  return { cards };
}

/** @type {(query: Query) => Promise<Explanation>} */
export async function checkRectangle(query) {
  const { t, state } = query;
  if (state.selection.length === 4) {
    return checkPattern(query, t('rectangle.failure'), state.selection);
  }
  const check = createPrimaryAction(t('action.check'), 'checkRectangle');
  const prompt = createMessage(t('rectangle.select.title'), t('rectangle.select.text'), [check]);
  return { ...prompt, selectsCells: true };
}

/** @type {(query: Query) => Promise<Explanation>} */
export const checkBug = (query) => checkPattern(query, query.t('bug.failure'));

/** @type {(query: Query, repair: Repair) => Promise<CheckedRepair>} */
async function checkRepair(query, repair) {
  if (query.state.game.draft) return { ...repair, mistakes: [] };
  const { givens, placed, marks } = toPosition(query.board);
  const position = {
    givens: applyRepair(givens, repair),
    placed: applyRepair(placed, { cell: repair.cell, digit: null }),
    marks,
  };
  const mistakes = await findMistakes(query, position);
  const digit = Number(placed[repair.cell]);
  if (!digit || digit === repair.digit) return { ...repair, mistakes };
  return { ...repair, mistakes: [...mistakes, { type: 'wrong-digit', cell: repair.cell, digit }] };
}

/** @type {(query: Query) => Promise<Explanation>} */
export async function diagnosePuzzle(query) {
  const { engine, t, state } = query;
  const { uniqueness, signal } = query.hintOptions;
  const givens = getPuzzle(state.game);
  const { count } = await engine.checkUniqueness({ givens }, { limit: SOLUTION_LIMIT, signal });
  if (count === 1) {
    return createMessage(formatSolutionCount(t, 1), describeSolutionCount(t, 1, uniqueness));
  }
  const diagnosis = await engine.diagnose(state.game.draft ? { givens } : toPosition(query.board), {
    signal,
  });
  const repairs = await Promise.all(diagnosis.repairs.map((repair) => checkRepair(query, repair)));
  return explainDiagnosis(t, state.game, count, { ...diagnosis, repairs });
}

/**
 * Checks the last move of a practice game against the steps of its initial board. Once one of
 * those has been played, there is no more feedback.
 * @type {(query: Query) => Promise<Explanation | undefined>}
 */
export async function checkAttempt(query) {
  const { engine, t, state, board, hintOptions } = query;
  const { game } = state;
  const initial = { ...query, board: getBoard(game, true, 0), isHistorical: true };
  const options = {
    ...hintOptions,
    uniqueness: true,
    techniques: game.practice && [game.practice],
  };
  const [steps, candidates, mistakes] = await Promise.all([
    engine.findSteps(toPosition(initial.board), options),
    getCandidateMasks(initial),
    findMistakes(query, toPosition(board)),
  ]);
  const attempts = Array.from({ length: game.historyIndex }, (_, index) => getAttempt(game, index));
  const attempt = attempts.pop() ?? [];
  if (attempts.some((earlier) => findMatchingStep(earlier, steps, candidates))) return undefined;
  const step = findMatchingStep(attempt, steps, candidates);
  if (step) return explainAttempt(t, game, (await tracePath(initial, [step]))[0]);
  const isWrong = mistakes.some((mistake) => attempt.some(({ cell }) => cell === mistake.cell));
  return explainAttempt(t, game, isWrong ? 'wrong' : 'other');
}
