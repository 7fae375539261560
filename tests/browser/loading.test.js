// What the page does before the engine has loaded, and while it plans ahead.
import assert from 'node:assert/strict';
import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { root } from '../../scripts/lib/shell.js';
import coachMessages from '../../web/messages/en/coach.js';
import dialogMessages from '../../web/messages/en/dialogs.js';
import scannerMessages from '../../web/messages/en/scanner.js';
import { openApp, SITE, waitUntilEqual } from './support/app.js';
import { openHost } from './support/host.js';
import { BUG, engine, RECTANGLE, replaceDigit } from './support/puzzles.js';

/** Runs in the page. Holds every download until `releaseDownloads()`. */
function holdDownloads() {
  const { promise, resolve } = Promise.withResolvers();
  const nativeFetch = fetch;
  globalThis.releaseDownloads = resolve;
  globalThis.fetch = (...values) => promise.then(() => nativeFetch(...values));
}

const POSITION = { givens: BUG, placed: replaceDigit('.'.repeat(81), 31, 7) };

for (const [name, link, digits] of [
  ['a first visit', '', RECTANGLE],
  ['a puzzle link', BUG, BUG],
  ['a position link', engine.format(POSITION, 'lossless'), replaceDigit(BUG, 31, 7)],
]) {
  test(`${name} is playable before the engine has loaded, and Hint waits for it`, async (t) => {
    const tab = await openApp(t, link, { init: holdDownloads });
    await tab.expectBoard(digits);
    const cell = digits.indexOf('.');
    await tab.typeInCell(cell, '5');
    await tab.expectBoard(replaceDigit(digits, cell, 5));
    await tab.pressButtons('Undo', 'Hint');
    await tab.page.locator('.busy').waitFor();
    assert.equal(await tab.countElements('.badge'), 0);
    await tab.page.evaluate(() => releaseDownloads());
    await tab.getButton('Apply').waitFor();
  });
}

test('<unstuck-game> is playable before the engine has loaded', async (t) => {
  const { page } = await openHost(t, '');
  await page.evaluate(holdDownloads);
  await page.evaluate((puzzle) => {
    document.body.append(Object.assign(document.createElement('unstuck-game'), { puzzle }));
  }, BUG);
  await page.locator('[data-cell="31"]').click();
  await page.keyboard.press('7');
  const readPlaced = () => page.locator('unstuck-game').evaluate(({ position }) => position.placed);
  await waitUntilEqual(readPlaced, POSITION.placed);
  assert.equal(await page.locator('.badge').count(), 0);
});

test('a request is answered while planning ahead blocks the first worker', async (t) => {
  function blockPlanning() {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (request) {
      if (request.method === 'nextStep') globalThis.isPlanning = true;
      else postMessage.call(this, request);
    };
  }
  const tab = await openApp(t, BUG, { init: blockPlanning });
  await tab.page.waitForFunction(() => globalThis.isPlanning);
  await tab.pressButtons('Menu', 'Fill in candidates');
  await tab.expectCell('r4c5', /candidates/);
});

test('nothing of a hint is in the document before Hint is pressed', async (t) => {
  function recordAddedText() {
    globalThis.addedText = '';
    new MutationObserver((records) => {
      for (const { target } of records) globalThis.addedText += target.textContent;
      globalThis.hasWarmedUp ||= records.some(
        ({ removedNodes }) => removedNodes[0]?.className === 'warm-up',
      );
    }).observe(document, { childList: true, characterData: true, subtree: true });
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (request) {
      if (request.method === 'applyStep') {
        this.addEventListener('message', () => setTimeout(() => (globalThis.hasPlanned = true)));
      }
      postMessage.call(this, request);
    };
  }
  const tab = await openApp(t, BUG, { init: recordAddedText });
  await tab.page.waitForFunction(() => globalThis.hasWarmedUp && globalThis.hasPlanned);
  const readAddedText = () => tab.page.evaluate(() => globalThis.addedText);
  assert.doesNotMatch(await readAddedText(), /BUG/);
  assert.equal(await tab.countElements('.warm-up, .panel.open'), 0);
  await tab.pressButtons('Hint');
  await waitUntilEqual(readAddedText, /BUG\+1/);
});

test('no entry script uses a message that is loaded on demand', () => {
  const keys = Object.keys({ ...coachMessages, ...dialogMessages, ...scannerMessages });
  const paths = globSync([
    `${SITE}/assets/index-*.js`,
    join(root, 'wasm/dist/elements/elements.js'),
  ]);
  assert.equal(paths.length, 2);
  for (const path of paths) {
    const script = readFileSync(path, 'utf8');
    // The minifier writes every string as a template, so a computed key starts with `prefix.${.
    const prefixes = [...script.matchAll(/`([a-z.-]+\.)\$\{/g)].map(([, prefix]) => prefix);
    assert.ok(prefixes.includes('mode.') && script.includes('`idle.text`'));
    const isUsed = (key) =>
      script.includes(`\`${key}\``) || prefixes.includes(key.replace(/[^.]+$/, ''));
    assert.deepEqual(keys.filter(isUsed), [], path);
  }
});

test('a part that cannot be downloaded is reported, and play goes on', async (t) => {
  const tab = await openApp(t, BUG);
  await tab.page.route('**/menu-commands-*.js', (route) => route.abort());
  await tab.pressButtons('Menu');
  await tab.expectNotice(/could not be loaded/);
  await tab.pressButtons('Hint');
  await tab.expectText('BUG+1', '.title');
});

test('a hint that needs the rest of the engine reports a failed download, and retries', async (t) => {
  const tab = await openApp(t, BUG);
  const context = tab.page.context();
  await context.route('**/unstuck-secondary-*.wasm', (route) => route.abort());
  await tab.page.reload();
  await tab.openPosition(engine.practice('cell-forcing-chain', { seed: 1 }));
  await tab.pressButtons('Hint');
  await tab.expectNotice(/^The hint engine could not be loaded\. Check your connection/);
  await context.unrouteAll();
  await tab.pressButtons('Hint');
  await tab.getButton('Apply').waitFor();
});
