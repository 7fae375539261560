// Engine calls that several queries share.
import { toPosition } from '../board.js';
import { getBoard } from '../game.js';
import { digitsToMask } from '../geometry.js';
import { isWrongDigit, listMistakes } from '../mistakes.js';
import { diffBoards, mergePosition } from '../moves.js';
import { getCurrentBoard, isUniquenessEnabled, listEnabledTechniques } from '../selectors.js';

/** @import { MarkStyle, Position, Step, Strategy, TechniqueId } from 'unstuck-sudoku' */
/** @import { WorkerEngine } from 'unstuck-sudoku/worker' */
/** @import { Translator } from '../../messages/translator.js' */
/** @import { Mistake } from '../mistakes.js' */
/** @import { Board, Controller, PathNode, State } from '../types.js' */
/**
 * @typedef {object} Query
 * @property {WorkerEngine} engine
 * @property {Translator} t
 * @property {State} state The state when the query was made.
 * @property {Board} board The board that the query is about.
 * @property {boolean} [isHistorical] Whether `board` precedes the game's, so nothing can be applied.
 * @property {{signal: AbortSignal, markStyle: MarkStyle}} boardOptions For every call that reads marks.
 * @property {Query['boardOptions'] & {uniqueness: boolean, strategy: Strategy, techniques?: TechniqueId[]}} hintOptions
 *   For calls that find steps. It has `techniques` only if the settings exclude some.
 */

/** Limits `nextStep` to validation and the cheapest technique. */
const VALIDATION_ONLY = /** @type {const} */ ({ techniques: ['full-house'] });

/** @type {(controller: Controller, signal: AbortSignal) => Promise<Query>} */
export async function createQuery({ store, t, getEngine }, signal) {
  const engine = await getEngine();
  const state = { ...store.state, techniques: engine.techniques };
  const board = getCurrentBoard(state);
  const techniques = listEnabledTechniques(state);
  /** @type {Query['boardOptions']} */
  const boardOptions = { signal, markStyle: board.isAutomatic ? 'candidates' : 'auto' };
  /** @type {Query['hintOptions']} */
  const hintOptions = {
    ...boardOptions,
    uniqueness: isUniquenessEnabled(state),
    strategy: state.settings.strategy === 'easiest' ? 'easiest' : 'shortest',
    ...(techniques.length < engine.techniques.length && { techniques }),
  };
  return { engine, t, state, board, boardOptions, hintOptions };
}

/** @type {(query: Query, position: Position) => Promise<Mistake[]>} */
export async function findMistakes({ engine, boardOptions }, position) {
  const hint = await engine.nextStep(position, { ...boardOptions, ...VALIDATION_ONLY });
  return listMistakes(hint);
}

/**
 * The candidates of `query.board`, as 81 digit masks.
 * @param {Query} query
 */
export const getCandidateMasks = async ({ engine, board, boardOptions }) =>
  (await engine.getCandidates(toPosition(board), boardOptions)).map(digitsToMask);

/**
 * The last history index whose board has no wrong digit, or -1 if there is none.
 * @type {(query: Query, mistakes: Mistake[]) => Promise<number>}
 */
export async function findRewindIndex(query, mistakes) {
  const { game } = query.state;
  let wrongDigits = mistakes.filter(isWrongDigit);
  for (let index = game.historyIndex - 1; index >= 0; index--) {
    const board = getBoard(game, false, index);
    if (wrongDigits.every(({ cell, digit }) => board.entries[cell].digit === digit)) continue;
    const { givens, placed } = toPosition(board);
    wrongDigits = await findMistakes(query, { givens, placed });
    if (wrongDigits.length === 0) return index;
  }
  return -1;
}

/**
 * Applies consecutive `steps` to `query.board`, which `initialSteps` led to.
 * @type {(query: Query, steps: Step[], initialSteps?: Step[]) => Promise<PathNode[]>}
 */
export async function tracePath(query, steps, initialSteps = []) {
  const { engine, boardOptions, isHistorical } = query;
  const gameBoard = getCurrentBoard(query.state);
  /** @type {PathNode[]} */
  const path = [];
  let { board } = query;
  /** @type {Step[]} */
  let previousSteps = initialSteps;
  for (const step of steps) {
    const { placements, eliminations } = step;
    const [candidates, position] = await Promise.all([
      getCandidateMasks({ ...query, board }),
      engine.applyStep(toPosition(board), { placements, eliminations }, boardOptions),
    ]);
    const nextBoard = mergePosition(board, position);
    const move = diffBoards(gameBoard, nextBoard);
    const application = { steps: [...previousSteps, step], position, move };
    const node = { step, board, candidates, previousSteps };
    path.push({ ...node, application: isHistorical ? null : application });
    board = nextBoard;
    previousSteps = application.steps;
  }
  return path;
}
