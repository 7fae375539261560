// `unstuck-sudoku/worker/lazy` in browsers and bundlers.
import { downloadFile } from '../engine/compile.js';
import { SudokuError } from '../errors.js';
import { connectEngine } from './connect.js';
import { createThreadStarter } from './web-worker.js';

export { SudokuError };

const startThread = createThreadStarter(
  () => new Worker(new URL('./lazy-thread.js', import.meta.url), { type: 'module' }),
);

async function readPrimaryPart() {
  const url = new URL('../../dist/unstuck-primary.wasm', import.meta.url);
  return downloadFile(url).catch((cause) => {
    throw new SudokuError('engine-unavailable', `Could not read ${url}: ${cause}`, { cause });
  });
}

/** @type {typeof import('./lazy-entry.js').createEngine} */
export const createEngine = (options) =>
  connectEngine(
    { readWasm: readPrimaryPart, startThread, supportedOptions: ['messages'] },
    options,
  );
