// Reads one text in bounded memory, and routes each part of it to the reader of its format:
//
//   text → JSON value | markup element | table row | link or code | plain lines and grids (C++)
//
// Only a field of a record is routed again, as a text of its own.
import {
  countLineBreaks,
  findLineEnd,
  forEachLine,
  normalizeLookalikes,
  normalizeWhitespace,
  takeChunk,
} from './characters.js';
import { createDamagedError, FormatError } from './entries.js';
import { mayContainLink, splitLinks } from './links.js';
import { MARKUP_START, MarkupReader } from './markup-reader.js';
import { JSON_START, JsonReader } from './records/json-reader.js';
import { JsonValueReader } from './records/json-values.js';
import { TableReader } from './records/table-reader.js';

/**
 * @import {Entry, ReaderHost, Remainder} from './entries.js'
 * @import {ParserState, PlainTextParser} from './plain-text.js'
 * @import {Position} from '../types.js'
 */

/**
 * @typedef {object} EngineServices
 * @property {PlainTextParser} parser
 * @property {(cells: string) => string} formatLine Writes 81 cells with dots for blanks.
 * @property {(board: unknown) => Position} normalizeBoard Throws a FormatError if it is invalid.
 */

const MAX_CHUNK_LENGTH = 2 ** 16;
const MAX_FIELD_DEPTH = 4;
const BLOCK_START = new RegExp(`(${JSON_START.source})|${MARKUP_START.source}`, 'im');
/** The tags of forums and web pages, which may be adjacent to cells. */
const INLINE_TAG =
  /[[<]\/?(?:code|pre|quote|color|size|font|tt|br|b|i|u)(?:=[^\]\n]{1,40}| ?\/)?[\]>]/gi;
// The range ".-9" also has "/", but is matched several times faster than a dot or a digit.
const NOT_BARE_CELL = /[^.-9\n]/;
const BARE_LINE = /^[.-9]{81}$/;

/** @implements {ReaderHost} */
export class TextReader {
  #services;
  #depth;
  #table = new TableReader(this);
  /** @type {JsonValueReader | undefined} */
  #jsonValues;
  /** @type {JsonReader | MarkupReader | undefined} The reader of the unfinished block. */
  #block;
  /** @type {ParserState | undefined} */
  #parserState;
  /** @type {Entry[]} */
  #entries = [];
  /** @type {Entry | undefined} The last entry that did not come from the plain-text parser. */
  #previousRecord;
  /** @type {Entry | undefined} The first link without a puzzle. */
  #linkEntry;
  #incompleteLine = '';
  #endsInCarriageReturn = false;
  #line = 1;
  #hasEntries = false;

  /**
   * @param {EngineServices} services
   * @param {number} [depth] The number of records that enclose the text.
   */
  constructor(services, depth = 0) {
    this.#services = services;
    this.#depth = depth;
  }

  /**
   * Takes a chunk that may be cut anywhere, and returns the entries that are now final.
   * @param {string} chunk
   */
  readChunk(chunk) {
    const continuesLineBreak = this.#endsInCarriageReturn && chunk.startsWith('\n');
    if (chunk !== '') this.#endsInCarriageReturn = chunk.endsWith('\r');
    const text = normalizeWhitespace(continuesLineBreak ? chunk.slice(1) : chunk);
    let rest = this.#incompleteLine + text;
    let completeLength = text.includes('\n') ? rest.lastIndexOf('\n') + 1 : 0;
    while (completeLength > 0 || rest.length > MAX_CHUNK_LENGTH) {
      const lines = takeChunk(rest.slice(0, completeLength || undefined), MAX_CHUNK_LENGTH);
      this.#routeText(lines);
      rest = rest.slice(lines.length);
      completeLength = Math.max(0, completeLength - lines.length);
    }
    this.#incompleteLine = rest;
    return this.#takeEntries();
  }

