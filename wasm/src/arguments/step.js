// Validates the result of a step, and writes it for bindings/arguments.hpp.
import { addDigits, clearDigitSets } from './digit-sets.js';
import { createArgumentError, isRecord, validateInteger } from './validation.js';

export const STEP_FIELDS = /** @type {const} */ (['placements', 'eliminations']);

/**
 * @param {import('../engine/module.js').LoadedModule} loadedModule
 * @returns {(step: unknown) => number} Returns embind's wire value, which is unused.
 */
export function createStepWriter({ memory, description: { addresses } }) {
  return (step) => {
    if (!isRecord(step)) throw createArgumentError('a step', 'an object', step, 'invalid-step');
    for (const field of STEP_FIELDS) {
      const candidates = step[field];
      if (!Array.isArray(candidates)) {
        throw createArgumentError(field, 'an array', candidates, 'invalid-step');
      }
      clearDigitSets(memory.bytes, addresses[field]);
      for (const candidate of candidates) {
        const cell = validateInteger(`a cell in ${field}`, candidate?.cell, 0, 80, 'invalid-step');
        const digit = validateInteger(`a digit in ${field}`, candidate.digit, 1, 9, 'invalid-step');
        addDigits(memory.bytes, addresses[field], cell, 1 << (digit - 1));
      }
    }
    return 0;
  };
}
