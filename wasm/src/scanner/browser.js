// The scanner's entry in browsers, workers and bundlers.
import { downloadWasm } from '../engine/compile.js';
import { loadScanner } from './create.js';

export { SudokuError } from '../errors.js';

/** @type {typeof import('./index.js').createScanner} */
export const createScanner = (options) => loadScanner(downloadWasm, options);
