// `unstuck-sudoku/worker` in Node.
import { Worker } from 'node:worker_threads';
import { readWasm } from '../engine/read-node.js';
import { connectEngine } from './connect.js';
import { createResultDecoder } from './result-decoder.js';

export { SudokuError } from '../errors.js';

/** @type {import('./connect.js').StartThread} */
function startThread(handleResponse, url) {
  // The default is thread.js as one bundle, which Node loads in half the time.
  // A thread would inherit the process's flags, and refuses some, such as --input-type.
  const worker = url
    ? new Worker(url, { execArgv: [] })
    : new Worker(new URL('../../dist/thread.js', import.meta.url), { execArgv: [] });
  worker.on('message', handleResponse);
  worker.on('error', (error) => handleResponse({ crash: String(error) }));
  worker.on('exit', (status) => handleResponse({ crash: `it exited with status ${status}` }));
  return {
    postRequest(request) {
      worker.ref();
      worker.postMessage(request);
    },
    unref: () => worker.unref(),
    terminate: () => worker.terminate(),
  };
}

/** @type {typeof import('./index.js').createEngine} */
export const createEngine = (options) =>
  connectEngine({ readWasm, startThread, createResultDecoder }, options);
