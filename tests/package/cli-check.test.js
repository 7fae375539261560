// The command `check`: reading banks, solution columns and duplicates.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createEngine } from 'unstuck-sudoku';
import { DuplicateIndex } from '../../wasm/cli/duplicate-index.js';
import { BUG, CLASHING, EMPTY } from '../support/boards.js';
import { bank, runCli, runJson, writeFile } from '../support/cli.js';
import { createIsomorphism, createRandom } from '../support/random.js';
import { PUZZLE, readFixture, setCell } from '../support/text.js';

const engine = await createEngine();
const [SOLUTION] = engine.checkUniqueness(BUG, { solutions: true }).solutions;
const SPARSE_PUZZLE =
  '..5.....3397......1....75....2..948..............8193..3.245..6.......9.4..6.....';

test('check names the file and line of each fault, and continues', () => {
  const { lines, status, stderr } = runCli(['check', bank]);
  assert.equal(lines[0], 'bank.txt:2: several solutions');
  assert.match(lines[1], /^bank\.txt:3: unreadable: .*80/);
  assert.deepEqual(lines.slice(2), [
    'bank.txt:4: no solution',
    'Checked 5 puzzles: 2 with one solution, 1 with several, 1 with none, 1 unreadable',
  ]);
  assert.equal(stderr, 'bank.txt:5: duplicate of bank.txt:1\nFound 1 duplicate.\n');
  assert.equal(status, 1);
});

test('check --json has one line for each puzzle', () => {
  const records = runJson(['check', bank]);
  assert.deepEqual(records[0], { file: bank, line: 1, givens: BUG, status: 'unique', count: 1 });
  assert.deepEqual(
    records.map(({ line, status, error }) => `${line} ${status ?? error.code}`),
    ['1 unique', '2 multiple', '3 wrong-cell-count', '4 none', '5 unique'],
  );
});

test('puzzles come from arguments, files and standard input', () => {
  const dashPuzzle =
    '--3-2-6--9--3-5--1--18-64----81-29--7-------8--67-82----26-95--8--2-3--9--5-1-3--';
  const link = `https://example.com/#p=${BUG}`;
  const { stdout, status } = runCli(
    ['check', BUG, dashPuzzle, link, writeFile('one.txt', BUG), '-'],
    BUG,
  );
  assert.deepEqual([stdout, status], ['Checked 5 puzzles: 5 with one solution\n', 0]);
  assert.equal(runCli(['check'], EMPTY).lines[0], 'stdin:1: several solutions');
});

test('grids, CSV, CRLF and a byte-order mark are streamed with their line numbers', () => {
  const grids = `\uFEFF${[...Array(999).fill(BUG), EMPTY].map((line) => line.replace(/.{9}/g, '$&\r\n')).join('\r\n')}`;
  const table = `id,puzzle,solution\r\n${`7,${BUG},${SOLUTION}\r\n`.repeat(999)}8,${CLASHING},\r\n`;
  assert.deepEqual(
    runCli(['check', writeFile('grids.txt', grids), writeFile('table.csv', table)]).lines,
    [
      'grids.txt:9991: several solutions',
      'table.csv:1001: no solution (id 8)',
      'Checked 2,000 puzzles: 1,998 with one solution, 1 with several, 1 with none',
    ],
  );
});

test('a bank larger than the heap is checked', () => {
  // 49 MB of text. The engine and the pending batches alone take about 16 MB.
  const args = ['check', '--duplicates', 'ignore'];
  const { lines, status } = runCli(args, `${BUG}\n`.repeat(600_000), ['--max-old-space-size=40']);
  assert.match(lines.at(-1), /^Checked 600,?000 puzzles/);
  assert.equal(status, 0);
});

test('input with no puzzle does not pass', () => {
  for (const input of ['', 'nothing here\n']) {
    const { lines, status } = runCli(['check'], input);
    assert.deepEqual([lines.at(-1), status], ['Checked 0 puzzles', 1]);
  }
});

test('UTF-16 is read in either byte order', () => {
  const littleEndian = Buffer.from(`\uFEFFid,puzzle\r\nПн,${BUG}\r\n`, 'utf16le');
  const files = [
    writeFile('le.csv', littleEndian),
    writeFile('be.csv', Buffer.from(littleEndian).swap16()),
  ];
  assert.deepEqual(
    runJson(['check', ...files, '-'], littleEndian).map(({ id, givens }) => [id, givens]),
    Array(3).fill(['Пн', BUG]),
  );
});

test('every record of the sample banks has its result', () => {
  const expected = {
    'forum-counted-twice.txt': ['unique'],
    'hash-row-dropped.csv': ['unique', 'multiple', 'multiple'],
    'id-read-as-cell.csv': ['wrong-cell-count'],
    'rows-dropped.json': ['unique', 'missing-puzzle', 'missing-puzzle', 'damaged-text'],
    'rows-dropped.txt': ['unique', 'ambiguous-text', 'missing-puzzle', 'missing-puzzle', 'unique'],
    'solution-first.yaml': ['unique'],
    'solution-vetted-as-puzzle.csv': [
      'unique',
      'missing-puzzle',
      'wrong-cell-count',
      'damaged-text',
    ],
    'trailing-separator.csv': ['unique'],
    'url-column-drops-row.csv': ['unique', 'multiple', 'multiple'],
    'url-slash.csv': Array(4).fill('unique'),
  };
  const names = Object.keys(expected).map((name) => writeFile(name, readFixture(`banks/${name}`)));
  const actual = {};
  for (const { file, status, error } of runJson(['check', ...names])) {
    actual[file] = [...(actual[file] ?? []), status ?? error.code];
  }
  assert.deepEqual(actual, expected);
});

