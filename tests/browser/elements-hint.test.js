// What <unstuck-hint> says, remembers and dispatches.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  applyHint,
  pressButton,
  requestHint,
  showResult,
  waitForText,
} from '../support/elements.js';
import { openHost, renderTable, TABLE_CSS } from './support/host.js';
import {
  BUG,
  createExample,
  engine,
  getHint,
  getSolution,
  MISTYPED,
  replaceDigit,
  TWO_SOLUTIONS,
} from './support/puzzles.js';
import { waitUntilEqual } from './support/wait.js';

async function openHint(t, givens, empty = '') {
  const hint = `<unstuck-hint for="grid" board="${givens}" strategy="easiest"></unstuck-hint>`;
  const { page } = await openHost(t, renderTable(givens, empty) + hint, { css: TABLE_CSS });
  await page.evaluate(() => {
    window.details = [];
    document.addEventListener('unstuck-apply', ({ detail }) => details.push(detail));
  });
  const setBoard = (board) =>
    page.locator('unstuck-hint').evaluate((hint, board) => (hint.board = board), board);
  const listButtons = () => page.locator('.actions button').allTextContents();
  return { page, setBoard, listButtons, listDetails: () => page.evaluate(() => details) };
}

const getStep = (board) => engine.nextStep(board).step;

/** A position without marks whose next step only eliminates. */
function findEliminationPosition() {
  const { givens } = createExample('pointing').position;
  let position = { givens };
  while (getStep(position).placements.length > 0)
    position = engine.applyStep(position, getStep(position));
  return { givens, placed: position.placed };
}

test('Apply dispatches the step and the next position, and draws a digit that the host ignores', async (t) => {
  const { page, listDetails } = await openHint(t, BUG);
  const step = getStep(BUG);
  const position = engine.applyStep(BUG, step);
  await requestHint(page, step);
  assert.equal(
    await page.locator('.pencil').textContent(),
    engine.getCandidates(BUG).flat().join(''),
  );
  await applyHint(page);
  assert.deepEqual(await listDetails(), [{ step, position }]);
  await waitUntilEqual(() => page.locator('.placed-digit').allTextContents(), ['7']);
  assert.equal(await page.locator('.hint-button:focus').count(), 1);
  await requestHint(page, getStep(position));
});

test('with no code in the host, hints read and fill its inputs until the puzzle is solved', async (t) => {
  const { page, listButtons } = await openHint(t, BUG, '<input>');
  await page.locator('.c31 input').fill('８');
  await pressButton(page, 'Hint');
  await pressButton(page, 'Next');
  await waitForText(page, 'The 8 in r4c5 is wrong.');
  assert.equal(await page.locator('.area.fault').count(), 1);
  assert.equal(await page.locator('.progress').textContent(), '2/2');
  await page.locator('.c31 input').fill('');
  for (const _ of BUG.matchAll(/\./g)) {
    await pressButton(page, 'Hint');
    await applyHint(page);
  }
  await pressButton(page, 'Hint');
  await waitForText(page, engine.solve(BUG).end.text);
  assert.deepEqual(await listButtons(), []);
  const digits = await page
    .locator('td')
    .evaluateAll((cells) =>
      cells.map((cell) => cell.firstChild.value ?? cell.textContent).join(''),
    );
  assert.equal(digits, getSolution(BUG));
});

test('a cancelled Apply enters no digit', async (t) => {
  const { page } = await openHint(t, BUG, '<input>');
  await page.evaluate(() => addEventListener('unstuck-apply', (event) => event.preventDefault()));
  await requestHint(page, getStep(BUG));
  await applyHint(page);
  assert.equal(await page.locator('.c31 input').inputValue(), '');
  await requestHint(page, getStep(BUG));
});

