// Copies a call's arguments to plain data at the time of the call. `structuredClone` alone would
// refuse the proxies in which frameworks keep state, and would drop the getters of a class.
import { findMisnamedField } from '../arguments/misnamed-field.js';
import { STEP_FIELDS } from '../arguments/step.js';
import { isRecord } from '../arguments/validation.js';
import { SudokuError } from '../errors.js';

const POSITION_FIELDS = ['givens', 'placed', 'marks'];

/**
 * Lists the fields of `record` that the engine would read.
 * @param {Record<string, unknown>} record
 * @param {readonly string[]} optionNames
 * @returns {Iterable<string>}
 */
function listFields(record, optionNames) {
  if ('givens' in record) {
    const misnamedField = findMisnamedField(record);
    return misnamedField ? [...POSITION_FIELDS, misnamedField.name] : POSITION_FIELDS;
  }
  if ('placements' in record) return STEP_FIELDS;
  const fields = new Set(['cell', 'digit', ...optionNames].filter((name) => name in record));
  for (const name in record) fields.add(name);
  return fields;
}

/**
 * @param {unknown} value
 * @param {readonly string[]} optionNames
 * @returns {unknown}
 */
function copyValue(value, optionNames) {
  if (Array.isArray(value)) return Array.from(value, (item) => copyValue(item, optionNames));
  if (typeof value === 'function' || typeof value === 'symbol') {
    throw new TypeError(`a ${typeof value} cannot be sent to a worker`);
  }
  if (!isRecord(value)) return value;
  const fields = [...listFields(value, optionNames)].filter((name) => name !== 'signal');
  return Object.fromEntries(fields.map((name) => [name, copyValue(value[name], optionNames)]));
}

/**
 * Leaves out fields named `signal`.
 * @param {unknown[]} args
 * @param {readonly string[]} optionNames The options of every call.
 */
export function snapshotArguments(args, optionNames) {
  try {
    return args.map((value) => copyValue(value, optionNames));
  } catch (cause) {
    throw new SudokuError('invalid-option', `arguments must be plain data. ${cause}`, { cause });
  }
}
