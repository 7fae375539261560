// The coach's queries whose answer is a path or a list of steps.
import { applyMove, getDigit, isGiven, toPosition } from '../board.js';
import {
  assignRole,
  createFrame,
  createMessage,
  createPrimaryAction,
} from '../explanations/cards.js';
import { explainAvailableSteps, explainSolvePath, rankSteps } from '../explanations/step-lists.js';
import { explainPath } from '../explanations/steps.js';
import { createGame, getBoard } from '../game.js';
import { createCellSpan } from '../labels.js';
import { createCorrectionMove } from '../mistakes.js';
import { placeDigit } from '../moves.js';
import { findMistakes, tracePath } from './query.js';
import { explainExclusion, explainResult, nestExplanation, showNextStep } from './step-queries.js';

/** @import { Board, Explanation, Game, PathNode } from '../types.js' */
/** @import { Query } from './query.js' */

/**
 * `query.board` with every mistake corrected.
 * @type {(query: Query) => Promise<Board>}
 */
async function correctBoard(query) {
  const mistakes = await findMistakes(query, toPosition(query.board));
  const move = createCorrectionMove(query.board, mistakes);
  if (move.length === 0) return query.board;
  return correctBoard({ ...query, board: applyMove(query.board, move) });
}

/** @type {(query: Query, cell?: number) => Promise<Explanation>} */
export async function showPathToDigit(query, cell) {
  const { engine, t, state, board, hintOptions } = query;
  const position = toPosition(board);
  const steps = await engine.pathToDigit(position, { ...hintOptions, cell });
  if (steps.length > 0) return explainPath(t, await tracePath(query, steps), state.settings.brief);
  // An ordinary hint gives the cause, unless only this cell cannot be decided.
  const hint = await engine.nextStep(position, hintOptions);
  if (hint.kind !== 'step' && !query.isHistorical) return explainResult(query, hint);
  if (hintOptions.techniques) return explainExclusion(query);
  return createMessage(t('cell.undecided.title'), t('cell.undecided.text'));
}

/**
 * The board just before `digit` first appeared in `cell`. No entry on it can follow from that
 * digit. The order of a game's initial entries is unknown, so for those it is the givens alone.
 * @type {(game: Game, cell: number, digit: number) => Board}
 */
function getBoardBeforeDigit(game, cell, digit) {
  const moveIndex = [game.start, ...game.moves].findIndex((move) =>
    move.some((entry) => entry.cell === cell && entry.digit === digit),
  );
  if (moveIndex === 0) return getBoard(createGame({ givens: game.givens }));
  return getBoard(game, false, moveIndex - 1);
}

/** @type {(query: Query) => Promise<Explanation>} */
export async function explainCell(query) {
  const { t, state, board } = query;
  const [cell] = state.selection;
  if (state.selection.length !== 1 || isGiven(board, cell)) {
    const retry = createPrimaryAction(t('action.explain-cell'), 'explainCell');
    return createMessage(t('cell.select.title'), t('cell.select.text'), [retry]);
  }
  const digit = getDigit(board, cell);
  if (!digit) return showPathToDigit(query, cell);

  const { givens, placed } = toPosition(board);
  const mistakes = await findMistakes(query, { givens, placed });
  if (mistakes.some((mistake) => mistake.cell === cell)) {
    const text = t.spans('mistake.location', { cell: createCellSpan(t, cell), digit });
    const frame = createFrame(text, { cells: assignRole([cell], 'fault') });
    const erase = createPrimaryAction(
      t('action.correct'),
      'playMove',
      placeDigit(board, [cell], 0),
    );
    return { cards: [{ title: t('mistake.title'), frame, actions: [erase], expectsInput: true }] };
  }
  const earlier = { ...query, board: getBoardBeforeDigit(state.game, cell, digit) };
  return showPathToDigit(
    { ...earlier, board: await correctBoard(earlier), isHistorical: true },
    cell,
  );
}

/** @type {(query: Query, node: PathNode) => Promise<Explanation>} */
export async function avoidUniqueness(query, { step, board, previousSteps, application }) {
  const { engine, t, state, boardOptions } = query;
  const steps = await engine.withoutUniqueness(toPosition(board), step, boardOptions);
  const path = await tracePath(
    { ...query, board, isHistorical: !application },
    steps,
    previousSteps,
  );
  const explanation =
    path.length > 0
      ? explainPath(t, path, state.settings.brief)
      : createMessage(t('alternative.none.title'), t('alternative.none.text'));
  return nestExplanation(state, explanation);
}

/** @type {(query: Query) => Promise<Explanation>} */
export async function listSteps(query) {
  const { engine, t, board } = query;
  // As an option, `techniques` would ask for the slow forcing steps as well.
  const { techniques, ...options } = query.hintOptions;
  const steps = await engine.findSteps(toPosition(board), options);
  const ranked = rankSteps(steps.filter((step) => techniques?.includes(step.technique) ?? true));
  if (ranked.length === 0) return showNextStep(query);
  const nodes = await Promise.all(
    ranked.map(async (item) => ({ ...(await tracePath(query, [item.step]))[0], ...item })),
  );
  return explainAvailableSteps(t, nodes);
}

/**
 * The title rates the puzzle from its givens, so it is the same at any point of the game.
 * @type {(query: Query) => Promise<Explanation>}
 */
export async function showSolvePath(query) {
  const { engine, t, board, hintOptions } = query;
  const { steps, end, difficulty } = await engine.solve(toPosition(board), hintOptions);
  if (steps.length === 0) return explainResult(query, end);
  const puzzle = await engine.rate({ givens: board.givens }, { signal: hintOptions.signal });
  const title = puzzle.level
    ? t('solve.title', { level: t(`level.${puzzle.level}`), rating: puzzle.rating.toFixed(1) })
    : t('solve.unrated-title');
  const technique = steps.find((step) => step.technique === difficulty.hardest)?.name ?? '';
  const summary = t('solve.summary', { count: steps.length, technique });
  const text = t.joinSentences(end.kind === 'solved' ? [summary] : [summary, end.text]);
  return explainSolvePath(t, await tracePath(query, steps), title, text);
}
