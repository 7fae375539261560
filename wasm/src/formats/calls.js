// The engine's calls that read and write text.
import { createArgumentError, validateChoice } from '../arguments/validation.js';
import { isSudokuError, SudokuError } from '../errors.js';
import { FormatError, MAX_TEXT_LENGTH, removeEmptyLayers } from './entries.js';
import { PlainTextParser } from './plain-text.js';
import { writeSudokuCoach } from './programs/sudoku-coach.js';
import { writeSudokuWiki } from './programs/sudokuwiki.js';
import { TextReader } from './text-reader.js';

/**
 * @import {Board, Engine, Position, TextEntry} from '../types.js'
 * @import {Entry} from './entries.js'
 */

/** `parse` reads this many characters at a time, so that it stops soon after an error. */
const PARSE_CHUNK_LENGTH = 2 ** 18;

/**
 * @param {unknown} text
 * @returns {asserts text is string}
 */
function validateText(text) {
  if (typeof text !== 'string') {
    throw createArgumentError('text', 'a string', text, 'invalid-board');
  }
}

/**
 * @param {import('../engine/assemble.js').Context} context
 * @returns {Pick<Engine, 'parse' | 'parseEntries' | 'reader' | 'format'>}
 */
export function createFormatCalls(context) {
  const { module, formatMessage, enumerations } = context;

  /** @type {Record<string, (position: import('../types.js').CompletePosition) => string>} */
  const programWriters = {
    sudokuwiki: (position) =>
      writeSudokuWiki(position, module.getCandidates(position, { markStyle: 'candidates' })),
    'sudoku-coach': writeSudokuCoach,
  };
  const styles = [...enumerations.FormatStyle, ...Object.keys(programWriters)];
  const lineStyle = styles.indexOf('line');

  /** @type {import('./text-reader.js').EngineServices} */
  const services = {
    parser: new PlainTextParser(context),
    formatLine: (cells) => module.formatBoard(cells, lineStyle),
    normalizeBoard(board) {
      try {
        return removeEmptyLayers(module.normalizeBoard(/** @type {Board} */ (board)));
      } catch (error) {
        if (!isSudokuError(error)) throw error;
        throw new FormatError(error.code, 'text.position', error.message);
      }
    },
  };

  /**
   * @param {FormatError} error
   * @param {number} line
   */
  function formatError({ code, key, values }, line) {
    const cause = formatMessage(key, ...values);
    const message = code === 'no-puzzle' ? cause : formatMessage('text.at-line', line, cause);
    return { code, message };
  }

  /** @param {Entry[]} entries */
  const toTextEntries = (entries) =>
    /** @type {TextEntry[]} */ (
      entries.map((entry) =>
        entry.error ? { ...entry, error: formatError(entry.error, entry.line) } : entry,
      )
    );

  /** @param {unknown} text */
  function* readEntryBatches(text) {
    validateText(text);
    if (text.length > MAX_TEXT_LENGTH) {
      throw new SudokuError('too-large', formatMessage('text.too-large'));
    }
    const reader = new TextReader(services);
    for (let start = 0; start < text.length; start += PARSE_CHUNK_LENGTH) {
      yield reader.readChunk(text.slice(start, start + PARSE_CHUNK_LENGTH));
    }
    yield reader.finishText();
  }

  /**
   * @param {Entry[]} entries
   * @param {Position[]} positions
   */
  function appendPositions(entries, positions) {
    for (const { line, position, error, replacesPrevious } of entries) {
      if (error) throw new SudokuError(error.code, formatError(error, line).message);
      if (replacesPrevious) positions.pop();
      if (position) positions.push(position);
    }
  }

  return {
    format(board, style = 'line') {
      const styleIndex = validateChoice('style', style, styles);
      const writePosition = programWriters[style];
      if (writePosition) return writePosition(module.resolveBoardMarks(board));
      return module.formatBoard(board, styleIndex);
    },

    parse(text) {
      /** @type {Position[]} */
      const positions = [];
      for (const entries of readEntryBatches(text)) appendPositions(entries, positions);
      return positions;
    },

    parseEntries(text) {
      /** @type {Entry[]} */
      const entries = [];
      for (const { replacesPrevious, ...entry } of [...readEntryBatches(text)].flat()) {
        if (replacesPrevious) entries.pop();
        entries.push(entry);
      }
      return toTextEntries(entries);
    },

    reader() {
      const reader = new TextReader(services);
      return {
        push(text) {
          validateText(text);
          return toTextEntries(reader.readChunk(text));
        },
        end: () => toTextEntries(reader.finishText()),
      };
    },
  };
}
