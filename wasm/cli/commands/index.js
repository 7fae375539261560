// The commands. A task is one puzzle to read or to generate.
import { createCheckCommand } from './check.js';
import { createGenerateCommand } from './generate.js';
import { createHintCommand } from './hint.js';
import { createRateCommand } from './rate.js';
import { createSolveCommand } from './solve.js';

/**
 * @import {Invocation, Options} from '../arguments.js'
 * @import {BatchResult} from '../batch.js'
 * @import {CliEngine} from '../engine.js'
 * @import {Output} from '../output.js'
 */

/**
 * A batch of tasks passes through three stages. Only `runJob` may run on a worker thread.
 * @typedef {object} Command
 * @property {string} [header] Printed before the first result.
 * @property {boolean} [sharesMainThread] Whether the main thread counts as one of the threads, and
 *   runs a job when the workers are saturated. No job may be slow, or the workers would idle.
 * @property {(tasks: unknown[]) => unknown} createJob
 * @property {(job: unknown) => unknown} runJob
 * @property {(result: unknown, tasks: unknown[]) => BatchResult} finishJob Called in input order.
 * @property {(counts: Map<string, number>, output: Output) => Promise<boolean>} [printSummary]
 *   Resolves to whether it reported a further fault.
 */

/** @type {Record<string, (engine: CliEngine, options: Options) => Command>} */
const COMMAND_FACTORIES = {
  check: createCheckCommand,
  hint: createHintCommand,
  solve: createSolveCommand,
  rate: createRateCommand,
  generate: createGenerateCommand,
};

/**
 * @param {CliEngine} engine
 * @param {Invocation} invocation
 */
export const createCommand = (engine, { commandName, options }) =>
  COMMAND_FACTORIES[commandName](engine, options);
