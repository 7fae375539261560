// The thread's side: one response for each request. call-queue.js is the other side.
import { isSudokuError } from '../errors.js';

/**
 * @import {Request, Response} from './call-queue.js'
 * @typedef {{properties: object, methodNames: string[], optionNames: string[],
 *   decodingData: import('./result-decoder.js').DecodingData | undefined}} EngineSummary
 * @typedef {(compiledModule: WebAssembly.Module, messages: unknown) =>
 *   ReturnType<typeof import('../engine/assemble.js').assembleEngine>} Assemble
 */

/**
 * @param {Assemble} assemble
 * @param {Assemble} [assembleComplete] If the engine of `assemble` is partial: its replacement, once
 *   a call fails for lack of a part.
 * @returns {(request: Request) => Promise<Response>}
 */
export function createRequestHandler(assemble, assembleComplete) {
  /** @type {Record<string, (...args: unknown[]) => unknown>} */
  let methods;
  /** @type {Parameters<Assemble>} */
  let startArguments;
  let assembleReplacement = assembleComplete;

  /**
   * @param {Assemble} assembleEngine
   * @returns {Promise<EngineSummary>}
   */
  async function startEngine(assembleEngine) {
    const { engine, optionNames, decodingData } = await assembleEngine(...startArguments);
    // A reader is not plain data, so it cannot be sent.
    const { techniques, glossary, reader: _, ...calls } = engine;
    methods = /** @type {typeof methods} */ (calls);
    return {
      properties: { techniques, glossary },
      methodNames: Object.keys(calls),
      optionNames: [...optionNames],
      decodingData,
    };
  }

  /** @param {Request} request */
  async function runRequest({ method, args }) {
    if (method === 'start') {
      startArguments = /** @type {Parameters<Assemble>} */ (args);
      return startEngine(assemble);
    }
    try {
      return methods[method](...args);
    } catch (error) {
      if (isSudokuError(error) || !assembleReplacement) throw error;
    }
    // The call was cut short inside the module, whose memory cannot be trusted. So a failure from
    // here on must be a crash, which replaces the thread.
    await startEngine(assembleReplacement).catch((cause) => {
      throw new Error(`the rest of the engine could not be loaded: ${cause}`);
    });
    assembleReplacement = undefined;
    return methods[method](...args);
  }

  // An error loses its class and code in a message, so it is sent as plain fields.
  return async (request) => {
    try {
      return { value: await runRequest(request) };
    } catch (error) {
      if (isSudokuError(error)) return { code: error.code, message: error.message };
      return { crash: String(error) };
    }
  };
}

/**
 * Answers the messages of a Web Worker or a Node worker thread.
 * @param {(request: Request) => Promise<Response>} handleRequest
 */
export function serveRequests(handleRequest) {
  // A static import of a Node module would fail in browsers and their bundlers.
  const nodePort = globalThis.process?.getBuiltinModule?.('node:worker_threads').parentPort;
  const port = /** @type {MessagePort} */ (/** @type {unknown} */ (nodePort ?? globalThis));
  // WebKit runs a worker's script again when a chunk imports it. The first handler must stay.
  port.onmessage ??= async ({ data }) => port.postMessage(await handleRequest(data));
}
