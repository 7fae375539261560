import { createFormatCalls } from '../formats/calls.js';
import { assembleEngine } from './assemble.js';
import { compileModule, validateEngineOptions } from './compile.js';

/**
 * Creates an engine that runs on the calling thread.
 * @param {import('./compile.js').ReadWasm} readWasm
 * @param {unknown} options
 */
export async function createDirectEngine(readWasm, options) {
  const validatedOptions = validateEngineOptions(options);
  const compiledModule = await compileModule(readWasm, validatedOptions);
  const { engine } = await assembleEngine(compiledModule, validatedOptions.messages, {
    createFormatCalls,
  });
  return engine;
}
