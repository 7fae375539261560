// Runs the C++ parser of lines and grids (core/formats), through bindings/formats.cpp.
import { countLineBreaks, takeChunk } from './characters.js';
import { CELL_COUNT, FormatError, removeEmptyLayers } from './entries.js';

/**
 * @import {CompletePosition, ErrorCode, MessageKey} from '../types.js'
 * @import {Entry} from './entries.js'
 * @typedef {Exclude<import('../../dist/names.js').ParseError, 'none'>} ParseError
 */

/**
 * `givens` may hold several puzzles, which are on consecutive lines.
 * @typedef {{line: number, id?: string, solution?: string} & (
 *   | {givens: string}
 *   | {position: CompletePosition, replacesPrevious: boolean}
 *   | {error: ParseError, count: number, row: number})} ParserResult
 */

/** @type {Record<ParseError, [ErrorCode, MessageKey]>} */
const ERRORS = {
  'cell-count': ['wrong-cell-count', 'text.cell-count'],
  'row-length': ['wrong-cell-count', 'text.row-length'],
  'row-count': ['wrong-cell-count', 'text.row-count'],
  'grid-size': ['wrong-grid-size', 'text.grid-size'],
  'invalid-cell': ['ambiguous-text', 'text.stray'],
  damaged: ['damaged-text', 'text.damaged'],
  rounded: ['damaged-text', 'text.rounded'],
  'missing-puzzle': ['missing-puzzle', 'text.missing-puzzle'],
  'unmatched-solution': ['missing-puzzle', 'text.unmatched-solution'],
};
/** A very long line is parsed in chunks, so a higher cell count would be inexact. */
const MAX_EXACT_COUNT = 1000;
const MAX_BYTES_PER_CODE_UNIT = 3;
const textEncoder = new TextEncoder();

/** @param {Extract<ParserResult, {error: ParseError}>} result */
function createError({ error, count, row }) {
  const [code, key] = ERRORS[error];
  return count > MAX_EXACT_COUNT
    ? new FormatError(code, 'text.endless', MAX_EXACT_COUNT)
    : new FormatError(code, key, count, row);
}

/**
 * @param {ParserResult} result
 * @param {Entry[]} entries
 */
function appendEntries(result, entries) {
  let { line } = result;
  if ('error' in result) {
    entries.push({ line, error: createError(result) });
  } else if ('position' in result) {
    const position = removeEmptyLayers(result.position);
    entries.push({ line, position, ...(result.replacesPrevious && { replacesPrevious: true }) });
  } else {
    for (let start = 0; start < result.givens.length; start += CELL_COUNT, line++) {
      entries.push({ line, position: { givens: result.givens.slice(start, start + CELL_COUNT) } });
    }
  }
  if (result.id) entries[entries.length - 1].id = result.id;
  if (result.solution) entries[entries.length - 1].solution = result.solution;
}

/** The state of one text in the parser. `bytes` is its copy while another text is being parsed. */
/** @typedef {{bytes?: Uint8Array}} ParserState */

/** The module's one parser, which interleaved texts share. */
export class PlainTextParser {
  #module;
  #memory;
  #layout;
  #initialBytes;
  /** @type {ParserState | undefined} */
  #activeState;

  /** @param {import('../engine/assemble.js').Context} context */
  constructor({ module, memory }) {
    this.#module = module;
    this.#memory = memory;
    this.#layout = module.getParserLayout();
    this.#initialBytes = this.#copyStateBytes();
  }

  /**
   * Parses whole lines, and appends the entries that are now final.
   * @param {ParserState} state
   * @param {string} text
   * @param {number} firstLine
   * @param {Entry[]} entries
   */
  parseLines(state, text, firstLine, entries) {
    this.#activateState(state);
    const { textAddress, textSize } = this.#layout;
    for (let rest = text, line = firstLine; rest !== '';) {
      const chunk = takeChunk(rest, Math.floor(textSize / MAX_BYTES_PER_CODE_UNIT));
      const buffer = this.#memory.bytes.subarray(textAddress, textAddress + textSize);
      const { written } = textEncoder.encodeInto(chunk, buffer);
      for (const result of this.#module.parseLines(written, line, false)) {
        appendEntries(result, entries);
      }
      rest = rest.slice(chunk.length);
      if (rest !== '') line += countLineBreaks(chunk);
    }
  }

  /**
   * Appends the entries that were waiting for more lines. `state` must not be used again.
   * @param {ParserState} state
   * @param {Entry[]} entries
   */
  finishText(state, entries) {
    this.#activateState(state);
    for (const result of this.#module.parseLines(0, 0, true)) appendEntries(result, entries);
    this.#activeState = undefined;
  }

  /** @param {ParserState} state */
  #activateState(state) {
    if (state === this.#activeState) return;
    if (this.#activeState) this.#activeState.bytes = this.#copyStateBytes();
    this.#memory.bytes.set(state.bytes ?? this.#initialBytes, this.#layout.stateAddress);
    this.#activeState = state;
  }

  #copyStateBytes() {
    const { stateAddress, stateSize } = this.#layout;
    return this.#memory.bytes.slice(stateAddress, stateAddress + stateSize);
  }
}
