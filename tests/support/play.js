// Plays puzzles by hints, and holds every step against the checker and the solutions.
import assert from 'node:assert/strict';
import { formatCell } from '../package/checker/grid.js';
import { checkStep } from '../package/checker/index.js';
import { findSolutions } from '../package/checker/solver.js';

export const findSolution = (givens) => findSolutions({ givens }, 1)[0];

/** Asserts that the checker accepts the step, and that it holds in each of the solutions. */
export function assertSound(position, step, solutions) {
  checkStep(position, step);
  for (const solution of solutions) {
    const isTrue = ({ cell, digit }) => Number(solution[cell]) === digit;
    const wrongCandidate =
      step.placements.find((candidate) => !isTrue(candidate)) ?? step.eliminations.find(isTrue);
    if (!wrongCandidate) continue;
    const location = `${formatCell(wrongCandidate.cell)} of ${JSON.stringify(position)}`;
    assert.fail(`${step.technique} is wrong about ${location}`);
  }
}

/** Yields each position with its hint, up to and including the first hint that is no step. */
export function* iterateHints(engine, start, options) {
  for (let position = start; ;) {
    const hint = engine.nextStep(position, options);
    yield { position, hint };
    if (hint.kind !== 'step') return;
    position = engine.applyStep(position, hint.step);
  }
}

/** The position at which the techniques run out, or undefined if they solve the puzzle. */
export function findStalledPosition(engine, givens, techniques) {
  const { position, hint } = [...iterateHints(engine, { givens }, { techniques })].at(-1);
  return hint.kind === 'solved' ? undefined : position;
}

/** Checks and applies the steps in turn. Returns the last position. */
export function replaySteps(engine, start, steps, solutions) {
  return steps.reduce((position, step) => {
    assertSound(position, step, solutions);
    return engine.applyStep(position, step);
  }, start);
}

/** Asserts that sound hints lead from the position to its one solution. Returns how many. */
export function assertFinishes(engine, start, options) {
  const solution = findSolution(start.givens);
  let stepCount = 0;
  for (const { position, hint } of iterateHints(engine, start, options)) {
    if (hint.kind !== 'step') {
      assert.equal(hint.kind, 'solved', `${hint.text} ${JSON.stringify(position)}`);
      break;
    }
    assertSound(position, hint.step, [solution]);
    assert.ok(options?.uniqueness !== false || !hint.step.assumesUniqueness);
    stepCount++;
  }
  return stepCount;
}
