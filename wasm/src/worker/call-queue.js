// Sends calls to a thread one at a time. Pending calls stay on this side, so the thread can be
// terminated at any moment, which is the only way to stop running wasm, and none of them is lost.
import { SudokuError } from '../errors.js';

/**
 * @typedef {{method: string, args: unknown[]}} Request
 * @typedef {{value: unknown} | {code: import('../types.js').ErrorCode, message: string}
 *   | {crash: string}} Response
 * @typedef {{request: Request, resolve(value: unknown): void, reject(reason: unknown): void}} Call
 * @typedef {object} Thread
 * @property {(request: Request) => void} postRequest
 * @property {() => void} terminate
 * @property {() => void} [unref] Lets the process exit, until the next `postRequest`.
 */

// Most calls end sooner than a new thread could start, so a cancelled one gets this long to do so.
const CANCEL_TIMEOUT_MS = 30;

const createTerminatedError = () =>
  new SudokuError('engine-unavailable', 'The worker was terminated');

export class CallQueue {
  /** @type {Set<Call>} */
  #pendingCalls = new Set();
  // A Set's iterator sees later changes, so this one walks the whole queue in linear time.
  #pendingIterator = this.#pendingCalls.values();
  /** @type {Map<AbortSignal, Set<Call>>} One listener serves all the calls that share a signal. */
  #callsBySignal = new Map();
  /** @type {Call | undefined} */
  #runningCall;
  /** @type {Thread | undefined} */
  #thread;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #cancelTimer;
  #isClosed = false;
  #startThread;
  /** @type {Request} Set before `ready` resolves, and so before any other call. */
  #startRequest = { method: '', args: [] };

  /**
   * @param {(handleResponse: (response: Response) => void) => Thread} startThread
   * @param {Promise<Request>} startRequest The first request to each new thread.
   */
  constructor(startThread, startRequest) {
    this.#startThread = startThread;
    try {
      // The thread loads its script while the module is downloaded.
      this.#thread = this.#createThread();
    } catch {
      // `#sendCall` tries again, and reports the error.
    }
    /** @type {Promise<unknown>} The first thread's result of `startRequest`. */
    this.ready = startRequest.then((request) => {
      this.#startRequest = request;
      return new Promise((resolve, reject) => this.#sendCall({ request, resolve, reject }));
    });
  }

  /**
   * @param {Request} request
   * @param {AbortSignal} [signal]
   * @returns {Promise<unknown>}
   */
  enqueueCall(request, signal) {
    let unsubscribe = () => {};
    return new Promise((resolve, reject) => {
      if (this.#isClosed) throw createTerminatedError();
      signal?.throwIfAborted();
      const call = { request, resolve, reject };
      if (signal) unsubscribe = this.#subscribeToSignal(signal, call);
      this.#pendingCalls.add(call);
      this.#sendNextCall();
    }).finally(() => unsubscribe());
  }

  close() {
    this.#isClosed = true;
    const error = createTerminatedError();
    this.#runningCall?.reject(error);
    this.#rejectPendingCalls(error);
  }

  /**
   * @param {AbortSignal} signal
   * @param {Call} call
   */
  #subscribeToSignal(signal, call) {
    const calls = this.#callsBySignal.get(signal) ?? new Set();
    this.#callsBySignal.set(signal, calls.add(call));
    signal.addEventListener('abort', this.#handleAbort);
    return () => {
      calls.delete(call);
      if (calls.size > 0) return;
      this.#callsBySignal.delete(signal);
      signal.removeEventListener('abort', this.#handleAbort);
    };
  }

  /** @param {Event} event */
  #handleAbort = (event) => {
    const signal = /** @type {AbortSignal} */ (event.target);
    for (const call of this.#callsBySignal.get(signal) ?? []) {
      call.reject(signal.reason);
      this.#pendingCalls.delete(call);
      if (call !== this.#runningCall) continue;
      const stopCall = () => this.#handleResponse({ crash: 'cancelled' });
      this.#cancelTimer = setTimeout(stopCall, CANCEL_TIMEOUT_MS);
    }
  };

  #sendNextCall() {
    if (this.#runningCall) return;
    if (this.#pendingCalls.size === 0) this.#thread?.unref?.();
    else if (this.#thread) this.#sendCall(/** @type {Call} */ (this.#pendingIterator.next().value));
    else {
      // A thread that cannot start fails every pending call. The next call tries again.
      const reject = this.#rejectPendingCalls.bind(this);
      this.#sendCall({ request: this.#startRequest, resolve() {}, reject });
    }
  }

  /** @param {Call} call */
  #sendCall(call) {
    this.#pendingCalls.delete(call);
    this.#runningCall = call;
    try {
      this.#thread ??= this.#createThread();
      this.#thread.postRequest(call.request);
    } catch (cause) {
      const advice = this.#thread
        ? ''
        : '. If a bundler moved its script, set the option workerUrl';
      this.#handleResponse({ crash: `${cause}${advice}` });
    }
  }

  #createThread() {
    /** @type {Thread} */
    const thread = this.#startThread((response) => {
      if (thread === this.#thread) this.#handleResponse(response);
    });
    return thread;
  }

  /** @param {Response} response */
  #handleResponse(response) {
    const call = this.#runningCall;
    this.#runningCall = undefined;
    clearTimeout(this.#cancelTimer);
    if ('value' in response) call?.resolve(response.value);
    else if ('code' in response) call?.reject(new SudokuError(response.code, response.message));
    else {
      // After a trap, the module's memory cannot be trusted.
      this.#terminateThread();
      call?.reject(new SudokuError('engine-unavailable', `The worker failed: ${response.crash}`));
    }
    this.#sendNextCall();
  }

  #terminateThread() {
    clearTimeout(this.#cancelTimer);
    this.#thread?.terminate();
    this.#thread = undefined;
  }

  /** @param {unknown} error */
  #rejectPendingCalls(error) {
    this.#terminateThread();
    for (const call of this.#pendingCalls) call.reject(error);
    this.#pendingCalls.clear();
  }
}
