// Splits unstuck.wasm for `unstuck-sudoku/worker/lazy`, with Binaryen's wasm-split. The primary part
// has the functions that run while ordinary puzzles are played by hints, and the secondary the rest.
// A function in the wrong part costs only download time.
import { mkdtempDisposableSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, runCommand } from './shell.js';
import { resolveBinaryenTool } from './toolchain.js';

/** @import {Engine, Position} from '../../wasm/src/types.js' */

const FEATURES = ['simd', 'bulk-memory', 'nontrapping-float-to-int', 'sign-ext', 'mutable-globals'];
const LEVELS = /** @type {const} */ (['easy', 'medium', 'hard']);
const PUZZLES_PER_LEVEL = 12;
const PAGE_SIZE = 2 ** 16;

/**
 * Asks for every hint of a puzzle, and makes a player's mistakes on the way.
 * @param {Engine} engine
 * @param {Position} puzzle
 * @param {import('../../wasm/src/types.js').Strategy} strategy
 */
function playPuzzle(engine, puzzle, strategy) {
  engine.checkUniqueness(puzzle, { limit: 100 });
  for (let board = puzzle; ;) {
    const hint = engine.nextStep(board, { strategy });
    if (hint.kind !== 'step') return;
    const candidates = engine.getCandidates(board);
    for (const { cell, digit } of hint.step.placements) {
      const placed = [...(board.placed ?? '.'.repeat(81))].with(cell, `${(digit % 9) + 1}`);
      engine.nextStep({ ...board, placed: placed.join('') });
    }
    const boxMarks = candidates.map((digits, cell) => (cell < 3 ? digits.slice(0, 1) : null));
    engine.nextStep({ ...board, marks: boxMarks });
    board = engine.applyStep(board, hint.step);
  }
}

/**
 * Returns the profile that wasm-split reads.
 * @param {string} modulePath
 * @param {string} instrumentedPath
 */
async function recordProfile(modulePath, instrumentedPath) {
  // It imports the glue, which exists only once the module is built.
  const { assembleEngine } = await import('../../wasm/src/engine/assemble.js');
  const [generator, { engine, wasmExports }] = await Promise.all(
    [modulePath, instrumentedPath].map((path) =>
      assembleEngine(new WebAssembly.Module(readFileSync(path)), undefined),
    ),
  );
  for (const level of LEVELS) {
    for (let seed = 0; seed < PUZZLES_PER_LEVEL; seed++) {
      const puzzle = generator.engine.generate({ level, seed });
      playPuzzle(engine, puzzle, 'easiest');
      playPuzzle(engine, puzzle, 'shortest');
    }
  }
  const [memory] = Object.values(wasmExports).filter((item) => item instanceof WebAssembly.Memory);
  const address = memory.grow(1) * PAGE_SIZE;
  const writeProfile = /** @type {(address: number, capacity: number) => number} */ (
    wasmExports.writeProfile
  );
  return new Uint8Array(memory.buffer, address, writeProfile(address, PAGE_SIZE));
}

/** Writes unstuck-primary.wasm and unstuck-secondary.wasm beside wasm/dist/unstuck.wasm. */
export async function splitModule() {
  const program = await resolveBinaryenTool('wasm-split');
  const modulePath = join(root, 'wasm/dist/unstuck.wasm');
  using directory = mkdtempDisposableSync(join(root, 'build/split-'));
  const [instrumented, profile, primary, secondary] = [
    'instrumented',
    'profile',
    'primary',
    'secondary',
  ].map((name) => join(directory.path, name));
  /** @param {string[]} args */
  const runSplit = (...args) =>
    runCommand(program, [modulePath, ...FEATURES.map((name) => `--enable-${name}`), ...args]);
  await runSplit('--instrument', '--profile-export=writeProfile', '-o', instrumented);
  writeFileSync(profile, await recordProfile(modulePath, instrumented));
  await runSplit(`--profile=${profile}`, '-o1', primary, '-o2', secondary);
  renameSync(primary, join(root, 'wasm/dist/unstuck-primary.wasm'));
  renameSync(secondary, join(root, 'wasm/dist/unstuck-secondary.wasm'));
}
