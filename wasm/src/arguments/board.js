// Validates a board, and writes it for bindings/arguments.hpp.
import { describeValue, SudokuError } from '../errors.js';
import { addDigits, clearDigitSets } from './digit-sets.js';
import { findMisnamedField } from './misnamed-field.js';
import { createArgumentError, isIntegerInRange, isRecord } from './validation.js';

/** @import {Position} from '../types.js' */

const CELL_COUNT = 81;
const textEncoder = new TextEncoder();

/** @param {number} cell */
export const getCellName = (cell) => `r${Math.floor(cell / 9) + 1}c${(cell % 9) + 1}`;

/**
 * @param {string} name
 * @param {string} expected
 * @param {unknown} value
 */
const createBoardError = (name, expected, value) =>
  createArgumentError(name, expected, value, 'invalid-board');

/**
 * Returns the 81 entries of a flat array or of nine rows of nine.
 * @param {string} name
 * @param {unknown[]} array
 */
function flattenRows(name, array) {
  if (array.length === CELL_COUNT) return array;
  if (array.length !== 9) throw createBoardError(name, 'an array of 81, or 9 rows of 9', array);
  return Array.from(array, (row, index) => {
    if (Array.isArray(row) && row.length === 9) return [...row];
    throw createBoardError(`row ${index + 1} of ${name}`, 'an array of 9', row);
  }).flat();
}

/**
 * @param {Uint8Array} bytes
 * @param {number} address
 * @param {string} name
 * @param {unknown[]} array
 */
function writeNumbers(bytes, address, name, array) {
  const values = flattenRows(name, array);
  for (let cell = 0; cell < CELL_COUNT; cell++) {
    const value = values[cell] ?? 0;
    if (!isIntegerInRange(value, 0, 9)) {
      throw createBoardError(
        `${getCellName(cell)} of ${name}`,
        'a number from 0 to 9, or null',
        value,
      );
    }
    bytes[address + cell] = value;
  }
}

/**
 * @param {Uint8Array} bytes
 * @param {number} address
 * @param {unknown} marks
 */
function writeMarks(bytes, address, marks) {
  if (!Array.isArray(marks)) throw createBoardError('marks', 'an array', marks);
  const entries = flattenRows('marks', marks);
  for (let cell = 0; cell < CELL_COUNT; cell++) {
    const digits = entries[cell];
    if (digits == null) continue;
    if (!Array.isArray(digits)) {
      throw createBoardError(`the marks of ${getCellName(cell)}`, 'an array or null', digits);
    }
    let bits = 0;
    for (let index = 0; index < digits.length; index++) {
      const digit = digits[index];
      if (!isIntegerInRange(digit, 1, 9)) {
        throw createBoardError(`a mark in ${getCellName(cell)}`, 'an integer from 1 to 9', digit);
      }
      bits |= 1 << (digit - 1);
    }
    addDigits(bytes, address, cell, bits);
  }
}

/**
 * A placed digit may repeat its cell's given, but not contradict it.
 * @param {Uint8Array} bytes
 * @param {number} givensAddress
 * @param {number} placedAddress
 */
function removePlacedGivens(bytes, givensAddress, placedAddress) {
  for (let cell = 0; cell < CELL_COUNT; cell++) {
    const given = bytes[givensAddress + cell];
    const placed = bytes[placedAddress + cell];
    if (given === 0 || placed === 0) continue;
    if (given !== placed) {
      const message = `placed has ${placed} at ${getCellName(cell)}, where ${given} is given`;
      throw new SudokuError('invalid-board', message);
    }
    bytes[placedAddress + cell] = 0;
  }
}

/**
 * @param {string} name
 * @param {unknown} grid A value that is neither an array nor a valid line.
 */
function createGridError(name, grid) {
  if (typeof grid !== 'string') return createBoardError(name, 'a string or an array', grid);
  if (grid.length !== CELL_COUNT) {
    return new SudokuError('invalid-board', `${name} has ${grid.length} cells, not 81`);
  }
  const cell = grid.search(/[^\d.]/);
  const location = `${describeValue(grid[cell])} at ${getCellName(cell)}`;
  return new SudokuError('invalid-board', `${name} has ${location}; use 1 to 9, "." or 0`);
}

/** @param {Record<string, unknown>} board */
function validateFieldNames(board) {
  const field = findMisnamedField(board);
  if (!field) return;
  const { name, intendedName } = field;
  const advice = `rename it to "${intendedName}", or add "${intendedName}: null" to ignore it`;
  const message = `the board has the unknown field ${describeValue(name)} and no "${intendedName}"; ${advice}`;
  throw new SudokuError('invalid-board', message);
}

/**
 * @param {import('../engine/module.js').LoadedModule} loadedModule
 * @param {(text: string) => Position[]} parseText
 * @param {import('../messages/formatter.js').FormatMessage} formatMessage
 * @returns {(board: unknown, readsEntries: boolean) => number} `readsEntries` is false for a call
 *   that uses only the givens. Returns embind's wire value, which is unused.
 */
export function createBoardWriter({ module, memory, description }, parseText, formatMessage) {
  const { _convertLine: convertLine } = module;
  const { addresses } = description;
  let lineBytes = new Uint8Array();
  /** Whether the buffers may hold placed digits or marks. Counting a bank never clears them. */
  let hasEntries = false;

  /**
   * Returns false if `line` is not 81 digits and dots.
   * @param {number} address
   * @param {unknown} line
   */
  function writeLine(address, line) {
    if (typeof line !== 'string' || line.length !== CELL_COUNT) return false;
    if (lineBytes.length === 0) {
      lineBytes = memory.bytes.subarray(addresses.line, addresses.line + CELL_COUNT);
    }
    return (
      textEncoder.encodeInto(line, lineBytes).read === CELL_COUNT && convertLine(address) !== 0
    );
  }

  /**
   * @param {number} address
   * @param {string} name
   * @param {unknown} grid
   */
  function writeGrid(address, name, grid) {
    if (writeLine(address, grid)) return;
    if (!Array.isArray(grid)) throw createGridError(name, grid);
    writeNumbers(memory.bytes, address, name, grid);
  }

  function clearEntries() {
    memory.bytes.fill(0, addresses.placed, addresses.placed + CELL_COUNT);
    clearDigitSets(memory.bytes, addresses.marks);
    hasEntries = false;
  }

  /** @param {{givens?: unknown, placed?: unknown, marks?: unknown}} position */
  function writePosition({ givens, placed, marks }) {
    if (hasEntries) clearEntries();
    hasEntries = placed != null || marks != null;
    writeGrid(addresses.givens, 'givens', givens);
    if (placed != null) {
      writeGrid(addresses.placed, 'placed', placed);
      removePlacedGivens(memory.bytes, addresses.givens, addresses.placed);
    }
    if (marks != null) writeMarks(memory.bytes, addresses.marks, marks);
  }

  /** @param {string} text */
  function writeText(text) {
    const positions = parseText(text);
    if (positions.length > 1) {
      throw new SudokuError('several-puzzles', formatMessage('text.several', positions.length));
    }
    writePosition(positions[0]);
  }

  return (board, readsEntries) => {
    if (typeof board === 'string') {
      if (hasEntries) clearEntries();
      if (!writeLine(addresses.givens, board)) writeText(board);
    } else if (isRecord(board)) {
      writePosition(board);
      if (readsEntries) validateFieldNames(board);
    } else if (Array.isArray(board)) writePosition({ givens: board });
    else throw createBoardError('a board', 'text, an array or {givens, placed, marks}', board);
    return 0;
  };
}
