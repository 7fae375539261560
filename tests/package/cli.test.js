// The other commands, and what all share: output, threads, usage and signals.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { text as readAll } from 'node:stream/consumers';
import { test } from 'node:test';
import { csvParse } from 'd3-dsv';
import { createEngine } from 'unstuck-sudoku';
import { BUG, CLASHING, EMPTY } from '../support/boards.js';
import { bank, manifest, runCli, runJson, spawnCli, writeFile } from '../support/cli.js';
import { PUZZLE, readFixture, setCell } from '../support/text.js';

const engine = await createEngine();
const [SOLUTION] = engine.checkUniqueness(BUG, { solutions: true }).solutions;

test('a puzzle and its pencil-mark grid get one hint, for the grid', () => {
  const text = readFixture('banks/forum-counted-twice.txt');
  const hint = engine.nextStep(text);
  assert.deepEqual(
    runJson(['hint'], text).map(({ line, step }) => [line, step]),
    [[1, hint.step]],
  );
});

test('rate rates the puzzle of a saved game, and its remainder separately', () => {
  const placed = setCell(EMPTY, BUG.indexOf('.'), SOLUTION[BUG.indexOf('.')]);
  const game = engine.applyStep(
    { givens: BUG, placed },
    engine.nextStep({ givens: BUG, placed }).step,
  );
  const text = engine.format(game, 'lossless');
  const [{ rating, remainder }] = runJson(['rate', text]);
  assert.deepEqual([rating, remainder], [engine.rate(BUG).rating, engine.rate(game)]);
  assert.ok(remainder.rating < rating);
  assert.match(runCli(['rate', text]).stdout, /^\d\.\d hard \(.+\); remainder \d\.\d easy/);
});

test('rate summarises the levels and the techniques', () => {
  const { stderr } = runCli(['rate'], [BUG, PUZZLE, EMPTY, BUG.slice(1)].join('\n'));
  assert.match(stderr, /^Rated 4 puzzles: 1 easy, 1 hard, 1 not rated, 1 unreadable\n/);
  assert.match(stderr, /^ {2}Hidden single: 2$/m);
});

test("a user's text stays text in CSV output", () => {
  const ids = ['=1+1', '+1', '-1', '@A1', ' =1', 'a;=1', 'a,"b"', 'a\nb'];
  const input = JSON.stringify(ids.map((id) => ({ id, puzzle: BUG })));
  const rows = csvParse(runCli(['rate', '--csv'], input).stdout);
  assert.deepEqual(
    rows.map(({ id }) => id),
    ["'=1+1", "'+1", "'-1", "'@A1", "' =1", "a;'=1", 'a,"b"', 'a\\u000ab'],
  );
  const { rating, level, techniques } = engine.rate(BUG);
  assert.deepEqual(
    [rows[0].givens, rows[0].rating, rows[0].level, rows[0].techniques],
    [BUG, `${rating}`, level, techniques.join(' ')],
  );
});

test('worker threads give the output of one thread', () => {
  const generateArgs = ['generate', '--seed', '1', '--level', 'easy', '--count', '60'];
  const { stdout } = runCli([...generateArgs, '--threads', '1']);
  assert.equal(runCli([...generateArgs, '--threads', '2']).stdout, stdout);
  const input = `${stdout}${EMPTY}\n${BUG.slice(1)}\n${stdout}`;
  for (const command of ['check', 'rate']) {
    const [serial, parallel] = ['1', '2'].map((count) => {
      const { lines, status, stderr } = runCli([command, '--csv', '--threads', count], input);
      return { lines, status, stderr };
    });
    assert.equal(serial.lines.length, 123);
    assert.deepEqual(parallel, serial);
  }
});

