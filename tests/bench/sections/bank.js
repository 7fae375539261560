import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createRandom } from '../../support/random.js';
import { measureCall } from '../measure.js';
import { selectSets } from '../sets.js';

const CLI_PATH = fileURLToPath(new URL('../../../wasm/cli/main.js', import.meta.url));
const BANK_SIZES = [1, 50_000, 500_000];
const EXTRA_GIVEN_COUNT = 4;
const RATED_PUZZLE_COUNT = 3000;

const runCli = (args) =>
  execFileSync(process.execPath, [CLI_PATH, ...args], { stdio: 'pipe', encoding: 'utf8' });

const repeatItems = (items, length) =>
  Array.from({ length }, (_, index) => items[index % items.length]);

/** Fills random cells from the solutions, so that few of the `length` puzzles are duplicates. */
function createDistinctPuzzles(engine, puzzles, length) {
  const random = createRandom(1);
  const solutions = puzzles.map(
    (puzzle) => engine.checkUniqueness(puzzle, { solutions: true }).solutions[0],
  );
  return repeatItems(puzzles, length).map((puzzle, index) => {
    const cells = [...puzzle];
    for (let count = 0; count < EXTRA_GIVEN_COUNT; count++) {
      const cell = random.nextInteger(cells.length);
      cells[cell] = solutions[index % puzzles.length][cell];
    }
    return cells.join('');
  });
}

function measureCheck(engine, [name, puzzles], bankPath) {
  const measureBank = (kind, bank) => {
    const text = bank.join('\n');
    writeFileSync(bankPath, text);
    const checkDuration = measureCall(runCli, ['check', bankPath]);
    const rate = (1000 * bank.length) / checkDuration;
    return [kind, bank.length, measureCall(engine.parse, text), checkDuration, rate];
  };
  const maxSize = BANK_SIZES.at(-1);
  return {
    title: `Banks of ${name} puzzles; the command's time includes starting Node`,
    columns: ['bank', 'puzzles', '`parse`, ms', '`check`, ms', 'puzzles a second'],
    rows: [
      ...BANK_SIZES.map((size) => measureBank('repeated', repeatItems(puzzles, size))),
      measureBank('distinct', createDistinctPuzzles(engine, puzzles, maxSize)),
    ],
  };
}

function measureThreads([name, puzzles], bankPath) {
  writeFileSync(bankPath, repeatItems(puzzles, RATED_PUZZLE_COUNT).join('\n'));
  const commands = {
    '`hint`, one puzzle': ['hint', puzzles[0]],
    [`\`rate\`, ${RATED_PUZZLE_COUNT} of ${name}`]: ['rate', bankPath],
    '`generate`, 300 evil': ['generate', '--level', 'evil', '--count', '300', '--seed', '1'],
  };
  const rows = Object.entries(commands).map(([label, args]) => {
    const outputs = new Set();
    const [serial, parallel] = [[...args, '--threads', '1'], args].map((threadArgs) =>
      measureCall(() => outputs.add(runCli(threadArgs))),
    );
    if (outputs.size > 1) throw new Error(`The output of ${args[0]} depends on --threads`);
    return [label, serial, parallel, serial / parallel];
  });
  const columns = ['command', 'one thread', `${availableParallelism()} cores`, 'speedup'];
  return { title: 'Milliseconds for other commands', columns, rows };
}

export default function measureBanks({ engine, sets }) {
  const directory = mkdtempSync(join(tmpdir(), 'unstuck-bench-'));
  const bankPath = join(directory, 'bank.txt');
  try {
    return [
      measureCheck(engine, selectSets(sets, '17-clue')[0], bankPath),
      measureThreads(selectSets(sets, 'diabolical')[0], bankPath),
    ];
  } finally {
    rmSync(directory, { recursive: true });
  }
}
