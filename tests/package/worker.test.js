import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { getEventListeners } from 'node:events';
import { after, test } from 'node:test';
import { createEngine as createDirect } from 'unstuck-sudoku';
import { createEngine, SudokuError } from 'unstuck-sudoku/worker';
import { BUG, EMPTY } from '../support/boards.js';

const direct = await createDirect();
const engine = await createEngine();
const faultyEngine = await createEngine({
  workerUrl: new URL('fixtures/faulty-thread.js', import.meta.url),
});
const UNIQUE = { status: 'unique', count: 1 };
const UNAVAILABLE = { name: 'SudokuError', code: 'engine-unavailable' };

after(() => {
  engine.terminate();
  faultyEngine.terminate();
});

test('it has every method but reader, and the catalog', () => {
  const names = [...Object.keys(direct), 'terminate'].filter((name) => name !== 'reader');
  assert.deepEqual(Object.keys(engine).sort(), names.sort());
  assert.deepEqual(engine.techniques, direct.techniques);
});

test('steps equal those of the calling thread, in any language', async () => {
  const { default: messages } = await import('unstuck-sudoku/messages/ru');
  const [expected, actual] = [await createDirect({ messages }), await createEngine({ messages })];
  const puzzle = direct.generate({ level: 'evil', seed: 1 });
  for (const board of [BUG, puzzle, direct.format(puzzle, 'grid'), EMPTY]) {
    for (const method of ['nextStep', 'solve', 'findSteps', 'pathToDigit']) {
      assert.deepEqual(await actual[method](board), expected[method](board), method);
    }
  }
  actual.terminate();
});

test('a signal may join the options, follow them or stand alone', async () => {
  const { signal } = new AbortController();
  const getCount = async (...args) => (await engine.checkUniqueness(EMPTY, ...args)).count;
  assert.equal(await getCount({ limit: 5, signal }), 5);
  assert.equal(await getCount({ limit: 5 }, { signal }), 5);
  assert.equal(await getCount({ limit: 5 }, signal), 5);
  assert.equal(await getCount({ limit: 5, signal: undefined }, undefined), 5);
  assert.equal(await getCount(undefined, signal), 2);
  assert.equal(await getCount(signal), 2);
  assert.equal(getEventListeners(signal, 'abort').length, 0);
  await assert.rejects(getCount({ signal: 'soon' }), { code: 'invalid-option' });
});

test('errors arrive as SudokuError, and the next call works', async () => {
  const error = await engine.checkUniqueness({ givens: '12' }).catch((caught) => caught);
  assert.ok(error instanceof SudokuError);
  assert.throws(() => direct.checkUniqueness({ givens: '12' }), error);
  await assert.rejects(engine.checkUniqueness(Symbol('board')), SudokuError);
  assert.deepEqual(await engine.checkUniqueness(BUG), UNIQUE);
});

test('a board is read when the call is made, even from a proxy', async () => {
  const board = new Proxy({ givens: BUG }, {});
  const results = [engine.checkUniqueness(board), engine.checkUniqueness(board)];
  board.givens = EMPTY;
  assert.deepEqual(await Promise.all(results), [UNIQUE, UNIQUE]);
});

test('a signal that has already fired rejects with its reason', async () => {
  const signal = AbortSignal.abort(new RangeError('late'));
  await assert.rejects(engine.checkUniqueness(BUG, { signal }), RangeError);
});

test('a cancel stops running and waiting calls, and loses no other', async () => {
  const controller = new AbortController();
  const cancelled = Array.from({ length: 20 }, () =>
    assert.rejects(faultyEngine.checkUniqueness('hang', controller.signal), { name: 'AbortError' }),
  );
  const kept = faultyEngine.checkUniqueness(BUG);
  assert.equal(getEventListeners(controller.signal, 'abort').length, 1);
  controller.abort();
  await Promise.all(cancelled);
  assert.deepEqual(await kept, UNIQUE);
});

test("a cancelled call's answer never goes to the next call", async () => {
  for (const limit of [2, 1_000_000]) {
    const controller = new AbortController();
    const cancelled = engine.checkUniqueness(EMPTY, { limit, signal: controller.signal });
    controller.abort();
    const next = engine.checkUniqueness(BUG);
    await assert.rejects(cancelled, { name: 'AbortError' });
    assert.deepEqual(await next, UNIQUE);
  }
});

for (const crash of ['trap', 'exit']) {
  test(`a thread's ${crash} fails that call alone`, async () => {
    const crashed = faultyEngine.checkUniqueness(crash);
    const next = faultyEngine.checkUniqueness(BUG);
    await assert.rejects(crashed, UNAVAILABLE);
    assert.deepEqual(await next, UNIQUE);
  });
}

test('terminate rejects running, waiting and later calls', async () => {
  const terminatedEngine = await createEngine();
  const calls = [terminatedEngine.checkUniqueness(BUG), terminatedEngine.checkUniqueness(BUG)];
  terminatedEngine.terminate();
  calls.push(terminatedEngine.checkUniqueness(BUG));
  await Promise.all(calls.map((call) => assert.rejects(call, UNAVAILABLE)));
});

test('a missing file is reported', async () => {
  const missing = new URL('missing', import.meta.url);
  await assert.rejects(createEngine({ wasmUrl: missing }), UNAVAILABLE);
  await assert.rejects(createEngine({ workerUrl: missing }), UNAVAILABLE);
});

test('Node waits for a call, but not for an idle worker', () => {
  const script = `
    import { createEngine } from 'unstuck-sudoku/worker';
    const engine = await createEngine();
    engine.checkUniqueness('${EMPTY}', { limit: 50000 }).then(({ count }) => console.log(count));`;
  const options = { cwd: new URL('.', import.meta.url), encoding: 'utf8', timeout: 60_000 };
  const stdout = execFileSync(process.execPath, ['--input-type=module', '-e', script], options);
  assert.equal(stdout.trim(), '50000');
});
