// Exposes the methods of an engine on another thread as promises.
import { createArgumentError, isRecord } from '../arguments/validation.js';
import { compileModule, validateEngineOptions } from '../engine/compile.js';
import { CallQueue } from './call-queue.js';
import { snapshotArguments } from './snapshot.js';

/**
 * @import {Response, Thread} from './call-queue.js'
 * @typedef {(handleResponse: (response: Response) => void, url?: string | URL) => Thread} StartThread
 */

/**
 * Copies the arguments without the signal, which is the last argument or a field of it.
 * @param {unknown[]} args
 * @param {readonly string[]} optionNames
 * @returns {{args: unknown[], signal?: AbortSignal}}
 */
function prepareArguments(args, optionNames) {
  const lastIndex = args.findLastIndex((argument) => argument !== undefined);
  const last =
    args[lastIndex] instanceof AbortSignal ? { signal: args[lastIndex] } : args[lastIndex];
  if (!isRecord(last) || !('signal' in last)) return { args: snapshotArguments(args, optionNames) };
  const { signal } = last;
  if (signal != null && !(signal instanceof AbortSignal)) {
    throw createArgumentError('signal', 'an AbortSignal', signal);
  }
  const copies = snapshotArguments([...args.slice(0, lastIndex), last], optionNames);
  // An argument that held only the signal may stand where the call expects no object.
  if (Object.keys(/** @type {object} */ (copies[lastIndex])).length === 0) copies.pop();
  return { args: copies, signal: signal ?? undefined };
}

/**
 * @param {object} platform
 * @param {import('../engine/compile.js').ReadWasm} platform.readWasm
 * @param {StartThread} platform.startThread
 * @param {typeof import('./result-decoder.js').createResultDecoder} [platform.createResultDecoder]
 *   Needed if the thread keeps steps encoded.
 * @param {readonly string[]} [platform.supportedOptions] All by default.
 * @param {unknown} options
 */
export async function connectEngine(platform, options) {
  const { readWasm, startThread, createResultDecoder, supportedOptions } = platform;
  const validatedOptions = validateEngineOptions(options, supportedOptions);
  const [messages] = snapshotArguments([validatedOptions.messages], []);
  // Compiled once on this side, so that a new thread neither downloads nor compiles it again.
  const queue = new CallQueue(
    (handleResponse) => startThread(handleResponse, validatedOptions.workerUrl),
    compileModule(readWasm, validatedOptions).then((compiledModule) => ({
      method: 'start',
      args: [compiledModule, messages],
    })),
  );
  const { properties, methodNames, optionNames, decodingData } =
    /** @type {import('./request-handler.js').EngineSummary} */ (
      await queue.ready.catch((error) => {
        queue.close();
        throw error;
      })
    );

  const decodeResult = decodingData && createResultDecoder?.(decodingData);
  /** @type {Record<string, unknown>} */
  const engine = { ...properties, terminate: () => queue.close() };
  for (const method of methodNames) {
    engine[method] = async (/** @type {unknown[]} */ ...callArguments) => {
      const { args, signal } = prepareArguments(callArguments, optionNames);
      const result = await queue.enqueueCall({ method, args }, signal);
      return decodeResult && result instanceof Int32Array ? decodeResult(result) : result;
    };
  }
  return /** @type {import('./index.js').WorkerEngine} */ (engine);
}
