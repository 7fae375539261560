// Which worker answers a request while the page plans ahead.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setImmediate as flushPromises } from 'node:timers/promises';
import {
  createEngineRoles,
  SECOND_WORKER_DELAY_MS,
} from '../../web/game/controller/engine-scheduler.js';

/** Like a worker, each engine answers in order. `nextStep` blocks it until `endPlanning`. */
function createWorkers(t, { isStartFailing = false } = {}) {
  t.mock.timers.enable({ apis: ['setTimeout'] });
  const { promise: planningEnd, resolve: endPlanning } = Promise.withResolvers();
  const runningNames = new Set();
  function createEngine(name) {
    let queue = Promise.resolve();
    runningNames.add(name);
    return {
      nextStep() {
        queue = planningEnd;
        return queue.then(() => name);
      },
      getCandidates: () => queue.then(() => name),
      terminate: () => runningNames.delete(name),
    };
  }
  const roles = createEngineRoles(createEngine('first'), async () => {
    if (isStartFailing) throw new Error('the worker cannot start');
    return createEngine('second');
  });
  return { ...roles, endPlanning, runningNames };
}

test('a request waits for a short planning call, and no second worker starts', async (t) => {
  const { planner, default: engine, endPlanning, runningNames } = createWorkers(t);
  planner.nextStep();
  const request = engine.getCandidates();
  t.mock.timers.tick(SECOND_WORKER_DELAY_MS - 1);
  endPlanning();
  assert.equal(await request, 'first');
  t.mock.timers.tick(SECOND_WORKER_DELAY_MS);
  assert.deepEqual([...runningNames], ['first']);
});

test('a second worker answers during a long planning call, which still completes', async (t) => {
  const { planner, default: engine, endPlanning, runningNames } = createWorkers(t);
  const plan = planner.nextStep();
  const request = engine.getCandidates();
  t.mock.timers.tick(SECOND_WORKER_DELAY_MS);
  assert.equal(await request, 'second');
  assert.equal(await engine.getCandidates(), 'second');
  endPlanning();
  assert.equal(await plan, 'first');
  engine.terminate();
  await flushPromises();
  assert.equal(runningNames.size, 0);
});

test('if no second worker can start, the first answers after planning', async (t) => {
  const { planner, default: engine, endPlanning } = createWorkers(t, { isStartFailing: true });
  planner.nextStep();
  const request = engine.getCandidates();
  t.mock.timers.tick(SECOND_WORKER_DELAY_MS);
  await flushPromises();
  endPlanning();
  assert.equal(await request, 'first');
});
