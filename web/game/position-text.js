// Reads the two forms of text that the page's own links have, so that their board is painted before
// the engine has loaded. docs/formats.md defines both, and the engine reads every other form.
import { EMPTY_GRID } from './board.js';
import { maskToDigits } from './geometry.js';

/** @import { Position } from 'unstuck-sudoku' */

const LINE = /^[0-9.]{81}$/;
const LOSSLESS = /^pos1-(?:[0-9a-i]|[A-P][0-9a-v]|-[A-P][0-9a-v][1-9a-i]){81}$/;
const LOSSLESS_CELL = /-...|[A-P].|./g;

/** @param {string} token One cell of a line or of the lossless form. */
function readCell(token) {
  const [, high = 'A', low = '0', symbol] = /^-?(?:([A-P])(.))?(.?)$/.exec(token) ?? [];
  const value = Number.parseInt(symbol, 19) || 0;
  const mask = 32 * (high.charCodeAt(0) - 'A'.charCodeAt(0)) + Number.parseInt(low, 32);
  return { given: value <= 9 && value, placed: value > 9 && value - 9, mask };
}

/**
 * What the engine's `parse` gives for `text`, or `undefined` if `text` has another form.
 * @type {(text: string) => Position | undefined}
 */
export function readSimplePosition(text) {
  if (!LINE.test(text) && !LOSSLESS.test(text)) return undefined;
  const cells = Array.from(text.replace('pos1-', '').match(LOSSLESS_CELL) ?? [], readCell);
  const givens = cells.map(({ given }) => given || '.').join('');
  const placed = cells.map((cell) => cell.placed || '.').join('');
  const marks = cells.map(({ mask }) => (mask ? maskToDigits(mask) : null));
  return {
    givens,
    ...(placed !== EMPTY_GRID && { placed }),
    ...(marks.some(Boolean) && { marks }),
  };
}
