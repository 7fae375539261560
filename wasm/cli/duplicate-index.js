// Finds the duplicates among any number of puzzles in constant memory.
//
// The first puzzles fill a hash table. Later ones that are not in it go to a temporary file, and are
// compared with each other at the end, by passes that each fill the table again.
import { closeSync, openSync, readSync, unlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ANALYSIS_LENGTH, HIGH_HALF, LOW_HALF, TEXT_HASH } from './engine.js';

/**
 * @typedef {{inputIndex: number, line: number}} Location
 * @typedef {Location & {isIdentical: boolean}} Original `isIdentical` is false if the duplicate is
 *   equal to it only under a symmetry.
 */

/** The 32-bit words of a record that follow the three which it copies from an analysis. */
const [INPUT_INDEX, LINE] = [3, 4];
const RECORD_LENGTH = 5;
const DEFAULT_SLOT_COUNT = 2 ** 21;
const MAX_LOAD_FACTOR = 0.7;
const BLOCK_LENGTH = RECORD_LENGTH * 2 ** 14;

/** A sequence of records in a file that is deleted when it is closed or the process ends. */
class SpillFile {
  #descriptor;
  #block = new Uint32Array(BLOCK_LENGTH);
  #length = 0;

  constructor() {
    const path = join(tmpdir(), `unstuck-sudoku-${crypto.randomUUID()}`);
    this.#descriptor = openSync(path, 'wx+', 0o600);
    unlinkSync(path);
  }

  /**
   * @param {Uint32Array} words
   * @param {number} start
   */
  appendRecord(words, start) {
    for (let word = 0; word < RECORD_LENGTH; word++)
      this.#block[this.#length++] = words[start + word];
    if (this.#length === BLOCK_LENGTH) this.#writeBlock();
  }

  /** Yields the records in blocks, then closes the file. */
  *readBlocks() {
    this.#writeBlock();
    const block = this.#block;
    for (let position = 0; ; position += block.byteLength) {
      const byteCount = readSync(this.#descriptor, block, 0, block.byteLength, position);
      if (byteCount === 0) break;
      yield block.subarray(0, byteCount / block.BYTES_PER_ELEMENT);
    }
    closeSync(this.#descriptor);
  }

  #writeBlock() {
    writeFileSync(this.#descriptor, this.#block.subarray(0, this.#length));
    this.#length = 0;
  }
}

export class DuplicateIndex {
  #slots;
  #slotCount;
  #usedCount = 0;
  /** @type {SpillFile | undefined} */
  #spillFile;
  #record = new Uint32Array(RECORD_LENGTH);

  /** @param {number} [slotCount] A power of two. */
  constructor(slotCount = DEFAULT_SLOT_COUNT) {
    this.#slotCount = slotCount;
    this.#slots = new Uint32Array(slotCount * RECORD_LENGTH);
  }

  /**
   * Loads the slots of a batch into the processor's cache, where the misses overlap.
   * @param {Uint32Array} analyses
   * @returns {number} A value that keeps the optimiser from removing the loads.
   */
  prefetchSlots(analyses) {
    let checksum = 0;
    for (let index = 0; index < analyses.length; index += ANALYSIS_LENGTH) {
      checksum ^=
        this.#slots[(analyses[index + LOW_HALF] & (this.#slotCount - 1)) * RECORD_LENGTH + LINE];
    }
    return checksum;
  }

  /**
   * Adds a puzzle, and returns the earlier one that it duplicates, if that is in the table.
   * @param {Uint32Array} analyses
   * @param {number} start The index of the puzzle's first word.
   * @param {number} inputIndex
   * @param {number} line From 1.
   */
  addPuzzle(analyses, start, inputIndex, line) {
    for (let word = 0; word < INPUT_INDEX; word++) this.#record[word] = analyses[start + word];
    this.#record[INPUT_INDEX] = inputIndex;
    this.#record[LINE] = line;
    return this.#addRecord(this.#record, 0);
  }

  /**
   * Yields the duplicates that `addPuzzle` did not return. It must be the last call.
   * @returns {Generator<[Location, Original]>}
   */
  *findRemainingDuplicates() {
    for (let file = this.#spillFile; file; file = this.#spillFile) {
      this.#spillFile = undefined;
      this.#slots.fill(0);
      this.#usedCount = 0;
      for (const words of file.readBlocks()) {
        for (let start = 0; start < words.length; start += RECORD_LENGTH) {
          const original = this.#addRecord(words, start);
          if (!original) continue;
          yield [{ inputIndex: words[start + INPUT_INDEX], line: words[start + LINE] }, original];
        }
      }
    }
  }

  /**
   * @param {Uint32Array} words
   * @param {number} start
   * @returns {Original | undefined}
   */
  #addRecord(words, start) {
    const slots = this.#slots;
    const low = words[start + LOW_HALF];
    let slot = (low & (this.#slotCount - 1)) * RECORD_LENGTH;
    for (; slots[slot + LINE] !== 0; slot = (slot + RECORD_LENGTH) % slots.length) {
      if (slots[slot + LOW_HALF] !== low) continue;
      if (slots[slot + HIGH_HALF] !== words[start + HIGH_HALF]) continue;
      const isIdentical = slots[slot + TEXT_HASH] === words[start + TEXT_HASH];
      return { inputIndex: slots[slot + INPUT_INDEX], line: slots[slot + LINE], isIdentical };
    }
    if (this.#usedCount < this.#slotCount * MAX_LOAD_FACTOR) {
      this.#usedCount++;
      for (let word = 0; word < RECORD_LENGTH; word++) slots[slot + word] = words[start + word];
    } else {
      this.#spillFile ??= new SpillFile();
      this.#spillFile.appendRecord(words, start);
    }
    return undefined;
  }
}
