// `unstuck-sudoku/worker` in browsers and bundlers.
import { readWasm } from '../engine/read-browser.js';
import { connectEngine } from './connect.js';
import { createResultDecoder } from './result-decoder.js';
import { createThreadStarter } from './web-worker.js';

export { SudokuError } from '../errors.js';

const startThread = createThreadStarter(
  () => new Worker(new URL('./thread.js', import.meta.url), { type: 'module' }),
);

/** @type {typeof import('./index.js').createEngine} */
export const createEngine = (options) =>
  connectEngine({ readWasm, startThread, createResultDecoder }, options);
