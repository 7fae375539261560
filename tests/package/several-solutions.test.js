// Hints on puzzles that have lost a given or two, and on nearly empty grids.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createEngine } from 'unstuck-sudoku';
import { EMPTY } from '../support/boards.js';
import { assertSound, iterateHints } from '../support/play.js';
import { createPlayerPosition, listExamplePuzzles, replaceCell } from '../support/players.js';
import { createRandom } from '../support/random.js';
import { Board } from './checker/board.js';
import { CELLS, DIGITS, getCell, getDifference, getDigit, range } from './checker/grid.js';
import { findSolutions } from './checker/solver.js';

const engine = await createEngine();
const puzzles = listExamplePuzzles(engine);
const ROUND_COUNT = process.env.UNSTUCK_FULL ? 10 : 1;
const MAX_SOLUTION_COUNT = 200;

/** Visits puzzles that lack one given, with every solution that they have. */
function forEachPuzzle(count, visit) {
  for (let seed = 1, visited = 0; visited < count * ROUND_COUNT; seed++) {
    const random = createRandom(seed);
    const original = puzzles[seed % puzzles.length];
    const givens = replaceCell(
      original,
      random.pickItem(CELLS.filter((cell) => original[cell] !== '.')),
      '.',
    );
    const solutions = findSolutions({ givens }, MAX_SOLUTION_COUNT);
    if (solutions.length < 2 || solutions.length === MAX_SOLUTION_COUNT) continue;
    visit(givens, solutions, random);
    visited++;
  }
}

/** Whether some candidate is in none of the solutions, or in all. */
function hasDeduction(position, solutions) {
  const board = new Board(position);
  return board.getCandidateIds(board.open).some((id) => {
    const matches = solutions.filter((solution) => Number(solution[getCell(id)]) === getDigit(id));
    return matches.length === 0 || matches.length === solutions.length;
  });
}

function applyAllHints(start) {
  const solutions = findSolutions(start, MAX_SOLUTION_COUNT);
  for (const { position, hint } of iterateHints(engine, start)) {
    if (hint.kind !== 'step') {
      const isExhausted = !hasDeduction(position, solutions);
      const end = solutions.length > 1 ? 'multiple-solutions' : 'solved';
      assert.equal(hint.reason ?? hint.kind, isExhausted ? end : 'search-limit');
      return position;
    }
    assertSound(position, hint.step, solutions);
    assert.match(hint.text, /more than one solution/);
  }
}

test('each hint holds in every solution, and they stop when nothing is left to deduce', () => {
  let limitCount = 0;
  forEachPuzzle(60, (givens) => {
    const end = applyAllHints({ givens });
    if (engine.nextStep(end).reason === 'search-limit') limitCount++;
    assert.deepEqual(engine.findSteps(end), []);
    assert.deepEqual(engine.pathToDigit(end), []);
  });
  // Only the few examples of exotic patterns are hard enough to exhaust the search.
  assert.ok(limitCount <= 3 * ROUND_COUNT, `the search gave up on ${limitCount} puzzles`);
});

test("a player's entries may choose a solution, but never turn uniqueness on", () => {
  forEachPuzzle(60, (givens, solutions, random) => {
    const position = createPlayerPosition(random, givens, random.pickItem(solutions));
    applyAllHints(position);
    assert.deepEqual(engine.findSteps(position, { techniques: ['uniqueness'] }), []);
  });
});

test('every step that is found holds in every solution', () => {
  forEachPuzzle(10, (givens, solutions) => {
    for (const step of engine.findSteps({ givens })) assertSound({ givens }, step, solutions);
  });
});

test('an empty or nearly empty grid has nothing to deduce', () => {
  for (const givens of [EMPTY, replaceCell(EMPTY, 40, 5), `123${EMPTY.slice(3)}`]) {
    assert.equal(engine.nextStep(givens).reason, 'multiple-solutions');
    assert.deepEqual(engine.findSteps(givens, { techniques: ['forcing'] }), []);
    assert.equal(engine.solve(givens).end.reason, 'multiple-solutions');
  }
});

/** Empties the cell of each mistake. With `restoresMarks`, its marks regain the missing digit instead. */
function correctMistakes({ givens, placed, marks }, mistakes, restoresMarks) {
  const position = { givens, placed, marks: [...marks] };
  for (const { cell, digit, type } of mistakes) {
    position.placed = replaceCell(position.placed, cell, '.');
    position.marks[cell] =
      restoresMarks && type === 'erased-candidate' ? [...marks[cell], digit] : null;
  }
  return position;
}

const isSolvable = (position) => findSolutions(position, 1).length > 0;

test('undoing the mistakes makes the board solvable, and none of them is redundant', () => {
  let unsolvableCount = 0;
  forEachPuzzle(150, (givens, solutions, random) => {
    const position = createPlayerPosition(random, givens, random.pickItem(solutions));
    for (const _ of range(1 + random.nextInteger(3))) {
      const cell = random.pickItem(new Board(position).open);
      const digit = random.pickItem(DIGITS);
      if (random.nextBoolean(0.5)) position.marks[cell] = [digit];
      else position.placed = replaceCell(position.placed, cell, digit);
    }
    const hint = engine.nextStep(position, { markStyle: 'candidates' });
    const location = JSON.stringify([position, hint.mistakes]);
    assert.equal(hint.kind === 'mistake', !isSolvable(position), location);
    if (hint.kind !== 'mistake') return;
    unsolvableCount++;
    assert.ok(isSolvable(correctMistakes(position, hint.mistakes, true)), location);
    for (const kept of hint.mistakes) {
      assert.ok(
        !isSolvable(correctMistakes(position, getDifference(hint.mistakes, [kept]))),
        location,
      );
    }
  });
  assert.ok(unsolvableCount > 50);
});

test('patchy marks on an empty grid end without nets of hundreds of frames', () => {
  let netCount = 0;
  for (const seed of [1, 2, 3, 4]) {
    const random = createRandom(seed);
    const marks = CELLS.map(() => DIGITS.filter(() => random.nextBoolean(0.62)));
    const { steps, end } = engine.solve({ givens: EMPTY, marks });
    if (end.kind === 'mistake') continue;
    assert.equal(end.kind, 'stuck');
    for (const { technique, frames } of steps) {
      assert.ok(frames.length < 150, `${technique} has ${frames.length} frames`);
      if (technique === 'nested-forcing-net') netCount++;
    }
  }
  assert.ok(netCount > 0);
});

test('a solve with several solutions ends after twelve nested nets, and hints go on', () => {
  let state = 12;
  const isMarked = () => {
    state = (state * 48271) % 2147483647;
    return state % 100 < 58;
  };
  const start = { givens: EMPTY, marks: CELLS.map(() => DIGITS.filter(isMarked)) };
  const { steps, end } = engine.solve(start);
  assert.equal(end.reason, 'search-limit');
  assert.equal(steps.filter((step) => step.technique === 'nested-forcing-net').length, 12);
  const position = steps.reduce((board, step) => engine.applyStep(board, step), start);
  assert.equal(engine.nextStep(position).kind, 'step');
});
