// Keeps planning ahead from delaying the player's own requests. All calls share one worker until a
// request has to wait for planning. From then on, requests go to a second worker.

/** @import { WorkerEngine } from 'unstuck-sudoku/worker' */
/** @typedef {(...values: unknown[]) => Promise<unknown>} EngineMethod */

/** Most planning calls end sooner, and starting a worker takes longer. */
export const SECOND_WORKER_DELAY_MS = 30;

/**
 * A copy of `engine` in which `invoke` receives every call but `terminate`.
 * @type {(engine: WorkerEngine, invoke: (name: string, values: unknown[]) => Promise<unknown>) => WorkerEngine}
 */
export function interceptCalls(engine, invoke) {
  const methods = Object.entries(engine)
    .filter(([name, value]) => typeof value === 'function' && name !== 'terminate')
    .map(([name]) => [name, /** @type {EngineMethod} */ ((...values) => invoke(name, values))]);
  return { ...engine, ...Object.fromEntries(methods) };
}

/** @type {(first: WorkerEngine, startEngine: () => Promise<WorkerEngine>) => Record<'planner' | 'default', WorkerEngine>} */
export function createEngineRoles(first, startEngine) {
  /** @type {Promise<unknown> | undefined} Resolves when the last planning call has ended. */
  let planning;
  /** @type {Promise<unknown> | undefined} */
  let secondStart;
  /** @type {WorkerEngine | undefined} */
  let second;

  /** Without a second worker, a request still completes after the planning call. */
  async function startSecondEngine() {
    second = await startEngine().catch(() => undefined);
    if (!second) secondStart = undefined;
  }

  async function selectEngine() {
    if (second || !planning) return second ?? first;
    await new Promise((resolve) => {
      const timer = setTimeout(() => {
        secondStart ??= startSecondEngine();
        resolve(Promise.race([planning, secondStart]));
      }, SECOND_WORKER_DELAY_MS);
      planning?.then(() => resolve(clearTimeout(timer)));
    });
    return second ?? first;
  }

  /** @type {WorkerEngine['nextStep']} */
  function planNextStep(...values) {
    const call = first.nextStep(...values);
    const end = Promise.allSettled([planning, call]).then(() => {
      if (planning === end) planning = undefined;
    });
    planning = end;
    return call;
  }

  function terminate() {
    first.terminate();
    secondStart?.then(() => second?.terminate());
  }

  const scheduled = interceptCalls(first, async (name, values) =>
    Reflect.get(await selectEngine(), name)(...values),
  );
  return {
    planner: { ...first, nextStep: planNextStep, terminate },
    default: { ...scheduled, terminate },
  };
}