test('eliminations are remembered while the digits that they follow from stay', async (t) => {
  const position = findEliminationPosition();
  const { page, setBoard } = await openHint(t, position.givens);
  const step = getStep(position);
  const next = engine.applyStep(position, step);
  await setBoard(position);
  await requestHint(page, step);
  await applyHint(page);
  await requestHint(page, getStep(next));

  const cell = [...next.placed].findLastIndex(
    (digit, cell) => digit === '.' && next.givens[cell] === '.',
  );
  const placed = replaceDigit(position.placed, cell, getSolution(position.givens)[cell]);
  const countCandidates = (board) => engine.getCandidates(board).flat().length;
  assert.ok(countCandidates({ ...next, placed }) < countCandidates({ ...position, placed }));
  const applyNextHint = async (board) => {
    await setBoard(board);
    await page.locator('.panel').waitFor({ state: 'detached' });
    await pressButton(page, 'Hint');
    await applyHint(page);
    const detail = await page.evaluate(() => details.at(-1));
    assert.notDeepEqual(detail.step.eliminations, step.eliminations);
    return detail.position;
  };
  const isEliminated = (result) =>
    step.eliminations.every(
      ({ cell, digit }) => !engine.getCandidates(result)[cell].includes(digit),
    );
  assert.ok(isEliminated(await applyNextHint({ ...position, placed })));
  assert.ok(!isEliminated(await applyNextHint({ givens: position.givens })));
});

test('a host with pencil marks can take an elimination back', async (t) => {
  const { position, step } = createExample('x-wing');
  const marked = { ...position, marks: engine.getCandidates(position) };
  const { page, setBoard, listDetails } = await openHint(t, position.givens);
  await setBoard(marked);
  await requestHint(page, step);
  await applyHint(page);
  const [detail] = await listDetails();
  await setBoard(detail.position);
  await requestHint(page, getStep(detail.position));
  await setBoard(marked);
  await requestHint(page, step);
});

test('a path without uniqueness dispatches each of its steps', async (t) => {
  const { page, listDetails } = await openHint(t, BUG);
  const steps = engine.withoutUniqueness(BUG, getStep(BUG));
  await requestHint(page, getStep(BUG));
  await pressButton(page, 'Without uniqueness');
  await waitForText(page, steps[0].frames[0].text);
  await page.getByRole('button', { name: /^Apply/ }).press('Enter');
  await waitUntilEqual(async () => (await listDetails()).map(({ step }) => step), steps);
});

test('a wrong digit added to a board of plain text is a mistake, not a faulty puzzle', async (t) => {
  const { page, setBoard } = await openHint(t, BUG);
  await requestHint(page, getStep(BUG));
  await setBoard(replaceDigit(BUG, 31, '8'));
  await pressButton(page, 'Hint');
  await waitUntilEqual(() => page.locator('.title').textContent(), 'A mistake');
});

test('several solutions are reported, with the cells that differ', async (t) => {
  const { page, setBoard, listButtons } = await openHint(t, TWO_SOLUTIONS);
  await pressButton(page, 'Hint');
  await waitForText(page, getHint(TWO_SOLUTIONS).text);
  await pressButton(page, 'Find the typo');
  await waitUntilEqual(() => page.locator('.area').count(), 6);
  assert.deepEqual(await listButtons(), []);
  await setBoard(MISTYPED);
  await requestHint(page, getStep(MISTYPED));
});

test('a bad board is named, leaves no stale hint, and can be replaced', async (t) => {
  const { page, setBoard } = await openHint(t, BUG);
  await requestHint(page, getStep(BUG));
  await setBoard({ givens: BUG.slice(1) });
  await waitUntilEqual(() => page.getByRole('alert').textContent(), /80 cells/);
  assert.equal(await page.locator('.panel, .clip').count(), 0);
  await setBoard(BUG.match(/.{9}/g).map((row) => [...row].map((digit) => Number(digit) || 0)));
  await requestHint(page, getStep(BUG));
  assert.equal(await page.getByRole('alert').textContent(), '');
});

test('Escape closes an inset before the hint, and copying loads on demand', async (t) => {
  const { page } = await openHint(t, BUG);
  await requestHint(page, getStep(BUG));
  await showResult(page);
  await page.locator('.icon.copy').press('Enter');
  await waitUntilEqual(() => page.locator('.inset .notation').textContent(), getStep(BUG).notation);
  await page.keyboard.press('Escape');
  await page.locator('.inset').waitFor({ state: 'detached' });
  assert.equal(await page.locator('.panel').count(), 1);
  await page.keyboard.press('Escape');
  await page.locator('.panel').waitFor({ state: 'detached' });
  assert.equal(await page.locator('.hint-button:focus').count(), 1);
});
