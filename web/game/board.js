// What a board displays, and its conversion to the engine's `Position`. Candidates and deductions
// come from the engine; this module has only the conflict rule, which play needs before it loads.
//
// Placing a digit hides the same mark in its peers without removing it, so erasing a wrong digit
// cannot lose a mark.
import { ALL_DIGITS, CELLS, getDigitBit, maskToDigits, PEERS } from './geometry.js';

/** @import { CompletePosition } from 'unstuck-sudoku' */
/** @import { Board, Entry, Move } from './types.js' */

export const EMPTY_GRID = '.'.repeat(81);
/** @type {Entry} */
export const EMPTY_ENTRY = { digit: 0, marks: 0, notes: 0, colors: 0 };
export const COLOR_INDEXES = [1, 2, 3, 4];

/** @type {(board: Board, cell: number) => boolean} */
export const isGiven = (board, cell) => board.givens[cell] !== '.';

/** @type {(board: Board, cell: number) => number} */
export const getDigit = (board, cell) => Number(board.givens[cell]) || board.entries[cell].digit;

/** @type {WeakMap<Board, number[]>} */
const blockedDigitsByBoard = new WeakMap();

/**
 * The mask of the digits that the peers of `cell` hold.
 * @type {(board: Board, cell: number) => number}
 */
export function getBlockedDigits(board, cell) {
  let masks = blockedDigitsByBoard.get(board);
  if (!masks) {
    const bits = CELLS.map((index) => getDigitBit(getDigit(board, index)));
    masks = PEERS.map((peers) => peers.reduce((mask, peer) => mask | bits[peer], 0));
    blockedDigitsByBoard.set(board, masks);
  }
  return masks[cell];
}

/**
 * The marks of `cell`, including hidden ones.
 * @type {(board: Board, cell: number) => number}
 */
export const getMarks = (board, cell) =>
  board.entries[cell].marks || (board.isAutomatic ? ALL_DIGITS : 0);

/** @type {(board: Board, cell: number) => number} */
export const getVisibleMarks = (board, cell) =>
  getDigit(board, cell) ? 0 : getMarks(board, cell) & ~getBlockedDigits(board, cell);

/**
 * The color index of a candidate, or of the cell if `target` is 0. Index 0 is no color.
 * @type {(entry: Entry, target: number) => number}
 */
export const getColor = ({ colors }, target) => (colors >> (3 * target)) & 7;

/** @type {(board: Board, cell: number) => boolean} */
export const hasConflict = (board, cell) =>
  (getBlockedDigits(board, cell) & getDigitBit(getDigit(board, cell))) !== 0;

/** @param {Board} board */
export const isFull = (board) => CELLS.every((cell) => getDigit(board, cell));

/** @param {Board} board */
export const isSolved = (board) => isFull(board) && !CELLS.some((cell) => hasConflict(board, cell));

/** @type {(board: Board, move: Move) => Board} */
export function applyMove(board, move) {
  const entries = [...board.entries];
  for (const { cell, ...entry } of move) entries[cell] = entry;
  return { ...board, entries };
}

/**
 * A cell whose marks are all hidden looks unmarked, so it is passed as unmarked. With automatic
 * candidates it looks like a cell without candidates, so its hidden marks are passed.
 * @type {(board: Board, cell: number) => number[] | null}
 */
function getPositionMarks(board, cell) {
  const { digit, marks } = board.entries[cell];
  if (digit || !marks) return null;
  const mask = getVisibleMarks(board, cell) || (board.isAutomatic ? marks : 0);
  return mask ? maskToDigits(mask) : null;
}

/** @type {(board: Board) => CompletePosition} */
export const toPosition = (board) => ({
  givens: board.givens,
  placed: board.entries.map(({ digit }) => digit || '.').join(''),
  marks: CELLS.map((cell) => getPositionMarks(board, cell)),
});