  /** Returns the remaining entries. For a text without any, that is an error. */
  finishText() {
    const entries = this.#flushInput();
    if (this.#hasEntries) return entries;
    return [this.#linkEntry ?? { line: 1, error: new FormatError('no-puzzle', 'text.no-puzzle') }];
  }

  /** @type {ReaderHost['addEntries']} */
  addEntries(entries) {
    if (entries.length === 0) return;
    this.#finishPlainText();
    for (const entry of entries) this.#entries.push(entry);
    this.#previousRecord = entries.at(-1);
  }

  /** @type {ReaderHost['addPlainText']} */
  addPlainText(rawText, firstLine) {
    const text = normalizeLookalikes(rawText).replace(INLINE_TAG, '');
    if (!mayContainLink(text)) return this.#parseLines(text, firstLine);
    forEachLine(text, firstLine, (lineText, line) => {
      for (const part of splitLinks(lineText, line)) {
        if (typeof part === 'string') this.#parseLines(part, line);
        else if (part.isCertain) this.addEntries([part.entry]);
        else this.#linkEntry ??= part.entry;
      }
    });
  }

  /** @type {ReaderHost['readField']} */
  readField(text, line) {
    if (BARE_LINE.test(text) && !text.includes('/')) {
      const givens = text.includes('0') ? this.#services.formatLine(text) : text;
      return [{ line, position: { givens } }];
    }
    if (this.#depth === MAX_FIELD_DEPTH) return [{ line, error: createDamagedError() }];
    const reader = new TextReader(this.#services, this.#depth + 1);
    const entries = reader.readChunk(text).concat(reader.#flushInput());
    for (const entry of entries) entry.line = line;
    if (reader.#linkEntry) this.#linkEntry ??= { ...reader.#linkEntry, line };
    return entries;
  }

  #takeEntries() {
    const entries = this.#entries;
    this.#entries = [];
    this.#hasEntries ||= entries.length > 0;
    return entries;
  }

  #flushInput() {
    if (this.#incompleteLine !== '') this.#routeText(`${this.#incompleteLine}\n`);
    this.#incompleteLine = '';
    while (this.#block) this.#routeText(this.#closeBlock(this.#block.finishBlock()));
    this.#table.closeTable();
    this.#finishPlainText();
    return this.#takeEntries();
  }

  /** @param {string} text */
  #routeText(text) {
    if (!this.#block && this.#table.isIdle && !NOT_BARE_CELL.test(text)) {
      this.#parseLines(text, this.#line);
      this.#line += countLineBreaks(text);
      return;
    }
    for (let rest = text; rest !== '';) {
      if (!this.#block) {
        rest = this.#readUntilBlock(rest);
        continue;
      }
      const remainder = this.#block.readText(rest, this.#line);
      if (!remainder) this.#line += countLineBreaks(rest);
      rest = remainder ? this.#closeBlock(remainder) : '';
    }
  }

  /**
   * Reads up to the next JSON value or markup element, and returns the text from there.
   * @param {string} text
   */
  #readUntilBlock(text) {
    const match = BLOCK_START.exec(text);
    if (!match) return this.#readLines(text, text.length);
    const lineStart = text.lastIndexOf('\n', match.index) + 1;
    const rest = this.#readLines(text, lineStart);
    const lineEnd = findLineEnd(rest);
    const isJson = match[1] !== undefined;
    if (this.#table.isTableRow(rest.slice(0, lineEnd))) return this.#readLines(rest, lineEnd);
    this.#table.closeTable();
    if (isJson) {
      this.#jsonValues ??= new JsonValueReader(this, this.#services.normalizeBoard);
      this.#block = new JsonReader(this, this.#jsonValues);
      return rest;
    }
    this.addPlainText(text.slice(lineStart, match.index), this.#line);
    this.#block = new MarkupReader(this, match[0]);
    return text.slice(match.index);
  }

  /**
   * Reads the first `length` characters of `text`, and returns the others.
   * @param {string} text
   * @param {number} length
   */
  #readLines(text, length) {
    const lines = text.slice(0, length);
    this.#table.readLines(lines, this.#line);
    this.#line += countLineBreaks(lines);
    return text.slice(length);
  }

  /** @param {Remainder} remainder */
  #closeBlock({ text, line }) {
    this.#block = undefined;
    this.#line = line;
    return text;
  }

  /**
   * @param {string} text
   * @param {number} line
   */
  #parseLines(text, line) {
    if (text === '') return;
    const { parser } = this.#services;
    if (!this.#parserState) {
      this.#parserState = {};
      // The text may hold the solution or the pencil-mark grid of the record before it.
      const { position, line: recordLine = 0 } = this.#previousRecord ?? {};
      if (position && !position.placed && !position.marks) {
        parser.parseLines(this.#parserState, position.givens, recordLine, []);
      }
    }
    parser.parseLines(this.#parserState, text, line, this.#entries);
  }

  #finishPlainText() {
    if (this.#parserState) this.#services.parser.finishText(this.#parserState, this.#entries);
    this.#parserState = undefined;
  }
}
