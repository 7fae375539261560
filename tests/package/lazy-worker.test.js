// The thread of `unstuck-sudoku/worker/lazy`, run here with a mock port and a mock `fetch`.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { mock, test } from 'node:test';
import { createEngine } from 'unstuck-sudoku';
import german from 'unstuck-sudoku/messages/de';
import { BUG, CLASHING } from '../support/boards.js';

const engine = await createEngine({ messages: german });
const primaryModule = await WebAssembly.compile(
  readFileSync(new URL('../../wasm/dist/unstuck-primary.wasm', import.meta.url)),
);
const fetchMock = mock.method(globalThis, 'fetch', async (url) => new Response(readFileSync(url)));
let threadCount = 0;

const runThreadScript = () => import(`../../wasm/src/worker/lazy-thread.js?${threadCount++}`);

/** Starts a new thread, and returns a function that gives its response to a call. */
async function startThread() {
  globalThis.onmessage = null;
  await runThreadScript();
  const sendRequest = (method, ...args) =>
    new Promise((resolve) => {
      globalThis.postMessage = resolve;
      globalThis.onmessage({ data: { method, args } });
    });
  fetchMock.mock.resetCalls();
  const { value } = await sendRequest('start', primaryModule, german);
  const { techniques, glossary, reader: _, ...methods } = engine;
  assert.deepEqual(value.properties, { techniques, glossary });
  assert.deepEqual(value.methodNames.sort(), Object.keys(methods).sort());
  return sendRequest;
}

test('hints for ordinary puzzles, and errors, need no download', async () => {
  const sendRequest = await startThread();
  for (const board of [BUG, engine.generate({ level: 'easy', seed: 'unprofiled' })]) {
    const options = { strategy: 'shortest' };
    const hint = engine.nextStep(board, options);
    assert.deepEqual(await sendRequest('nextStep', board, options), { value: hint });
    assert.deepEqual(await sendRequest('applyStep', board, hint.step), {
      value: engine.applyStep(board, hint.step),
    });
  }
  assert.equal((await sendRequest('nextStep', { givens: '12' })).code, 'invalid-board');
  assert.equal(fetchMock.mock.callCount(), 0);
});

for (const [method, ...args] of [
  ['nextStep', engine.format(BUG, 'grid')],
  ['nextStep', engine.practice('cell-forcing-chain', { seed: 1 })],
  ['parse', BUG],
  ['format', BUG, 'sudoku-coach'],
  ['generate', { seed: 1 }],
  ['diagnose', CLASHING],
  ['fingerprint', BUG],
]) {
  test(`${method} downloads the rest once, and gives the whole engine's result`, async () => {
    const sendRequest = await startThread();
    const expected = { value: engine[method](...args) };
    assert.deepEqual(await sendRequest(method, ...args), expected);
    assert.deepEqual(await sendRequest(method, ...args), expected);
    assert.equal(fetchMock.mock.callCount(), 1);
  });
}

test('a thread keeps working when its script runs again, as it does in WebKit', async () => {
  const sendRequest = await startThread();
  await runThreadScript();
  assert.deepEqual(await sendRequest('parse', BUG), { value: engine.parse(BUG) });
});

test('the glue does not make a bundler copy the whole module', () => {
  const glue = readFileSync(new URL('../../wasm/dist/unstuck.js', import.meta.url), 'utf8');
  assert.doesNotMatch(glue, /new URL\(.unstuck\.wasm/);
});

test('a failed download is a crash that names the cause, so the thread is replaced', async () => {
  const sendRequest = await startThread();
  fetchMock.mock.mockImplementationOnce(async () => new Response('', { status: 404 }));
  const { crash } = await sendRequest('generate');
  assert.match(crash, /the rest of the engine could not be loaded: .*404/);
});
