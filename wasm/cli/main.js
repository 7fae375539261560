#!/usr/bin/env node
// The command line. SIGINT has no handler, so Ctrl-C stops the process even during an engine call.
import { readFileSync } from 'node:fs';
import { SudokuError } from '../src/errors.js';
import { HELP_TEXT, parseArguments, UsageError } from './arguments.js';
import { createCommand } from './commands/index.js';
import { createCliEngine } from './engine.js';
import { Input } from './input.js';
import { EXIT_ERROR, EXIT_FAULTY_PUZZLE, Output } from './output.js';
import { CommandError, Runner } from './runner.js';

/** @import {Invocation} from './arguments.js' */

const GENERATE_TASKS_PER_CALL = 4096;

/**
 * Adds a task for each entry of each input. Returns false if an input could not be read.
 * @param {import('../src/types.js').Engine} engine
 * @param {Invocation} invocation
 * @param {Runner} runner
 * @param {Output} output
 */
async function addInputTasks(engine, { commandName, operands }, runner, output) {
  let isReadable = true;
  for (const operand of operands.length > 0 ? operands : ['-']) {
    const input = new Input(operand);
    const { file } = input;
    for await (const entries of input.readEntries(engine, commandName !== 'check')) {
      const tasks = entries.map((entry) => ({ file, entry }));
      await runner.addTasks(tasks, () => input.fraction);
    }
    if (!input.errorMessage) continue;
    await runner.waitUntilIdle();
    output.reportError(input.errorMessage);
    isReadable = false;
  }
  return isReadable;
}

/**
 * Adds a task for each index below `count`.
 * @param {number} count
 * @param {Runner} runner
 */
async function addGenerateTasks(count, runner) {
  for (let start = 0; start < count; start += GENERATE_TASKS_PER_CALL) {
    const length = Math.min(GENERATE_TASKS_PER_CALL, count - start);
    const indices = Array.from({ length }, (_, offset) => start + offset);
    await runner.addTasks(indices, () => runner.printedTaskCount / count);
  }
}

/**
 * Returns the exit status.
 * @param {Invocation} invocation
 * @param {Output} output
 */
async function runCommand(invocation, output) {
  const { commandName, options } = invocation;
  // Every thread must derive its seeds from the same one.
  if (commandName === 'generate') options.seed ??= String(Math.floor(Math.random() * 2 ** 47));
  const engine = await createCliEngine();
  const command = createCommand(engine, invocation);
  const runner = new Runner(command, invocation, output);
  let isReadable = true;
  try {
    output.appendText(command.header ?? '');
    if (commandName === 'generate') await addGenerateTasks(Number(options.count ?? 1), runner);
    else isReadable = await addInputTasks(engine, invocation, runner, output);
    await runner.waitUntilIdle();
  } finally {
    await runner.terminateWorkers();
  }
  const hasLateFault = await command.printSummary?.(runner.counts, output);
  if (!isReadable) return EXIT_ERROR;
  return runner.hasFault || hasLateFault ? EXIT_FAULTY_PUZZLE : 0;
}

function readVersion() {
  return JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8')).version;
}

const output = new Output();
try {
  const invocation = parseArguments(process.argv.slice(2));
  const { help, version } = invocation.options;
  if (help || version) console.log(help ? HELP_TEXT : readVersion());
  else process.exitCode = await runCommand(invocation, output);
  output.hideProgress();
  await output.flushText();
} catch (error) {
  const isExpected = [UsageError, SudokuError, CommandError].some((type) => error instanceof type);
  if (isExpected) output.reportError(/** @type {Error} */ (error).message);
  else console.error(error);
  if (error instanceof UsageError) console.error('See unstuck-sudoku --help.');
  process.exitCode = EXIT_ERROR;
}
