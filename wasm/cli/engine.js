// The command line's engine, which has one call more than the package's.
import { assembleEngine } from '../src/engine/assemble.js';
import { compileModule, validateEngineOptions } from '../src/engine/compile.js';
import { readWasm } from '../src/engine/read-node.js';
import { createFormatCalls } from '../src/formats/calls.js';
import { CELL_COUNT } from '../src/formats/entries.js';

/**
 * `analyzePuzzles` takes puzzles of 81 digits and dots, concatenated, and returns their analyses.
 * @typedef {import('../src/types.js').Engine & {analyzePuzzles: ReturnType<typeof createAnalyzer>}} CliEngine
 */

/** The 32-bit words of a `PuzzleAnalysis` of bindings/bank.cpp. The fingerprint takes the first two. */
export const [LOW_HALF, HIGH_HALF, TEXT_HASH, SOLUTION_COUNT] = [0, 1, 2, 3];
export const ANALYSIS_LENGTH = 4;

/** @param {import('../src/engine/assemble.js').Context} context */
function createAnalyzer({ module, memory }) {
  // The parser's buffer is free between its calls.
  const { textAddress, textSize } = module.getParserLayout();
  const maxPuzzleCount = Math.floor(textSize / CELL_COUNT);
  const textEncoder = new TextEncoder();
  return (/** @type {string} */ puzzles, /** @type {boolean} */ needsFingerprints) => {
    const puzzleCount = puzzles.length / CELL_COUNT;
    const analyses = new Uint32Array(puzzleCount * ANALYSIS_LENGTH);
    const analysisBytes = new Uint8Array(analyses.buffer);
    const analysisSize = ANALYSIS_LENGTH * analyses.BYTES_PER_ELEMENT;
    for (let start = 0; start < puzzleCount; start += maxPuzzleCount) {
      const count = Math.min(maxPuzzleCount, puzzleCount - start);
      const text = puzzles.slice(start * CELL_COUNT, (start + count) * CELL_COUNT);
      textEncoder.encodeInto(text, memory.bytes.subarray(textAddress));
      module._analyzePuzzles(textAddress, count, Number(needsFingerprints));
      const result = memory.bytes.subarray(textAddress, textAddress + count * analysisSize);
      analysisBytes.set(result, start * analysisSize);
    }
    return analyses;
  };
}

export async function createCliEngine() {
  const compiledModule = await compileModule(readWasm, validateEngineOptions());
  const { engine } = await assembleEngine(compiledModule, undefined, {
    createFormatCalls: (context) => ({
      ...createFormatCalls(context),
      analyzePuzzles: createAnalyzer(context),
    }),
  });
  return /** @type {CliEngine} */ (engine);
}
