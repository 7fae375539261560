// Instantiates the compiled module, and reads its description of itself.
import { Decoder } from './decoder.js';
import { ModuleMemory } from './memory.js';

/**
 * @import * as Names from '../../dist/names.js'
 * @import {Technique} from '../types.js'
 */

/**
 * The enumerators' names by value, for each `bindEnumeration` that JavaScript reads.
 * @typedef {{ArgumentKind: Names.ArgumentKind[], Family: Names.Family[],
 *   ItemKind: Names.ItemKind[], Role: Names.Role[]} & Record<string, string[]>} Enumerations
 */
/**
 * An `OptionSpec` of bindings/options.hpp.
 * @typedef {{id: number, name: string, type: Names.OptionType, minimum: number, maximum: number,
 *   choices: string[]}} OptionSpec
 */
/**
 * What `describeModule` of bindings/binding.cpp returns.
 * @typedef {object} ModuleDescription
 * @property {{id: number, name: string, converter: Names.Converter, options: OptionSpec[]}[]} types
 * @property {string[]} callSignatures
 * @property {Enumerations} enumerations
 * @property {Omit<Technique, 'name' | 'summary'>[]} catalog
 * @property {Record<'line' | 'givens' | 'placed' | 'marks' | 'placements' | 'eliminations'
 *   | 'options' | 'resultWordCount', number>} addresses
 */
/** @typedef {Awaited<ReturnType<typeof loadModule>>} LoadedModule */

/** @returns {never} */
export function throwMissingPart() {
  throw new Error('this call needs a part of the engine that is not loaded');
}

/** What a primary part imports for each function of the secondary. */
const PLACEHOLDERS = new Proxy({}, { get: () => throwMissingPart });

/**
 * @param {typeof import('../../dist/unstuck.js').default} createModule Emscripten's factory.
 * @param {WebAssembly.Module} compiledModule
 * @param {WebAssembly.Module} [secondaryModule] The rest of `compiledModule`, if that is a primary
 *   part. See scripts/lib/split-module.js.
 */
export async function loadModule(createModule, compiledModule, secondaryModule) {
  /** @type {Map<number, object>} embind's type objects by id. See bindings/embind-library.js. */
  const convertedTypes = new Map();
  /** @type {WebAssembly.Exports} */
  let wasmExports = {};
  /** @type {import('../../dist/unstuck.js').MainModule} */
  const module = await new Promise((resolve, reject) => {
    /**
     * Emscripten has no callback for a failed instantiation, so this rejects the outer promise.
     * @param {WebAssembly.Imports} imports
     * @param {(instance: WebAssembly.Instance) => void} receiveInstance
     */
    function instantiateWasm(imports, receiveInstance) {
      WebAssembly.instantiate(compiledModule, { ...imports, placeholder: PLACEHOLDERS })
        .then(async (instance) => {
          wasmExports = instance.exports;
          // This replaces the placeholders in the function table, before embind reads it.
          if (secondaryModule)
            await WebAssembly.instantiate(secondaryModule, { primary: wasmExports });
          receiveInstance(instance);
        })
        .catch(reject);
    }
    createModule({ convertedTypes, instantiateWasm }).then(resolve, reject);
  });
  // The optimiser minifies the names of exports.
  const [wasmMemory] = Object.values(wasmExports).filter(
    (value) => value instanceof WebAssembly.Memory,
  );
  const memory = new ModuleMemory(wasmMemory);
  const decoder = new Decoder(memory);
  decoder.seekAddress(module._describeModule());
  decoder.setValueTypes(decoder.readLiterals());
  const description = /** @type {ModuleDescription} */ (decoder.readValue());
  return { module, memory, decoder, description, convertedTypes, wasmExports };
}
