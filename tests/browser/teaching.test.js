import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { EASIEST, openApp, PHONE, waitUntilEqual } from './support/app.js';
import { BUG, createExample, EASY, engine, getHint, RECTANGLE } from './support/puzzles.js';

const readText = (tab) => tab.page.locator('.text').textContent();
const expectCardText = (tab, text) => waitUntilEqual(() => readText(tab), text);

test('a nudge narrows in stages, and spotting comes only after the result', async (t) => {
  const { link, step } = createExample('unique-rectangle-1');
  const tab = await openApp(t, link, { ...PHONE, ...EASIEST });
  assert.ok(step.nudges.length > 2);
  for (const { text, focus } of step.nudges) {
    await tab.pressButtons('Hint');
    await expectCardText(tab, text);
    assert.equal(await tab.countElements('.frame .area'), focus.cells.length);
    assert.equal(await tab.countElements('.frame .candidate, .notation'), 0);
  }
  const texts = [step.nudges.at(-1), ...step.frames].map(({ text }) => text);
  assert.equal(await tab.readAllCards(), [...texts, step.spotting].join(' '));
  await tab.expectText(/To spot it/);
});

test('a single has one nudge, and its spotting is behind About', async (t) => {
  const { step } = getHint(EASY);
  const tab = await openApp(t, EASY, PHONE);
  await tab.pressButtons('Hint', 'About this technique');
  assert.doesNotMatch(await tab.page.locator('.inset').innerText(), /To spot it/);
  await tab.pressButtons('Back to the hint');
  const texts = [step.nudge, ...step.frames.map(({ text }) => text)];
  assert.equal(await tab.readAllCards(), texts.join(' '));
  await tab.pressButtons('About this technique');
  assert.ok((await tab.page.locator('.inset').innerText()).includes(step.spotting));
});

test('a term is explained by a tap or by Enter, and Escape returns to it', async (t) => {
  const { step } = getHint(BUG);
  const tab = await openApp(t, BUG, PHONE);
  await tab.pressButtons('Hint', ...step.nudges.map(() => 'Next'), 'bivalue');
  await tab.expectText(engine.glossary.bivalue.definition, '.inset p');
  await tab.pressButtons('Back to the hint');
  await tab.getButton('bivalue').press('Enter');
  await tab.expectText(engine.glossary.bivalue.name, '.inset dfn');
  await tab.pressKeys('Escape');
  await waitUntilEqual(
    () => tab.page.evaluate(() => document.activeElement.textContent),
    'bivalue',
  );
  assert.equal(await readText(tab), step.frames[0].text);
});

test('a brief hint is the last drawing and the notation, and can be explained', async (t) => {
  const { step } = getHint(RECTANGLE);
  const tab = await openApp(t, RECTANGLE, PHONE);
  await tab.toggleSetting(/Brief hints/);
  await tab.pressButtons('Hint');
  await expectCardText(tab, step.notation);
  assert.equal(await tab.countElements('.frame .eliminate'), step.eliminations.length);
  assert.equal(await tab.countElements('.stepper'), 0);
  await tab.pressButtons('Explain');
  await expectCardText(tab, step.frames[0].text);
  await tab.pressButtons('Close', 'Apply');
  await tab.expectCell('r6c5', /candidates 9$/);
});

test('the technique filter is stored, obeyed, and can be lifted for one hint', async (t) => {
  const tab = await openApp(t, BUG, PHONE);
  await tab.pressButtons('Menu', 'Settings', /^Techniques for hints/);
  await tab.page.locator('summary', { hasText: 'Uniqueness' }).click();
  await tab.page.getByRole('checkbox', { name: 'BUG+1', exact: true }).uncheck();
  await tab.page.reload();
  await tab.pressButtons('Hint');
  const techniques = engine.techniques.map(({ id }) => id).filter((id) => id !== 'bug-plus-1');
  await tab.expectText(getHint(BUG, { techniques }).step.name, '.title');

  await tab.pressButtons('Menu', 'Settings', /^Techniques for hints/, 'Tick all');
  for (const checkbox of await tab.page.locator('.family > input').all()) await checkbox.uncheck();
  await tab.pressButtons('Done');
  await tab.expectText(/^3 of/, '.techniques-button small');
  await tab.pressButtons('Close', 'Hint');
  await tab.expectText(/are not enough here/);
  await tab.pressButtons('Use all, this once');
  await tab.expectText('BUG+1', '.title');
});

test('a hint is copied as text and as a picture', async (t) => {
  const { step } = getHint(BUG);
  const permissions = ['clipboard-read', 'clipboard-write'];
  const tab = await openApp(t, BUG, { permissions });
  await tab.pressButtons('Hint');
  await tab.readAllCards();
  await tab.pressButtons('Copy this hint', 'Copy text');
  await tab.expectText('Copied.', '.inset .status');
  const text = await tab.page.evaluate(() => navigator.clipboard.readText());
  const [caption, reasoning, grid] = text.split('\n\n');
  assert.equal(caption, `BUG+1: ${step.notation}`);
  assert.equal(reasoning, step.frames.map((frame) => frame.text).join('\n'));
  assert.deepEqual(engine.getCandidates(grid), engine.getCandidates(BUG));

  await tab.pressButtons('Copy picture');
  /** Whether the picture has the green of the digit to place. */
  async function hasPlacementColor() {
    const [item] = await navigator.clipboard.read();
    if (!item.types.includes('image/png')) return false;
    const image = await createImageBitmap(await item.getType('image/png'));
    const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
    context.drawImage(image, 0, 0);
    const { data } = context.getImageData(0, 0, image.width, image.height);
    return new Uint32Array(data.buffer).includes(0xff3f7313);
  }
  await waitUntilEqual(() => tab.page.evaluate(hasPlacementColor), true);
});

test('without a clipboard, the text is shown and the picture is downloaded', async (t) => {
  const init = () => Object.defineProperty(navigator, 'clipboard', { value: undefined });
  const tab = await openApp(t, BUG, { init, settings: { brief: true } });
  await tab.pressButtons('Hint', 'Copy this hint', 'Copy text');
  await tab.expectText(/^BUG\+1: /, '.inset pre');
  const download = tab.page.waitForEvent('download');
  await tab.pressButtons('Copy picture');
  const bytes = await readFile(await (await download).path());
  assert.equal(bytes.toString('latin1', 1, 4), 'PNG');
  await tab.expectText(/downloaded/, '.inset .status');
});