test('names and text cannot send control sequences to the terminal', () => {
  const name = writeFile('a\x1b[2J\n\x9b\u202e.txt', `${EMPTY}\n${BUG.slice(1)}\x1b[2J\x07\n`);
  for (const args of [[name], [name, '--json'], [`${name}.gone`], [`--${name}`]]) {
    const { stdout, stderr } = runCli(['check', ...args]);
    assert.match(stdout + stderr, /a\\u001b\[2J/);
    assert.doesNotMatch((stdout + stderr).replaceAll('\n', ''), /[\p{Cc}\u202e]/u);
  }
  assert.equal(runJson(['check', name])[0].file, name);
});

test('hint gives the result and every sentence', () => {
  const hint = engine.nextStep(BUG);
  const { lines, status } = runCli(['hint', BUG]);
  assert.deepEqual([lines[0], status], ['BUG+1: r4c5 = 7', 0]);
  for (const { text } of hint.step.frames) assert.ok(lines.some((line) => line.endsWith(text)));
  assert.deepEqual(runJson(['hint', BUG]), [{ file: null, line: 1, givens: BUG, ...hint }]);
});

test('the solver options are passed to the engine', () => {
  assert.equal(runJson(['hint', BUG, '--no-uniqueness'])[0].step.assumesUniqueness, false);
  assert.equal(runJson(['hint', BUG, '--techniques', 'singles,subsets'])[0].kind, 'stuck');
  assert.equal(runJson(['hint', BUG, '--mark-style', 'box'])[0].markStyle, 'box');
  const [{ steps }] = runJson(['solve', BUG, '--strategy', 'shortest']);
  assert.deepEqual(steps, engine.solve(BUG, { strategy: 'shortest' }).steps);
});

test('solve lists the steps and the solution', () => {
  const { steps, end, difficulty } = engine.solve(BUG);
  const { lines } = runCli(['solve', BUG]);
  assert.deepEqual([lines.length, lines.at(-1)], [steps.length + 2, `  Solution: ${SOLUTION}`]);
  assert.deepEqual(runJson(['solve'], BUG), [
    { file: 'stdin', line: 1, givens: BUG, solution: SOLUTION, steps, end, difficulty },
  ]);
});

test('rate rates only puzzles that have one solution', () => {
  const { rating, level } = engine.solve(BUG).difficulty;
  const { lines } = runCli(['rate', bank]);
  assert.ok(lines[0].startsWith(`bank.txt:1: ${rating.toFixed(1)} ${level} (`));
  assert.equal(lines[1], 'bank.txt:2: not rated: several solutions');
  const ratings = runJson(['rate', bank]).map((record) => record.rating);
  assert.deepEqual(ratings, [rating, null, undefined, null, rating]);
});

test('hint, solve and rate fail on a puzzle with no solution', () => {
  for (const command of ['hint', 'solve', 'rate']) {
    const { stdout, status } = runCli([command, CLASHING]);
    assert.match(stdout, /no solution/);
    assert.equal(status, 1);
  }
});

test('generate is seeded, and its output can be checked', () => {
  const args = ['generate', '--seed', '7', '--level', 'medium', '--count', '3'];
  const puzzles = runJson(args);
  assert.equal(puzzles[0].givens, engine.generate({ seed: 7, level: 'medium' }).givens);
  assert.equal(new Set(puzzles.map(({ givens }) => givens)).size, 3);
  for (const { givens, seed, level } of puzzles) {
    assert.deepEqual([level, givens], ['medium', engine.generate({ seed, level }).givens]);
  }
  for (const style of ['line', 'grid']) {
    const checked = runJson(['check'], runCli([...args, '--format', style]).stdout);
    const expected = puzzles.map(({ givens }) => [givens, 'unique']);
    assert.deepEqual(
      checked.map(({ givens, status }) => [givens, status]),
      expected,
    );
  }
  assert.notEqual(runCli(['generate']).stdout, runCli(['generate']).stdout);
});

test('--help and --version succeed', () => {
  for (const args of [['--help'], ['rate', '-h'], ['help']]) {
    const { stdout, status } = runCli(args);
    assert.deepEqual([stdout.slice(0, 6), status], ['Usage:', 0]);
  }
  assert.deepEqual(runCli(['--version']).lines, [manifest.version]);
});

test('a usage error is reported without a stack trace', () => {
  for (const [args, cause] of [
    [[], /command is needed/],
    [['toString'], /"toString" is not a command/],
    [['check', '--fast'], /--fast/],
    [['check', '--level', 'easy'], /does not take --level/],
    [['hint', '--techniques', 'guessing'], /guessing/],
    [['solve', '--strategy', 'fast'], /strategy.*fast/],
    [['check', '--duplicates', 'drop'], /--duplicates.*drop/],
    [['rate', '--json', '--csv'], /cannot be combined/],
    [['generate', 'hard'], /only options/],
    [['generate', '--count', '1.5'], /--count/],
    [['generate', '--level', 'tricky'], /level.*tricky/],
  ]) {
    const { stdout, stderr, status } = runCli(args);
    assert.match(stderr, cause);
    assert.doesNotMatch(stderr, /^\s+at /m);
    assert.deepEqual([stdout, status], ['', 2]);
  }
});

test('a closed pipe ends the process without a message', async () => {
  const child = spawnCli('generate', '--level', 'easy', '--count', '100000000');
  child.stdout.once('data', () => child.stdout.destroy());
  const [stderr, [status]] = await Promise.all([readAll(child.stderr), once(child, 'exit')]);
  assert.deepEqual([stderr, status], ['', 141]);
});

test('results are printed while input is still open, and SIGINT stops the process', async () => {
  const child = spawnCli('check');
  child.stdin.write(`${EMPTY}\n`.repeat(100));
  const [first] = await once(child.stdout, 'data');
  assert.match(String(first), /^stdin:1: several solutions/);
  child.kill('SIGINT');
  assert.deepEqual(await once(child, 'exit'), [null, 'SIGINT']);
});

test('a terminal is shown progress, which is then erased', () => {
  const terminal = 'process.stderr.isTTY = true; let now = 0; performance.now = () => (now += 60);';
  const flags = ['--import', `data:text/javascript,${terminal}`];
  const { stderr, stdout } = runCli(['check', bank, '--duplicates', 'ignore'], '', flags);
  assert.match(stderr, /\d puzzles \(100%\)/);
  assert.ok(stderr.endsWith('\r\x1b[K'));
  assert.equal(stdout, runCli(['check', bank]).stdout);
});
