// Worker threads that run the jobs of one command. Each starts when the others are all busy.
import { Worker } from 'node:worker_threads';
import { EXIT_ERROR } from './output.js';

/**
 * @typedef {ReturnType<typeof import('./batch.js').runTimedJob>} TimedResult
 * @typedef {{job: unknown} & PromiseWithResolvers<TimedResult>} Request
 */

export class ThreadPool {
  /** Whether a worker has loaded the engine. */
  isReady = false;
  #invocation;
  #maxThreadCount;
  #maxRequestsPerWorker;
  /** @type {{worker: Worker, requests: Request[]}[]} */
  #threads = [];
  /** @type {Request[]} */
  #queue = [];

  /**
   * @param {import('./arguments.js').Invocation} invocation
   * @param {number} maxThreadCount
   * @param {number} maxRequestsPerWorker Further requests keep a worker busy while the main thread
   *   is, but may wait behind a slow first one.
   */
  constructor(invocation, maxThreadCount, maxRequestsPerWorker) {
    this.#invocation = invocation;
    this.#maxThreadCount = maxThreadCount;
    this.#maxRequestsPerWorker = maxRequestsPerWorker;
  }

  /** Whether another job would have to wait in the queue. */
  get isSaturated() {
    const requestCount = this.#threads.reduce((sum, { requests }) => sum + requests.length, 0);
    return requestCount >= this.#maxThreadCount * this.#maxRequestsPerWorker;
  }

  startFirstThread() {
    if (this.#threads.length === 0) this.#startThread();
  }

  /** @param {unknown} job */
  runJob(job) {
    /** @type {Request} */
    const request = { job, ...Promise.withResolvers() };
    this.#queue.push(request);
    const areAllBusy = this.#threads.every(({ requests }) => requests.length > 0);
    if (areAllBusy && this.#threads.length < this.#maxThreadCount) this.#startThread();
    this.#dispatchRequest();
    return request.promise;
  }

  async terminateWorkers() {
    await Promise.all(this.#threads.map(({ worker }) => worker.terminate()));
  }

  #startThread() {
    const workerData = this.#invocation;
    const worker = new Worker(new URL('./worker-thread.js', import.meta.url), { workerData });
    /** @type {Request[]} */
    const requests = [];
    this.#threads.push({ worker, requests });
    worker.on('message', (/** @type {TimedResult | 'ready'} */ result) => {
      this.isReady = true;
      if (result === 'ready') return;
      requests.shift()?.resolve(result);
      this.#dispatchRequest();
    });
    worker.on('error', (error) => {
      console.error(error);
      process.exit(EXIT_ERROR);
    });
  }

  #dispatchRequest() {
    const { worker, requests } = this.#threads.reduce((best, thread) =>
      thread.requests.length < best.requests.length ? thread : best,
    );
    const request = requests.length < this.#maxRequestsPerWorker && this.#queue.shift();
    if (!request) return;
    requests.push(request);
    worker.postMessage(request.job);
  }
}
