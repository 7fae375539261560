// The compiled module's exports, and the conversion of the arguments that every call shares.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { createEngine } from 'unstuck-sudoku';
import { createEngine as createWorker } from 'unstuck-sudoku/worker';
import { BUG, CLASHING, EMPTY } from '../support/boards.js';

const engine = await createEngine();
const worker = await createWorker();
const { step } = engine.nextStep(BUG);

/** The arguments of each call before its options. */
const CALLS = {
  checkUniqueness: [BUG],
  getCandidates: [BUG],
  nextStep: [BUG],
  findSteps: [BUG],
  applyStep: [BUG, step],
  solve: [BUG],
  rate: [BUG],
  pathToDigit: [BUG],
  withoutUniqueness: [BUG, step],
  checkPattern: [BUG],
  diagnose: [CLASHING],
  generate: [],
  practice: ['x-wing'],
};

const toRows = (items) => Array.from({ length: 9 }, (_, row) => items.slice(9 * row, 9 * row + 9));

test('the generated declarations have every call, and no `any`', () => {
  const declarations = readFileSync(
    new URL('../../wasm/dist/unstuck.d.ts', import.meta.url),
    'utf8',
  );
  for (const name of Object.keys(CALLS))
    assert.match(declarations, new RegExp(`^ +${name}\\(`, 'm'));
  assert.match(declarations, /nextStep\(board: Board, options\?: SolveOptions\): Hint;/);
  assert.doesNotMatch(declarations, /\bany\b/);
});

for (const [entryName, target] of Object.entries({ main: engine, worker })) {
  test(`${entryName}: every call refuses an unknown option by name`, async () => {
    for (const [name, args] of Object.entries(CALLS)) {
      await assert.rejects(async () => target[name](...args, { uniquness: false }), {
        code: 'invalid-option',
        message: /^unknown option "uniquness"; this call takes /,
      });
    }
    await assert.rejects(async () => target.nextStep(BUG, { uniquness: false }), {
      message: /takes .*uniqueness, techniques/,
    });
  });

  test(`${entryName}: calls can share one options object`, async () => {
    const options = { uniqueness: false, limit: 5, seed: 1, cell: undefined };
    assert.equal((await target.nextStep(BUG, options)).step.assumesUniqueness, false);
    assert.equal((await target.checkUniqueness(EMPTY, options)).count, 5);
  });

  test(`${entryName}: the getters of a class are read`, async () => {
    class Game {
      get givens() {
        return BUG;
      }
      get placed() {
        return `${EMPTY.slice(0, 31)}8${EMPTY.slice(32)}`;
      }
    }
    class Settings {
      get uniqueness() {
        return false;
      }
    }
    const { mistakes } = await target.nextStep(new Game());
    assert.deepEqual(mistakes, [{ cell: 31, digit: 8, type: 'wrong-digit' }]);
    assert.equal((await target.nextStep(BUG, new Settings())).step.assumesUniqueness, false);
  });

  test(`${entryName}: entries under an unknown name are refused`, async () => {
    const { placed } = engine.applyStep(BUG, step);
    const marks = engine.getCandidates(BUG);
    for (const [fields, message] of [
      [{ values: placed }, /"values" and no "placed"; rename it to "placed"/],
      [{ marks, Placed: toRows([...placed].map((digit) => Number(digit) || 0)) }, /"Placed"/],
      [{ entries: [...placed].map((digit) => digit.replace('.', '')) }, /"entries"/],
      [{ placed, notes: marks }, /"notes" and no "marks"/],
      [{ candidates: toRows(marks) }, /"candidates" and no "marks"/],
    ]) {
      const board = { givens: BUG, ...fields };
      await assert.rejects(async () => target.nextStep(board), { code: 'invalid-board', message });
      assert.equal((await target.checkUniqueness(board)).status, 'unique');
    }
  });

  test(`${entryName}: a board may have other fields`, async () => {
    const [solution] = engine.checkUniqueness(BUG, { solutions: true }).solutions;
    for (const fields of [
      { id: 7, title: 'x'.repeat(81), solution, puzzle: BUG, onChange() {} },
      { inputs: Array.from({ length: 81 }, () => ({ focus() {} })) },
      { values: solution, placed: null },
      { values: solution, placed: EMPTY },
    ]) {
      assert.deepEqual(await target.nextStep({ givens: BUG, ...fields }), engine.nextStep(BUG));
    }
  });

  test(`${entryName}: a board may hold numbers, flat or in rows`, async () => {
    const position = engine.applyStep(BUG, step);
    const toNumbers = (line, blank) => [...line].map((digit) => Number(digit) || blank);
    for (const reshape of [(items) => items, toRows]) {
      for (const blank of [0, null]) {
        const givens = Object.freeze(reshape(toNumbers(BUG, blank)));
        const placed = reshape(toNumbers(position.placed, blank));
        const board = { givens, placed, marks: reshape(position.marks) };
        assert.deepEqual(await target.nextStep(givens), engine.nextStep(BUG));
        assert.deepEqual(await target.nextStep(board), engine.nextStep(position));
      }
    }
  });
}

