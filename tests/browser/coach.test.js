import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { openApp, PHONE, waitUntilEqual } from './support/app.js';
import {
  BUG,
  createExample,
  engine,
  getSolution,
  listEmptyCells,
  MISTYPED,
  OPEN,
  replaceDigit,
} from './support/puzzles.js';

describe('the coach', () => {
  test('gets just a digit, and applies its steps as one move', async (t) => {
    const { link, position } = createExample('naked-pair');
    const steps = engine.pathToDigit(position);
    const [{ cell, digit }] = steps.at(-1).placements;
    const tab = await openApp(t, link);
    const before = await tab.readDigits();
    await tab.pressButtons('Just get me a digit');
    assert.equal(
      await tab.readAllCards(),
      steps.flatMap(({ frames }) => frames.map(({ text }) => text)).join(' '),
    );
    await tab.pressButtons('Apply all');
    await tab.expectBoard(replaceDigit(before, cell, digit));
    await tab.pressButtons('Undo');
    await tab.expectBoard(before);
  });

  test('says why a cell holds its digit', async (t) => {
    const tab = await openApp(t, BUG);
    await tab.typeInCell('r4c5', '7');
    await tab.pressButtons('Coach', /^Why is r4c5 7\?/);
    await tab.expectText(/BUG\+1/);
    await tab.expectCell('r4c5', /empty/);
    await tab.pressButtons('Close');
    await tab.expectCell('r4c5', /column 5, 7$/);
  });

  test('checks four cells for a rectangle', async (t) => {
    const { link, step, position } = createExample('unique-rectangle-1');
    const corners = step.frames.find((frame) => frame.alternate).ghosts.map(({ cell }) => cell);
    const tab = await openApp(t, link, PHONE);
    await tab.pressButtons('Coach', /^Is this a rectangle\? Check/);
    for (const cell of corners) await tab.selectCell(cell);
    await tab.pressButtons('Check');
    await tab.expectText(new RegExp(step.name));

    const cells = [0, 4, 36, 40];
    await tab.pressButtons('Close');
    await tab.pressKeys('Escape');
    await tab.pressButtons('Multi-select');
    for (const cell of cells) await tab.selectCell(cell);
    await tab.pressButtons('Is this a rectangle?');
    await tab.expectText(/Not a usable rectangle/);
    assert.equal(
      await tab.readAllCards(),
      engine
        .checkPattern(position, { cells })
        .frames.map(({ text }) => text)
        .join(' '),
    );
    assert.notEqual(await tab.countElements('.frame *'), 0);
  });

  test('checks the board for a BUG', async (t) => {
    const tab = await openApp(t, BUG);
    await tab.pressButtons('Coach', /^Is this a BUG/);
    await tab.expectText(/BUG\+1/, '.title');
    await tab.openLink(OPEN);
    await tab.expectBoard(OPEN);
    await tab.pressButtons('Coach', /^Is this a BUG/);
    await tab.expectText(/Not a usable BUG/);
  });

  test('shades what is ambiguous, and repairs a typo in one tap, keeping the work', async (t) => {
    const tab = await openApp(t, MISTYPED);
    await tab.typeInCell('r1c4', 'n', '4');
    await tab.pressButtons(/^4 solutions/);
    const { ambiguousCells, repairs } = engine.diagnose(MISTYPED);
    await waitUntilEqual(() => tab.countElements('.choices button'), repairs.length);
    assert.equal(await tab.countElements('.frame .area'), ambiguousCells.length);
    await tab.pressButtons('Change r9c1 from 9 to 4');
    await tab.expectText(/^1 solution/, '.badge');
    await tab.expectCell('r9c1', /given 4/);
    await tab.expectCell('r1c4', /notes 4/);
  });

  test('shows the same result without assuming uniqueness', async (t) => {
    const steps = engine.withoutUniqueness(BUG, engine.nextStep(BUG).step);
    const tab = await openApp(t, BUG);
    await tab.pressButtons('Hint', 'Without uniqueness');
    await tab.expectText(new RegExp(steps[0].name), '.title');
    await tab.pressButtons('Close');
    await tab.expectText(/BUG\+1/, '.title');
    await tab.pressButtons('Without uniqueness');
    await tab.expectText(new RegExp(steps[0].name), '.title');
    await tab.pressButtons(/^Apply/);
    await tab.expectCell('r4c5', /column 5, 7$/);
  });

  test('lists each distinct result once, by progress, and previews each', async (t) => {
    const { link, position } = createExample('xy-chain');
    const allSteps = engine.findSteps(position);
    const getResult = ({ placements, eliminations }) => JSON.stringify([placements, eliminations]);
    const steps = [...Map.groupBy(allSteps, getResult).values()]
      .map(([first]) => first)
      .sort((a, b) => b.progress - a.progress);
    assert.ok(steps.length < allSteps.length);
    const tab = await openApp(t, link);
    await tab.pressButtons('What else is there?');
    await waitUntilEqual(() => tab.countElements('.choices button'), steps.length);
    const details = await tab.page.locator('.choices small').allTextContents();
    assert.deepEqual(
      details.map((names) => names.split(', ')[0]),
      steps.map(({ name }) => name),
    );
    const headings = await tab.page.locator('.choices h3').allTextContents();
    assert.equal(headings.length, new Set(steps.map(({ progress }) => progress)).size);
    assert.equal(headings.at(-1), 'Leads to no digit yet');

    const { eliminations, frames } = steps.at(-1);
    await tab.page.locator('.choices button').last().click();
    assert.equal(await tab.countElements('.frame .eliminate'), eliminations.length);
    await tab.pressButtons('Explain');
    await waitUntilEqual(() => tab.page.locator('.text').textContent(), frames[0].text);
  });

  test('shows the whole solve with its difficulty', async (t) => {
    const { steps } = engine.solve(OPEN, { strategy: 'shortest' });
    const difficulty = engine.rate(OPEN);
    const tab = await openApp(t, OPEN);
    await tab.pressButtons('Coach', /^Show the whole solve/);
    await tab.expectText(
      new RegExp(`${difficulty.level}, rated ${difficulty.rating.toFixed(1)}`, 'i'),
    );
    assert.equal(await tab.countElements('.choices button'), steps.length);
    await tab.page.locator('.choices button').last().click();
    assert.equal(listEmptyCells(await tab.readDigits()).length, 1);
    await tab.pressButtons('Apply to here');
    await tab.expectBoard(getSolution(OPEN));
  });

  test('offers practice, and checks each attempt', async (t) => {
    const tab = await openApp(t, OPEN);
    await tab.pressButtons('Coach', /^Let me practise/);
    const offered = engine.techniques.filter(({ practicable }) => practicable);
    await waitUntilEqual(() => tab.countElements('#techniques button'), offered.length);
    await tab.pressButtons('BUG+1');
    await tab.expectText(/Practice: BUG\+1/);

    const first = await tab.readDigits();
    const cell = Number(
      await tab.page
        .getByRole('gridcell', { name: /candidates \d \d \d/ })
        .getAttribute('data-cell'),
    );
    const right = getSolution(first)[cell];
    await tab.typeInCell(cell, String((right % 9) + 1));
    await tab.expectText(/Not quite/);
    await tab.pressButtons('Try again');
    const other = listEmptyCells(first).find((open) => open !== cell);
    await tab.typeInCell(other, getSolution(first)[other]);
    await tab.expectText(/another move/);
    await tab.pressButtons('Try again');
    await tab.typeInCell(cell, right);
    await tab.expectText(/^Right/);
    await tab.pressButtons('Another');
    await tab.expectText(/Practice: BUG\+1/);
    assert.notEqual(await tab.readDigits(), first);
  });
});
