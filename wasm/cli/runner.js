// Runs a command's tasks and prints their results in input order. A long run moves to worker threads.
import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { addCount, runTimedJob } from './batch.js';
import { ThreadPool } from './thread-pool.js';

/** After this much work a worker is started. The main thread continues until it is ready. */
const MAX_SERIAL_DURATION_MS = 25;
const BATCH_DURATION_MS = 20;
const MAX_BATCH_SIZE = 1024;
// These let the other threads work ahead while one has a slow puzzle, in bounded memory.
const MAX_PENDING_BATCHES_PER_THREAD = 32;
const MAX_PENDING_TASKS_PER_THREAD = 4 * MAX_BATCH_SIZE;

/** The command cannot continue. Its message is for the user. */
export class CommandError extends Error {}

export class Runner {
  hasFault = false;
  /** @type {Map<string, number>} By summary category. */
  counts = new Map();
  printedTaskCount = 0;
  #addedTaskCount = 0;
  #command;
  #output;
  #threadCount;
  #isThreadCountExplicit;
  #pool;
  #durationMs = 0;
  #batchSize = 1;
  /** @type {Promise<void>[]} Each resolves when a batch and those before it have been printed. */
  #pendingBatches = [];
  /** @type {string | undefined} */
  #errorMessage;

  /**
   * @param {import('./commands/index.js').Command} command
   * @param {import('./arguments.js').Invocation} invocation
   * @param {import('./output.js').Output} output
   */
  constructor(command, invocation, output) {
    const { threads } = invocation.options;
    this.#command = command;
    this.#output = output;
    this.#threadCount = Number(threads ?? availableParallelism());
    this.#isThreadCountExplicit = threads !== undefined;
    const workerCount = this.#threadCount - (command.sharesMainThread ? 1 : 0);
    this.#pool = new ThreadPool(invocation, workerCount, command.sharesMainThread ? 4 : 2);
  }

  /**
   * Resolves when more tasks may be added, which may be before these are done.
   * @param {unknown[]} tasks
   * @param {() => number} getFraction The part of the work that is done, or NaN.
   */
  async addTasks(tasks, getFraction) {
    for (let start = 0; start < tasks.length;) {
      const batch = tasks.slice(start, start + this.#batchSize);
      const job = this.#command.createJob(batch);
      start += batch.length;
      this.#addedTaskCount += batch.length;
      const results = Promise.all([this.#runJob(job), this.#pendingBatches.at(-1)]);
      this.#pendingBatches.push(
        results.then(([result]) => this.#printBatch(result, batch, getFraction())),
      );
      // The event loop delivers the workers' messages.
      await setImmediate();
      while (this.#isBacklogFull()) await this.#pendingBatches.shift();
      if (this.#errorMessage) throw new CommandError(this.#errorMessage);
    }
  }

  /** Resolves when every result has been printed. */
  async waitUntilIdle() {
    await this.#pendingBatches.at(-1);
    if (this.#errorMessage) throw new CommandError(this.#errorMessage);
  }

  terminateWorkers() {
    return this.#pool.terminateWorkers();
  }

  /** @param {unknown} job */
  #runJob(job) {
    const pool = this.#pool;
    if (this.#threadCount > 1) {
      if (this.#durationMs > MAX_SERIAL_DURATION_MS) pool.startFirstThread();
      const isPoolUsable = pool.isReady || (this.#isThreadCountExplicit && this.#durationMs > 0);
      if (isPoolUsable && !(this.#command.sharesMainThread && pool.isSaturated)) {
        return pool.runJob(job);
      }
    }
    return runTimedJob(this.#command, job);
  }

  #isBacklogFull() {
    const pendingTaskCount = this.#addedTaskCount - this.printedTaskCount;
    return (
      this.#pendingBatches.length > MAX_PENDING_BATCHES_PER_THREAD * this.#threadCount ||
      pendingTaskCount > MAX_PENDING_TASKS_PER_THREAD * this.#threadCount
    );
  }

  /**
   * @param {import('./thread-pool.js').TimedResult} timedResult
   * @param {unknown[]} tasks
   * @param {number} fraction
   */
  async #printBatch({ result, durationMs }, tasks, fraction) {
    this.printedTaskCount += tasks.length;
    if (this.#errorMessage) return;
    const { text, hasFault, counts, errorMessage } = this.#command.finishJob(result, tasks);
    this.#errorMessage = errorMessage;
    this.hasFault ||= hasFault;
    for (const [category, count] of counts) addCount(this.counts, category, count);
    this.#durationMs += durationMs;
    const idealSize = Math.floor((BATCH_DURATION_MS * tasks.length) / durationMs);
    this.#batchSize = Math.max(1, Math.min(idealSize, 4 * this.#batchSize, MAX_BATCH_SIZE));
    this.#output.appendText(text);
    await this.#output.flushText();
    this.#output.showProgress(this.printedTaskCount, fraction);
  }
}
