/** The error for bad input. The engine keeps working after one. */
export class SudokuError extends Error {
  /**
   * @param {import('./types.js').ErrorCode} code
   * @param {string} message
   * @param {ErrorOptions} [options]
   */
  constructor(code, message, options) {
    super(message, options);
    this.name = /** @type {const} */ ('SudokuError');
    this.code = code;
  }
}

/**
 * Unlike `instanceof`, this holds across the two copies of the class that WebKit can make in a worker.
 * @param {unknown} error
 * @returns {error is SudokuError}
 */
export const isSudokuError = (error) => error instanceof Error && error.name === 'SudokuError';

/**
 * Describes a rejected value briefly, for an error message.
 * @param {unknown} value
 */
export function describeValue(value) {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 40));
  if (Array.isArray(value)) return `an array of ${value.length}`;
  if (typeof value === 'function') return 'a function';
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}
