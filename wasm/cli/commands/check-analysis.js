// The engine calls of `check`. They are independent for each puzzle, so any thread can run them.
// Their input and output are packed, because cloning an object takes longer than counting a puzzle.
import { CELL_COUNT } from '../../src/formats/entries.js';

/**
 * @import {Engine, TextEntry} from '../../src/types.js'
 * @typedef {{givens: string, solutions: Map<number, string>}} AnalysisInput By task index.
 * @typedef {ReturnType<typeof analyzePuzzles>} Analysis By task index.
 */

/** Stands for an unreadable record, whose result is not used. */
const PLACEHOLDER_GIVENS = '1'.repeat(CELL_COUNT);

/**
 * @param {Engine} engine
 * @param {string} givens
 * @param {string} solution
 */
function isSolutionOf(engine, givens, solution) {
  if (!/^[1-9]{81}$/.test(solution)) return false;
  const dot = '.'.charCodeAt(0);
  // A branch for each cell would be mispredicted, and take longer than counting the solutions.
  let mismatch = 0;
  for (let cell = 0; cell < givens.length; cell++) {
    const given = givens.charCodeAt(cell);
    mismatch |= (given - dot) * (given - solution.charCodeAt(cell));
  }
  return mismatch === 0 && engine.checkUniqueness(solution).count === 1;
}

/**
 * @param {{entry: TextEntry}[]} tasks
 * @returns {AnalysisInput}
 */
export function createAnalysisInput(tasks) {
  const solutions = new Map();
  const puzzles = tasks.map(({ entry }, index) => {
    if (!entry.position) return PLACEHOLDER_GIVENS;
    if (entry.solution !== undefined) solutions.set(index, entry.solution);
    return entry.position.givens;
  });
  return { givens: puzzles.join(''), solutions };
}

/**
 * @param {import('../engine.js').CliEngine} engine
 * @param {AnalysisInput} input
 * @param {boolean} needsFingerprints
 */
export function analyzePuzzles(engine, { givens, solutions }, needsFingerprints) {
  const isSolutionWrong = new Uint8Array(givens.length / CELL_COUNT);
  for (const [index, solution] of solutions) {
    const puzzle = givens.slice(index * CELL_COUNT, (index + 1) * CELL_COUNT);
    if (!isSolutionOf(engine, puzzle, solution)) isSolutionWrong[index] = 1;
  }
  return { words: engine.analyzePuzzles(givens, needsFingerprints), isSolutionWrong };
}
