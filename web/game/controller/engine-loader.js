// Starts the engine in a worker on first use.
import { createEngine } from 'unstuck-sudoku/worker';
import { createEngineRoles, interceptCalls } from './engine-scheduler.js';

/** @import { WorkerOptions } from 'unstuck-sudoku/worker' */
/** @import { Translator } from '../../messages/translator.js' */
/** @import { GetEngine } from '../types.js' */

/** The smallest module that uses SIMD: one function type with a 128-bit vector parameter. */
const SIMD_PROBE = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 123, 0);

/**
 * Returns a function that resolves to one shared engine, and retries after a failed start.
 * @type {(t: Translator, options?: WorkerOptions) => GetEngine}
 */
export function createEngineLoader(t, options) {
  /** @param {unknown} cause */
  const createFailure = (cause) => new Error(t('engine.unavailable'), { cause });

  /** A call fails like the start if the rest of the engine cannot be downloaded. */
  async function startEngine() {
    const engine = await createEngine(options);
    return interceptCalls(engine, (name, values) =>
      Reflect.get(
        engine,
        name,
      )(...values).catch((/** @type {unknown} */ error) => {
        throw Object(error).code === 'engine-unavailable' ? createFailure(error) : error;
      }),
    );
  }

  /** @type {Promise<ReturnType<typeof createEngineRoles>> | undefined} */
  let roles;
  return async (role) => {
    if (!roles && !globalThis.WebAssembly?.validate(SIMD_PROBE)) {
      throw new Error(t('engine.unsupported'));
    }
    roles ??= startEngine().then(
      (engine) => createEngineRoles(engine, startEngine),
      (cause) => {
        roles = undefined;
        throw createFailure(cause);
      },
    );
    return (await roles)[role ?? 'default'];
  };
}
