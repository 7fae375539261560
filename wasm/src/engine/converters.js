// Gives embind a converter for each type that bindings/binding.hpp registered.
import { createOptionsWriter } from '../arguments/options.js';
import { createStepWriter } from '../arguments/step.js';
import { findTechniqueIndex } from '../arguments/techniques.js';

/**
 * @typedef {{toWireType(destructors: null, value: unknown): number}
 *   | {fromWireType(wireValue: number): unknown}} TypeConverter
 */

const STEP_TYPES = ['Hint', 'Solution', 'Step[]'];

/**
 * @param {import('./module.js').LoadedModule} loadedModule
 * @param {(board: unknown, readsEntries: boolean) => number} writeBoard
 * @param {ReadonlySet<string>} optionNames Of every call.
 * @param {boolean} keepsStepsEncoded Whether a result with steps is returned as a copy of its words.
 */
export function installConverters(loadedModule, writeBoard, optionNames, keepsStepsEncoded) {
  const { memory, decoder, description, convertedTypes } = loadedModule;
  const writeStep = createStepWriter(loadedModule);

  /** @param {number} address */
  function copyResultWords(address) {
    const wordCount = memory.words[description.addresses.resultWordCount >> 2];
    return memory.words.slice(address >> 2, (address >> 2) + wordCount);
  }

  /**
   * @type {Record<import('../../dist/names.js').Converter,
   *   (specs: import('./module.js').OptionSpec[], typeName: string) => TypeConverter>}
   */
  const factories = {
    result: (_, typeName) => ({
      fromWireType:
        keepsStepsEncoded && STEP_TYPES.includes(typeName)
          ? copyResultWords
          : (address) => decoder.decodeValue(address),
    }),
    board: () => ({ toWireType: (_, board) => writeBoard(board, true) }),
    givens: () => ({ toWireType: (_, board) => writeBoard(board, false) }),
    step: () => ({ toWireType: (_, step) => writeStep(step) }),
    technique: () => ({ toWireType: (_, id) => findTechniqueIndex(description.catalog, id) }),
    options(specs) {
      const writeOptions = createOptionsWriter(loadedModule, specs, optionNames);
      return { toWireType: (_, options) => (options === undefined ? 0 : writeOptions(options)) };
    },
  };

  for (const { id, name, converter, options } of description.types) {
    Object.assign(
      /** @type {object} */ (convertedTypes.get(id)),
      factories[converter](options, name),
    );
  }
}
