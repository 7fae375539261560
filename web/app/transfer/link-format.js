// Reads the text after `#p=` in a link. docs/saved-games.md describes it.
import { createGame, getBoard, listEntries } from '../../game/game.js';
import { CELLS } from '../../game/geometry.js';

/** @import { Position } from 'unstuck-sudoku' */
/** @import { Game } from '../../game/types.js' */

export const LINK_PREFIX = '#p=';

export const RADIX = 36;
export const CELL_WIDTH = 2;
/** The entry fields that a `Position` lacks, with the width and the bit count of a value. */
export const PARAMETERS = /** @type {const} */ ([
  { field: 'notes', width: 2, bitCount: 9 },
  { field: 'colors', width: 6, bitCount: 30 },
]);

/**
 * Separates the text for the engine's `parse` from the parameters that `encodeBoard` appends.
 * @param {string} payload
 * @throws {URIError} If `payload` has a bad escape sequence.
 */
export function splitPayload(payload) {
  const text = decodeURIComponent(payload);
  const [, position = text, query = ''] = /^(pos1-[\w-]+)&(.*)$/.exec(text) ?? [];
  return { text: position, parameters: new URLSearchParams(query) };
}

/**
 * @type {(position: Position, parameters: URLSearchParams) => Game}
 * @throws {URIError} If a parameter is cut short or out of range.
 */
export function createLinkedGame(position, parameters) {
  const game = createGame(position);
  const board = getBoard(game);
  const entries = [...board.entries];
  for (const { field, width, bitCount } of PARAMETERS) {
    const itemLength = CELL_WIDTH + width;
    const text = parameters.get(field)?.replace(/\W+$/, '') ?? '';
    for (const item of text.match(new RegExp(`.{1,${itemLength}}`, 'g')) ?? []) {
      const cell = Number.parseInt(item.slice(0, CELL_WIDTH), RADIX);
      const value = Number.parseInt(item.slice(CELL_WIDTH), RADIX);
      const isWellFormed = item.length === itemLength && /^[0-9a-z]+$/.test(item);
      if (!isWellFormed || cell >= CELLS.length || value >= 2 ** bitCount) {
        throw new URIError(`link parameter "${field}" has the invalid item "${item}"`);
      }
      entries[cell] = { ...entries[cell], [field]: value };
    }
  }
  return { ...game, start: listEntries({ ...board, entries }) };
}