test('a malformed number grid is refused with its location', () => {
  const rows = toRows(new Array(81).fill(0));
  for (const [board, message] of [
    [rows.slice(1), /an array of 81, or 9 rows of 9, not an array of 8/],
    [rows.with(2, [1, 2, 3]), /row 3 of givens/],
    [rows.with(2, rows[2].with(4, 10)), /r3c5 of givens .* not 10/],
    [rows.with(2, rows[2].with(4, -1)), /r3c5 of givens .* not -1/],
  ]) {
    assert.throws(() => engine.nextStep(board), { code: 'invalid-board', message });
  }
});

test('every result survives JSON and structuredClone', () => {
  for (const [name, args] of Object.entries(CALLS)) {
    const result = engine[name](...args);
    assert.deepEqual(JSON.parse(JSON.stringify(result)), result, name);
    assert.deepEqual(structuredClone(result), result, name);
  }
});

test('a step has its nudge stages, its spotting text and its notation', () => {
  const [{ text, spans, focus }] = step.nudges;
  assert.deepEqual([step.nudge, step.nudgeSpans, step.focus], [text, spans, focus]);
  for (const nudge of step.nudges) {
    const namedCells = nudge.spans.flatMap(({ cells = [] }) => cells);
    assert.deepEqual(new Set(nudge.focus.cells), new Set(namedCells));
  }
  assert.equal(step.spottingSpans.map((span) => span.text).join(''), step.spotting);
  assert.match(step.notation, /r4c5=7$/);
});

test('a text does not depend on the texts that were cached before it', async () => {
  const puzzles = Array.from({ length: 60 }, (_, seed) => engine.generate({ seed, level: 'easy' }));
  const expected = puzzles.map((puzzle) => JSON.stringify(engine.solve(puzzle)));
  const newEngine = await createEngine();
  const actual = puzzles.toReversed().map((puzzle) => JSON.stringify(newEngine.solve(puzzle)));
  assert.deepEqual(actual.toReversed(), expected);
});

test('changing a result does not change another', () => {
  function overwriteValues(value) {
    for (const key of Object.keys(value)) {
      if (typeof value[key] === 'object' && value[key] !== null) overwriteValues(value[key]);
      Reflect.set(value, key, 'changed');
    }
    Reflect.set(value, Array.isArray(value) ? value.length : 'extra', 'added');
  }
  const puzzle = engine.generate({ seed: 1, level: 'expert' });
  const kept = engine.solve(puzzle);
  const expected = JSON.stringify(kept);
  overwriteValues(engine.solve(puzzle));
  assert.equal(JSON.stringify(kept), expected);
  assert.equal(JSON.stringify(engine.solve(puzzle)), expected);
});
