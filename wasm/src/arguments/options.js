// Validates a call's options against its specs, and writes them for bindings/options.hpp.
import { describeValue, SudokuError } from '../errors.js';
import { selectTechniqueIndices } from './techniques.js';
import {
  createArgumentError,
  isRecord,
  validateBoolean,
  validateChoice,
  validateInteger,
} from './validation.js';

/** @import {LoadedModule, ModuleDescription, OptionSpec} from '../engine/module.js' */

/**
 * Returns the two halves of the seed's 64-bit FNV-1a hash. A number is the same seed as its text.
 * @param {unknown} seed
 * @param {OptionSpec} spec
 */
function encodeSeed(seed, { name }) {
  if (typeof seed !== 'string' && !Number.isFinite(seed)) {
    throw createArgumentError(name, 'a number or a string', seed);
  }
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(String(seed))) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  }
  return [hash >> 32n, hash].map((half) => Number(BigInt.asIntN(32, half)));
}

/**
 * @param {unknown} cells
 * @param {OptionSpec} spec
 */
function encodeCorners(cells, { name }) {
  if (!Array.isArray(cells) || cells.length !== 4 || new Set(cells).size !== 4) {
    throw createArgumentError(name, 'four different cells', cells);
  }
  return Array.from(cells, (cell) => validateInteger(`each of ${name}`, cell, 0, 80));
}

/**
 * @type {Record<OptionSpec['type'],
 *   (value: unknown, spec: OptionSpec, description: ModuleDescription) => number | number[]>}
 */
const ENCODERS = {
  boolean: (value, { name }) => (validateBoolean(name, value) ? 1 : 0),
  integer: (value, { name, minimum, maximum }) => validateInteger(name, value, minimum, maximum),
  choice: (value, { name, choices }) => validateChoice(name, value, choices),
  techniques: (value, _, description) => selectTechniqueIndices(description, value),
  corners: encodeCorners,
  seed: encodeSeed,
};

/**
 * Lists the options that any call takes, the worker's `signal` included.
 * @param {ModuleDescription} description
 */
export const listOptionNames = ({ types }) =>
  new Set(['signal', ...types.flatMap(({ options }) => options.map(({ name }) => name))]);

/**
 * @param {string} name
 * @param {readonly string[]} callNames
 */
function createUnknownOptionError(name, callNames) {
  const expected = callNames.length > 0 ? callNames.join(', ') : 'no options';
  const message = `unknown option ${describeValue(name)}; this call takes ${expected}`;
  return new SudokuError('invalid-option', message);
}

/**
 * Refuses an option that no call takes. One that another call takes is ignored, so that calls can
 * share an options object.
 * @param {unknown} options
 * @param {readonly string[]} callNames The options of this call.
 * @param {ReadonlySet<string>} allNames The options of every call.
 */
export function validateOptionNames(options, callNames, allNames) {
  if (!isRecord(options)) throw createArgumentError('options', 'an object', options);
  for (const name in options) {
    if (!allNames.has(name)) throw createUnknownOptionError(name, callNames);
  }
  return options;
}

/**
 * @param {LoadedModule} loadedModule
 * @param {OptionSpec[]} specs The options of one call.
 * @param {ReadonlySet<string>} allNames
 * @returns {(options: unknown) => number} Returns the number of words written.
 */
export function createOptionsWriter({ memory, description }, specs, allNames) {
  const callNames = specs.map(({ name }) => name);
  const encoders = specs.map(({ type }) => ENCODERS[type]);
  const startIndex = description.addresses.options >> 2;

  /**
   * Returns the index of the word after the option's.
   * @param {number} wordIndex
   * @param {number} index Into `specs`.
   * @param {unknown} value
   */
  function writeOption(wordIndex, index, value) {
    if (value === undefined) return wordIndex;
    const encoded = encoders[index](value, specs[index], description);
    const wordCount = typeof encoded === 'number' ? 1 : encoded.length;
    const { words } = memory;
    words[wordIndex] = specs[index].id;
    words[wordIndex + 1] = wordCount;
    if (typeof encoded === 'number') words[wordIndex + 2] = encoded;
    else words.set(encoded, wordIndex + 2);
    return wordIndex + 2 + wordCount;
  }

  return (options) => {
    let wordIndex = startIndex;
    if (isRecord(options) && options.constructor === Object) {
      // V8 reads a property far sooner inside `for...in` than by a variable name.
      for (const name in options) {
        let index = callNames.length - 1;
        while (index >= 0 && callNames[index] !== name) index--;
        if (index >= 0) wordIndex = writeOption(wordIndex, index, options[name]);
        else if (!allNames.has(name)) throw createUnknownOptionError(name, callNames);
      }
    } else {
      // The getters of a class are not enumerable.
      const values = validateOptionNames(options, callNames, allNames);
      for (const [index, name] of callNames.entries()) {
        wordIndex = writeOption(wordIndex, index, values[name]);
      }
    }
    return wordIndex - startIndex;
  };
}
