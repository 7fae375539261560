import assert from 'node:assert/strict';
import { test } from 'node:test';
import course from 'unstuck-sudoku/lessons/en';
import { EXAMPLES } from '../support/fixtures.js';
import { openApp, PHONE, waitUntilEqual } from './support/app.js';
import { BUG, engine, getSolution } from './support/puzzles.js';

const ids = course.chapters.flatMap(({ techniques }) => techniques);
const getTechnique = (id) => engine.techniques.find((technique) => technique.id === id);

test('Learn is loaded on demand, and lists the chapters and lessons in order', async (t) => {
  const tab = await openApp(t, BUG, PHONE);
  const hasLoadedLearn = () =>
    tab.page.evaluate(() =>
      performance.getEntriesByType('resource').some(({ name }) => name.includes('learn-dialog')),
    );
  await tab.pressButtons('Hint', 'Menu');
  assert.equal(await hasLoadedLearn(), false);
  await tab.pressButtons('Learn');
  const readTexts = (selector) => tab.page.locator(`.learn-page ${selector}`).allTextContents();
  await waitUntilEqual(
    () => readTexts('h3'),
    course.chapters.map(({ title }) => title),
  );
  assert.deepEqual(
    await readTexts('button'),
    ids.map((id) => getTechnique(id).name),
  );
  assert.equal(await hasLoadedLearn(), true);
});

test('a lesson, its example and its practice leave the game and its hint as they were', async (t) => {
  const tab = await openApp(t, BUG, PHONE);
  await tab.typeInCell('r4c5', 'n', '7');
  await tab.pressButtons('Hint', 'About this technique', 'Open the lesson');
  await tab.expectText(course.lessons['bug-plus-1'].howItWorks, '.learn-page > p >> nth=0');
  const readGame = () =>
    tab.page.evaluate(() => ({
      keys: Object.keys(localStorage).filter((key) => key.startsWith('unstuck:game:')),
      markup: document.querySelector('main > unstuck-play-area').innerHTML,
    }));
  const before = await readGame();

  await tab.pressButtons('See an example');
  await tab.expectText(/^1\//, 'dialog .progress');
  await tab.pressKeys('5', 'ArrowRight');
  await tab.expectText(/^2\//, 'dialog .progress');
  while (!(await tab.getButton('Try it yourself').count())) await tab.pressKeys(']');
  assert.equal(await tab.countElements('dialog .frame .place'), 1);

  await tab.pressButtons('Try it yourself');
  await tab.expectText(/Practice: BUG\+1/, 'dialog .title');
  const cell = tab.page.locator('dialog').getByRole('gridcell', { name: /candidates \d \d \d/ });
  const solution = getSolution((await tab.readDigits()).slice(81));
  await tab.activateElement(cell);
  await tab.pressKeys(solution[await cell.getAttribute('data-cell')]);
  await tab.expectText('Right', 'dialog .title');
  await tab.pressButtons('Another');
  await tab.expectText(/Practice: BUG\+1/, 'dialog .title');

  assert.deepEqual(await readGame(), before);
  await tab.pressKeys('Escape');
  await waitUntilEqual(() => tab.countElements('dialog'), 0);
  await tab.expectBoard(BUG);
});

test('every technique that cannot be practised has a drawn example', async (t) => {
  const tab = await openApp(t, BUG, PHONE);
  await tab.pressButtons('Coach', /^Teach me a technique/);
  const names = ids.map(getTechnique).flatMap(({ practicable, name }) => (practicable ? [] : name));
  assert.ok(names.length > 0);
  for (const name of names) {
    await tab.pressButtons(name, 'Example');
    await tab.expectText(name, 'dialog .title');
    assert.notEqual(await tab.countElements('dialog .frame *'), 0, name);
    assert.equal(await tab.getButton('Practice').count(), 0);
    await tab.pressButtons('All lessons');
  }
});

test('a part of a long proof can be opened, closed and skipped', async (t) => {
  const technique = 'nested-forcing-net';
  const { board } = EXAMPLES.find((example) => example.technique === technique);
  const { name, frames, sections } = engine.nextStep(board, { techniques: [technique] }).step;
  const [{ title, start, end }] = sections;
  const tab = await openApp(t, BUG, PHONE);
  await tab.pressButtons('Menu', 'Learn', name, 'Example');
  await tab.expectText(name, 'dialog .title');
  while (!(await tab.getButton('Open').count())) await tab.pressButtons('Next');
  await tab.expectText(title, 'dialog .text');
  await tab.pressButtons('Open');
  await tab.expectText(frames[start].text, 'dialog .text');
  await tab.pressKeys('Escape');
  await tab.expectText(title, 'dialog .text');
  await tab.pressButtons('Next');
  await tab.expectText(
    sections[1]?.start === end ? sections[1].title : frames[end].text,
    'dialog .text',
  );
});
