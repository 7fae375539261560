// A game is its givens and its move history. The board is always replayed from them.
import { applyMove, EMPTY_ENTRY, EMPTY_GRID, toPosition } from './board.js';
import { CELLS, digitsToMask } from './geometry.js';
import { createMove } from './moves.js';

/** @import { Position, Repair } from 'unstuck-sudoku' */
/** @import { Board, Game, GameOptions, Move } from './types.js' */

/** @type {(givens: string, isAutomatic: boolean) => Board} */
const createEmptyBoard = (givens, isAutomatic) => ({
  givens,
  isAutomatic,
  entries: CELLS.map(() => EMPTY_ENTRY),
});

export const createId = () => crypto.getRandomValues(new Uint32Array(2)).join('-');

/** @type {(position: Position, options?: GameOptions) => Game} */
export function createGame({ givens, placed = EMPTY_GRID, marks = [] }, options) {
  const board = createEmptyBoard(givens.replaceAll('0', '.'), false);
  const start = createMove(board, CELLS, (_, cell) => ({
    digit: Number(placed[cell]) || 0,
    marks: digitsToMask(marks[cell] ?? []),
  }));
  const history = { start, moves: [], historyIndex: 0 };
  const times = { elapsedSeconds: 0, updatedAt: 0 };
  return { id: createId(), givens: board.givens, ...history, ...times, ...options };
}

/**
 * The board after `historyIndex` moves. Practice always has automatic candidates; a draft never.
 * @param {Game} game
 */
export function getBoard(game, isAutomatic = false, historyIndex = game.historyIndex) {
  const showsCandidates = !game.draft && (isAutomatic || Boolean(game.practice));
  const moves = [game.start, ...game.moves.slice(0, historyIndex)];
  return applyMove(createEmptyBoard(game.givens, showsCandidates), moves.flat());
}

/**
 * The givens whose solutions are counted: in a draft, the digits typed so far.
 * @param {Game} game
 */
export const getPuzzle = (game) => (game.draft ? toPosition(getBoard(game)).placed : game.givens);

/** @type {(givens: string, repair: Repair) => string} */
export const applyRepair = (givens, { cell, digit }) =>
  [...givens].with(cell, String(digit ?? '.')).join('');

/**
 * A new game on `givens` with those of `entries` that are not in a given's cell.
 * @type {(givens: string, entries: Move) => Game}
 */
export function createGameWithEntries(givens, entries) {
  const game = createGame({ givens });
  return { ...game, start: entries.filter(({ cell }) => game.givens[cell] === '.') };
}

/**
 * The non-empty entries of a board, as a move.
 * @param {Board} board
 */
export const listEntries = (board) =>
  createMove(createEmptyBoard(board.givens, false), CELLS, (_, cell) => board.entries[cell]);

/**
 * Appends a move, discarding the moves that could be redone. An empty move is ignored.
 * @type {(game: Game, move: Move) => Game}
 */
export function appendMove(game, move) {
  if (move.length === 0) return game;
  const moves = [...game.moves.slice(0, game.historyIndex), move];
  return { ...game, moves, historyIndex: moves.length };
}

/**
 * Undoes or redoes moves. A `historyIndex` that is out of range is ignored.
 * @type {(game: Game, historyIndex: number) => Game}
 */
export function setHistoryIndex(game, historyIndex) {
  const isInRange = historyIndex >= 0 && historyIndex <= game.moves.length;
  return isInRange && historyIndex !== game.historyIndex ? { ...game, historyIndex } : game;
}
