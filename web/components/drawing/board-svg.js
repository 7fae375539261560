// A pure function from a position and a frame to a standalone SVG document.
import { CELLS, DIGITS, digitsToMask, maskToDigits } from '../../game/geometry.js';
import { GRID_LINES, renderCandidate, renderFrame, renderMarker } from './frame-svg.js';
import { CELL_SIZE, getCenter, UNIFORM_GEOMETRY } from './geometry.js';

/** @import { Frame, Position } from 'unstuck-sudoku' */

/** @type {(className: string, digits?: string) => string[]} */
const renderDigits = (className, digits = '') =>
  CELLS.filter((cell) => Number(digits[cell])).map((cell) =>
    renderMarker(className, getCenter(UNIFORM_GEOMETRY.cells[cell]), '', Number(digits[cell])),
  );

/** @param {string} text */
const escapeXml = (text) => text.replace(/[<>&]/g, (character) => `&#${character.charCodeAt(0)};`);

/**
 * @param {Position} position
 * @param {Frame} frame
 * @param {{candidates: number[][], title: string, styles: string}} options
 *   `styles` is the text of theme.css and frame.css.
 */
export function renderBoardSvg({ givens, placed }, frame, { candidates, title, styles }) {
  const masks = candidates.map(digitsToMask);
  const labels = DIGITS.flatMap((number) => {
    const offset = CELL_SIZE * (number - 0.5);
    return [
      renderMarker('pencil', { x: offset, y: -20 }, '', `c${number}`),
      renderMarker('pencil', { x: -22, y: offset }, '', `r${number}`),
    ];
  });
  const marks = masks.flatMap((mask, cell) =>
    maskToDigits(mask).map((digit) =>
      renderCandidate(UNIFORM_GEOMETRY, 'pencil', { cell, digit }, ''),
    ),
  );
  return [
    '<svg xmlns="http://www.w3.org/2000/svg" class="picture" viewBox="-44 -44 954 954">',
    `<title>${escapeXml(title)}</title>`,
    `<style>${escapeXml(styles)}</style>`,
    `<path class="paper" d="M-44-44H910V910H-44z"/>${GRID_LINES}`,
    [...labels, ...marks].join(''),
    [...renderDigits('given-digit', givens), ...renderDigits('placed-digit', placed)].join(''),
    renderFrame(frame, UNIFORM_GEOMETRY, masks),
    '</svg>\n',
  ].join('\n');
}