test('check compares the solution column with the puzzle', () => {
  const openCell = BUG.indexOf('.');
  const otherSolution = SOLUTION.replace(/./g, (digit) => (digit % 9) + 1);
  const solutions = [
    SOLUTION,
    otherSolution,
    setCell(SOLUTION, openCell, 1),
    '4.5E+80',
    '',
    `${SOLUTION}.0`,
  ];
  const rows = solutions.map((solution, index) => `n${index},${BUG},${solution}`);
  const { lines, status } = runCli(['check'], ['id,puzzle,solution', ...rows].join('\n'));
  assert.deepEqual(lines, [
    ...[1, 2].map(
      (index) => `stdin:${index + 2}: the solution is not this puzzle's (id n${index})`,
    ),
    'stdin:5: the solution is not 81 digits from 1 to 9: "4.5E+80" (id n3)',
    'Checked 6 puzzles: 3 with one solution, 3 with a wrong solution',
  ]);
  assert.equal(status, 1);
});

test('duplicates are warnings, or faults on request', () => {
  const isomorph = createIsomorphism(createRandom(1)).mapPosition({ givens: BUG }).givens;
  const input = [BUG, PUZZLE, isomorph, PUZZLE].join('\n');
  const reports = [
    'stdin:3: duplicate of stdin:1, under symmetry',
    'stdin:4: duplicate of stdin:2',
  ];
  const warned = runCli(['check'], input);
  assert.deepEqual([warned.stderr.split('\n', 2), warned.status], [reports, 0]);
  const failed = runCli(['check', '--duplicates', 'fail'], input);
  assert.deepEqual(
    [failed.lines, failed.status],
    [[...reports, 'Checked 4 puzzles: 2 with one solution, 2 duplicated'], 1],
  );
  assert.deepEqual(runJson(['check'], input)[2].duplicateOf, {
    file: 'stdin',
    line: 1,
    isIdentical: false,
  });
});

test('a duplicate is identical only if every cell is', () => {
  // Swapping two digits changes few cells of a sparse puzzle.
  const relabelled = [1, 2, 3, 4, 5, 6, 7, 8].map((digit) =>
    SPARSE_PUZZLE.replace(
      /\d/g,
      (given) => ({ [digit]: digit + 1, [digit + 1]: digit })[given] ?? given,
    ),
  );
  const records = runJson(['check'], [SPARSE_PUZZLE, ...relabelled, SPARSE_PUZZLE].join('\n'));
  assert.deepEqual(
    records.slice(1).map(({ duplicateOf }) => duplicateOf.isIdentical),
    [...relabelled.map(() => false), true],
  );
});

test('duplicates are found among more puzzles than the table holds', () => {
  const index = new DuplicateIndex(2 ** 13);
  const distinctCount = 25_000;
  const originalLines = new Map();
  for (let line = 1; line <= 2 * distinctCount; line++) {
    const fingerprint = BigInt(line % distinctCount) * 0x9e3779b97f4a7c15n;
    const analysis = new Uint32Array(BigUint64Array.of(fingerprint, 0n).buffer);
    const original = index.addPuzzle(analysis, 0, 0, line);
    if (original) originalLines.set(line, original.line);
  }
  assert.ok(originalLines.size < distinctCount);
  for (const [{ line }, original] of index.findRemainingDuplicates())
    originalLines.set(line, original.line);
  assert.equal(originalLines.size, distinctCount);
  assert.ok(originalLines.entries().every(([line, original]) => line === original + distinctCount));
});

test('a long check gives the output of one thread, with the default thread count too', () => {
  // The main thread and the workers each take some of the batches.
  const input = `${`${BUG}\n`.repeat(999)}${EMPTY}\n`.repeat(100);
  const [serial, ...others] = [['--threads', '1'], ['--threads', '3'], []].map((args) => {
    const { lines, stderr } = runCli(['check', ...args], input);
    return { lines, stderr };
  });
  assert.equal(serial.lines.at(-2), 'stdin:100000: several solutions');
  assert.deepEqual(others, [serial, serial]);
});

test('a file that cannot be read is named, and the others are still checked', () => {
  const { stderr, stdout, status } = runCli([
    'check',
    'missing.txt',
    `exports/${'7'.repeat(40)}`,
    '.',
    BUG,
  ]);
  assert.match(stderr, /missing\.txt: no such file.*\n.*77: no such file.*\n.*\.: .*directory/);
  assert.deepEqual([stdout, status], ['Checked 1 puzzle: 1 with one solution\n', 2]);
});
