// Builds the engine: the module's own calls, the catalog, the glossary and the text formats.
import createModule from '../../dist/unstuck.js';
import english from '../../messages/en.js';
import { createBoardWriter } from '../arguments/board.js';
import { listOptionNames } from '../arguments/options.js';
import { SudokuError } from '../errors.js';
import { MessageFormatter } from '../messages/formatter.js';
import { validateMessages } from '../messages/validation.js';
import { installConverters } from './converters.js';
import { createMessageReaders } from './frame-decoder.js';
import { loadModule, throwMissingPart } from './module.js';

/**
 * @import {MainModule} from '../../dist/unstuck.js'
 * @import {Engine} from '../types.js'
 * @import {FormatMessage} from '../messages/formatter.js'
 */

/**
 * What the calls that are written in JavaScript build on.
 * @typedef {object} Context
 * @property {MainModule} module
 * @property {import('./memory.js').ModuleMemory} memory
 * @property {import('./module.js').Enumerations} enumerations
 * @property {FormatMessage} formatMessage
 */

const MISSING_FORMAT_CALLS = {
  format: throwMissingPart,
  parse: throwMissingPart,
  parseEntries: throwMissingPart,
  reader: throwMissingPart,
};

/**
 * @param {import('./module.js').ModuleDescription['catalog']} catalog
 * @param {FormatMessage} formatMessage
 * @returns {Engine['techniques']}
 */
function createTechniques(catalog, formatMessage) {
  const techniques = catalog.map(({ id, ...fields }) => {
    const [name, summary] = [formatMessage(`name.${id}`), formatMessage(`summary.${id}`)];
    return Object.freeze({ id, name, ...fields, summary });
  });
  return Object.freeze(techniques);
}

/**
 * @param {FormatMessage} formatMessage
 * @returns {Engine['glossary']}
 */
function createGlossary(formatMessage) {
  const entries = Object.keys(english)
    .filter((key) => key.startsWith('term.'))
    .map((key) => {
      const term = key.slice('term.'.length);
      const [name, definition] = [formatMessage(key), formatMessage(`definition.${term}`)];
      return [term, Object.freeze({ name, definition })];
    });
  return Object.freeze(Object.fromEntries(entries));
}

/**
 * Selects the functions that were bound with `bindCall`.
 * @param {import('./module.js').LoadedModule} loadedModule
 */
function getModuleCalls({ module, description }) {
  const entries = description.callSignatures.map((signature) => {
    const name = /** @type {keyof MainModule} */ (signature.split('(')[0]);
    return [name, module[name]];
  });
  return /** @type {Pick<MainModule, keyof MainModule & keyof Engine>} */ (
    Object.fromEntries(entries)
  );
}

/**
 * @param {WebAssembly.Module} compiledModule
 * @param {unknown} messages
 * @param {object} [options] A call that needs `createFormatCalls` or `secondaryModule` throws
 *   without it, and the error is not a SudokuError.
 * @param {typeof import('../formats/calls.js').createFormatCalls} [options.createFormatCalls]
 * @param {WebAssembly.Module} [options.secondaryModule]
 * @param {boolean} [options.keepsStepsEncoded] For worker/result-decoder.js.
 * @returns {Promise<{engine: Engine, optionNames: Set<string>, wasmExports: WebAssembly.Exports,
 *   decodingData?: import('../worker/result-decoder.js').DecodingData}>}
 */
export async function assembleEngine(compiledModule, messages, options = {}) {
  const { createFormatCalls, secondaryModule, keepsStepsEncoded = false } = options;
  const translation = validateMessages(english, messages);
  const formatter = new MessageFormatter(english, translation);
  const { formatMessage } = formatter;
  const loadedModule = await loadModule(createModule, compiledModule, secondaryModule).catch(
    (cause) => {
      const advice =
        'The WebAssembly module must be the unstuck.wasm of this version of the package';
      const message = `The engine could not start: ${cause}. ${advice}, and memory must be available.`;
      throw new SudokuError('engine-unavailable', message, { cause });
    },
  );
  const { module, memory, decoder, description } = loadedModule;
  const { enumerations } = description;

  const techniques = createTechniques(description.catalog, formatMessage);
  const optionNames = listOptionNames(description);
  const writeBoard = createBoardWriter(loadedModule, (text) => engine.parse(text), formatMessage);
  decoder.addReaders(createMessageReaders(formatter, decoder, enumerations, techniques));
  installConverters(loadedModule, writeBoard, optionNames, keepsStepsEncoded);

  /** @type {Context} */
  const context = { module, memory, enumerations, formatMessage };
  /** @type {Engine} */
  const engine = {
    techniques,
    glossary: createGlossary(formatMessage),
    ...getModuleCalls(loadedModule),
    ...(createFormatCalls?.(context) ?? MISSING_FORMAT_CALLS),
  };
  const assembled = { engine, optionNames, wasmExports: loadedModule.wasmExports };
  if (!keepsStepsEncoded) return assembled;
  // The linker puts constants before variables.
  const staticBytes = memory.bytes.slice(0, description.addresses.resultWordCount);
  return {
    ...assembled,
    decodingData: { staticBytes, enumerations, techniques, messages: [english, translation] },
  };
}
