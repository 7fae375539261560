// The thread of `unstuck-sudoku/worker/lazy`. It starts without the text formats and the module's
// secondary part, and loads both when a call needs either.
import { assembleEngine } from '../engine/assemble.js';
import { downloadFile } from '../engine/compile.js';
import { createRequestHandler, serveRequests } from './request-handler.js';

/** @type {import('./request-handler.js').Assemble} */
async function assembleCompleteEngine(compiledModule, messages) {
  const secondaryUrl = new URL('../../dist/unstuck-secondary.wasm', import.meta.url);
  const [{ createFormatCalls }, secondaryModule] = await Promise.all([
    import('../formats/calls.js'),
    downloadFile(secondaryUrl).then((bytes) => WebAssembly.compile(bytes)),
  ]);
  return assembleEngine(compiledModule, messages, { createFormatCalls, secondaryModule });
}

serveRequests(createRequestHandler(assembleEngine, assembleCompleteEngine));
