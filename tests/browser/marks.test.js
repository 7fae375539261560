import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openApp, PHONE, waitUntilEqual } from './support/app.js';
import { createBoxMarks, EASY, engine, getSolution, RECTANGLE } from './support/puzzles.js';

test('box marks get a hint, and a missing one is restored without showing its cell', async (t) => {
  const tab = await openApp(t, RECTANGLE, PHONE);
  const marks = createBoxMarks(EASY);
  await tab.openPosition({ givens: EASY, marks });
  await tab.pressButtons('Hint');
  await tab.getButton('Apply').waitFor();
  assert.doesNotMatch(await tab.readAllCards(), /mistake|Earlier/);

  const solution = getSolution(EASY);
  const cell = marks.findIndex((digits, cell) => digits.includes(Number(solution[cell])));
  await tab.pressButtons('Close', 'Candidate');
  await tab.typeInCell(cell, solution[cell], 'h');
  await tab.expectText(/A candidate is missing/);
  const text = await tab.readAllCards();
  assert.match(text, new RegExp(`In box \\d, the marks for ${solution[cell]} leave out a cell`));
  assert.doesNotMatch(text, /r\dc\d/);
  assert.equal(await tab.countElements('.frame :is(.area, .candidate)'), 0);
  await tab.pressButtons('Restore candidates', 'Hint');
  await tab.getButton('Apply').waitFor();
});

test('the candidates that a hint draws are the ones that are edited', async (t) => {
  const tab = await openApp(t, RECTANGLE, PHONE);
  await tab.pressButtons('Hint');
  await tab.expectCell('r6c5', /candidates 1 2 9$/);
  await tab.readAllCards();
  await tab.selectCell('r6c5');
  await tab.pressButtons('Candidate', '1');
  await tab.expectCell('r6c5', /candidates 2 9$/);
  await tab.expectText(/Unique rectangle/);
  await tab.pressButtons('2');
  await tab.expectCell('r6c5', /candidates 9$/);
  await tab.pressButtons('Hint');
  await tab.expectText(/single/i, '.title');
});

test('a mark that a wrong digit hides survives further marking', async (t) => {
  const tab = await openApp(t, EASY, PHONE);
  await tab.typeInCell('r5c1', 'c', '7');
  await tab.typeInCell('r5c2', 'd', '7');
  await tab.typeInCell('r5c1', 'c', '1');
  await tab.expectCell('r5c1', /candidates 1$/);
  await tab.typeInCell('r5c2', 'Delete');
  await tab.expectCell('r5c1', /candidates 1 7$/);
});

test('nine notes stay in their cell, above the candidates and their drawing', async (t) => {
  const tab = await openApp(t, RECTANGLE, PHONE);
  await tab.typeInCell('r6c5', 'n', ...'123456789', 'h');
  await tab.readAllCards();
  await tab.expectCell('r6c5', /candidates 1 2 9, notes 1 2 3 4 5 6 7 8 9$/);
  const measurements = await tab.getCell('r6c5').evaluate((cell) => {
    const notes = cell.querySelector('.notes');
    const range = new Range();
    const text = cell.querySelector('.marks').lastChild;
    range.setStart(text, 0);
    range.setEnd(text, 1);
    const mark = range.getBoundingClientRect();
    const ring = document.querySelector('.eliminate circle').getBoundingClientRect();
    const getMiddle = ({ top, bottom }) => (top + bottom) / 2;
    return {
      fits: notes.scrollWidth <= notes.clientWidth + 1,
      isAbove: notes.getBoundingClientRect().bottom <= mark.top + 1,
      isAligned: Math.abs(getMiddle(mark) - getMiddle(ring)) < 1.5,
    };
  });
  assert.deepEqual(measurements, { fits: true, isAbove: true, isAligned: true });
});

test('cells and candidates are colored, saved and cleared', async (t) => {
  const tab = await openApp(t, RECTANGLE, PHONE);
  await tab.typeInCell('r6c5', 'c', '1', '9');
  await tab.pressButtons('Color', 'Green');
  await tab.page.getByLabel('What to color').selectOption('Candidate 9');
  await tab.pressButtons('Pink');
  await tab.page.reload();
  await tab.expectCell('r6c5', /candidates 1 9, Green cell, Pink 9$/);
  await tab.pressButtons('Color', 'Clear all');
  await tab.expectCell('r6c5', /candidates 1 9$/);
});

test('the filter shades the cells of a digit, or those with two candidates', async (t) => {
  const tab = await openApp(t, RECTANGLE, PHONE);
  const readShadedCells = () =>
    tab.page.$$eval('.filtered', (cells) => cells.map(({ dataset }) => Number(dataset.cell)));
  const findCells = (predicate) =>
    engine.getCandidates(RECTANGLE).flatMap((digits, cell) => (predicate(digits) ? [cell] : []));
  await tab.pressButtons('Filter', 'Cells with two candidates');
  await waitUntilEqual(
    readShadedCells,
    findCells((digits) => digits.length === 2),
  );
  await tab.pressButtons('Cells that can hold 2', 'Digit');
  const expected = findCells((digits) => digits.includes(2));
  await waitUntilEqual(readShadedCells, expected);
  await tab.typeInCell(expected[0], '5');
  await waitUntilEqual(readShadedCells, expected.slice(1));
  await tab.pressKeys('Escape');
  await waitUntilEqual(readShadedCells, []);
});
