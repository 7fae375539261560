// Decodes what bindings/encoder.hpp writes, which documents the words of each value type.
import { SudokuError } from '../errors.js';

/**
 * @import {Candidate, ErrorCode} from '../types.js'
 * @import {ValueType} from '../../dist/names.js'
 * @import {ModuleMemory} from './memory.js'
 * @typedef {(decoder: Decoder) => unknown} ValueReader
 */

const MAX_SHORT_STRING_LENGTH = 16;
/** A reusable array of each length. */
const CODE_BUFFERS = Array.from({ length: MAX_SHORT_STRING_LENGTH + 1 }, (_, length) =>
  Array.from({ length }, () => 0),
);
/** The size of each 9-bit set. */
const DIGIT_COUNTS = Uint8Array.from(
  { length: 512 },
  (_, bits) => bits.toString(2).replaceAll('0', '').length,
);
const textDecoder = new TextDecoder();

/**
 * @param {number} index `cell * 9 + digit - 1`
 * @returns {Candidate}
 */
export const toCandidate = (index) => ({ cell: (index / 9) | 0, digit: (index % 9) + 1 });

/**
 * `new Array(0)` would reserve room for four items.
 * @template Item
 * @param {number} length
 * @returns {Item[]}
 */
export const createArray = (length) => (length === 0 ? [] : new Array(length));

/**
 * Returns `undefined` for other text. Every step has such a string, on which `TextDecoder` would
 * spend a tenth of the step's decoding time.
 * @param {Uint8Array} bytes
 * @param {number} start
 * @param {number} byteCount
 */
function decodeShortAscii(bytes, start, byteCount) {
  if (byteCount > MAX_SHORT_STRING_LENGTH) return undefined;
  const codes = CODE_BUFFERS[byteCount];
  for (let index = 0; index < byteCount; index++) {
    if (bytes[start + index] > 0x7f) return undefined;
    codes[index] = bytes[start + index];
  }
  return String.fromCharCode.apply(null, codes);
}

/**
 * Lists the digits of a 9-bit set in ascending order.
 * @param {number} bits
 */
function toDigits(bits) {
  /** @type {number[]} */
  const digits = createArray(DIGIT_COUNTS[bits]);
  for (let rest = bits, index = 0; rest !== 0; rest &= rest - 1) {
    digits[index++] = 32 - Math.clz32(rest & -rest);
  }
  return digits;
}

/**
 * @param {Decoder} decoder
 * @param {boolean} isEmptyNull
 */
function readDigitSets(decoder, isEmptyNull) {
  const sets = new Array(81);
  for (let cell = 0; cell < 81; cell++) {
    const bits = decoder.readWord();
    sets[cell] = bits === 0 && isEmptyNull ? null : toDigits(bits);
  }
  return sets;
}

/**
 * Reads the words of a record into `record`.
 * @param {Decoder} decoder
 * @param {Record<string, unknown>} record
 */
export function readFields(decoder, record) {
  for (let count = decoder.readWord(); count > 0; count--) {
    record[decoder.readLiteral()] = decoder.readValue();
  }
  return record;
}

/** The readers of the value types that need no messages. */
const DATA_READERS = /** @satisfies {Partial<Record<ValueType, ValueReader>>} */ ({
  null: () => null,
  boolean: (decoder) => decoder.readWord() !== 0,
  integer: (decoder) => decoder.readWord(),
  tenths: (decoder) => decoder.readWord() / 10,
  literal: (decoder) => decoder.readLiteral(),
  string: (decoder) => decoder.readString(),
  list(decoder) {
    const items = createArray(decoder.readWord());
    for (let index = 0; index < items.length; index++) items[index] = decoder.readValue();
    return items;
  },
  record: (decoder) => readFields(decoder, {}),
  error(decoder) {
    const code = /** @type {ErrorCode} */ (decoder.readLiteral());
    throw new SudokuError(code, decoder.readLiterals().join(''));
  },
  'integer-list': (decoder) => decoder.readIntegers(),
  'candidate-list': (decoder) => decoder.readCandidates(),
  'candidate-grid': (decoder) => readDigitSets(decoder, false),
  marks: (decoder) => readDigitSets(decoder, true),
  uniqueness: (decoder) => ({ status: decoder.readLiteral(), count: decoder.readWord() }),
});

/** @typedef {Record<Exclude<ValueType, keyof typeof DATA_READERS>, ValueReader>} MessageReaders */

export class Decoder {
  #memory;
  #words = new Int32Array();
  #index = 0;
  /** @type {Map<number, string>} By address. */
  #literals = new Map();
  /** @type {ValueReader[]} By value type. */
  #readers = [];
  /** @type {readonly string[]} */
  #typeNames = [];

  /** @param {Pick<ModuleMemory, 'bytes' | 'words'>} memory */
  constructor(memory) {
    this.#memory = memory;
  }

  /** @param {readonly string[]} names The enumerators of `ValueType`. */
  setValueTypes(names) {
    this.#typeNames = names;
    this.addReaders(DATA_READERS);
  }

  /** @param {Record<string, ValueReader>} readers By the name of the value type. */
  addReaders(readers) {
    this.#readers = this.#typeNames.map((name, type) => readers[name] ?? this.#readers[type]);
  }

  /** @param {number} address */
  seekAddress(address) {
    this.#words = this.#memory.words;
    this.#index = address >> 2;
  }

  /** @param {number} address */
  decodeValue(address) {
    this.seekAddress(address);
    return this.readValue();
  }

  readValue() {
    return this.#readers[this.readWord()](this);
  }

  readWord() {
    return this.#words[this.#index++];
  }

  get words() {
    return this.#words;
  }

  /** Moves past `headerSize` words and a list, and returns the index in `words` of its first item. */
  skipList(headerSize = 0) {
    const start = this.#index + headerSize + 1;
    this.#index = start + this.#words[start - 1];
    return start;
  }

  readIntegers() {
    const integers = createArray(this.readWord());
    for (let index = 0; index < integers.length; index++) integers[index] = this.readWord();
    return /** @type {number[]} */ (integers);
  }

  readCandidates() {
    const candidates = createArray(this.readWord());
    for (let index = 0; index < candidates.length; index++) {
      candidates[index] = toCandidate(this.readWord());
    }
    return /** @type {Candidate[]} */ (candidates);
  }

  readString() {
    const byteCount = this.readWord();
    const start = this.#index * 4;
    this.#index += (byteCount + 3) >> 2;
    const { bytes } = this.#memory;
    return (
      decodeShortAscii(bytes, start, byteCount) ??
      textDecoder.decode(bytes.subarray(start, start + byteCount))
    );
  }

  readLiteral() {
    return this.getLiteral(this.readWord());
  }

  /** @param {number} address */
  getLiteral(address) {
    return this.#literals.get(address) ?? this.#loadLiteral(address);
  }

  readLiterals() {
    return Array.from({ length: this.readWord() }, () => this.readLiteral());
  }

  /** @param {number} address */
  #loadLiteral(address) {
    const { bytes } = this.#memory;
    const text = textDecoder.decode(bytes.subarray(address, bytes.indexOf(0, address)));
    // A property key is interned, which makes it quick to compare and to use as a key again.
    const [literal] = Object.keys({ [text]: null });
    this.#literals.set(address, literal);
    return literal;
  }
}
