// Writes the text after `#p=` in a link. It ends in a letter or a digit, because chat apps take
// trailing punctuation for the end of a sentence.
import { getDigit, getMarks, toPosition } from '../../game/board.js';
import { listEntries } from '../../game/game.js';
import { CELLS, maskToDigits } from '../../game/geometry.js';
import { CELL_WIDTH, PARAMETERS, RADIX } from './link-format.js';

/** @import { WorkerEngine } from 'unstuck-sudoku/worker' */
/** @import { Board } from '../../game/types.js' */

/** @type {(value: number, width: number) => string} */
const encodeNumber = (value, width) => value.toString(RADIX).padStart(width, '0');

/** @param {string} givens */
export const encodePuzzle = (givens) => givens.replaceAll('.', '0');

/**
 * Automatic candidates are written as marks, and hidden marks are kept, so the recipient sees the
 * same board whatever their settings.
 * @type {(engine: Pick<WorkerEngine, 'format'>, board: Board) => Promise<string>}
 */
export async function encodeBoard(engine, board) {
  const marks = CELLS.map((cell) =>
    maskToDigits(getDigit(board, cell) ? board.entries[cell].marks : getMarks(board, cell)),
  );
  const position = await engine.format({ ...toPosition(board), marks }, 'lossless');
  const parameters = PARAMETERS.flatMap(({ field, width }) => {
    const items = listEntries(board)
      .filter((entry) => entry[field])
      .map((entry) => encodeNumber(entry.cell, CELL_WIDTH) + encodeNumber(entry[field], width));
    return items.length > 0 ? `${field}=${items.join('')}` : [];
  });
  return [position, ...parameters].join('&');
}
