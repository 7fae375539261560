// Banks are read as records: each gets exactly one entry, whatever its container and its damage.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createEngine } from 'unstuck-sudoku';
import { BUG, EMPTY } from '../support/boards.js';
import { createIsomorphism, createRandom } from '../support/random.js';
import { PUZZLE, readEntries, setCell } from '../support/text.js';

const engine = await createEngine();
const findSolution = (puzzle) => engine.checkUniqueness(puzzle, { solutions: true }).solutions[0];
const SOLUTION = findSolution(PUZZLE);
const TITLES = [
  'Monday',
  '#TBT special',
  'https://example.com/',
  'It’s hard, very',
  'a "b"\nc',
  '',
];

function createRecords(random, count) {
  const useZeros = random.nextBoolean(0.5);
  return Array.from({ length: count }, (_, index) => {
    const { givens } = createIsomorphism(random).mapPosition({ givens: PUZZLE });
    const puzzle = useZeros ? givens.replaceAll('.', '0') : givens;
    const title = random.pickItem(TITLES);
    return { id: index + 101, title, givens, puzzle, solution: findSolution(givens) };
  });
}

const quoteField = (value) => `"${`${value ?? ''}`.replaceAll('"', '""')}"`;
const toField = (value) => (/[",;\n]/.test(value) ? quoteField(value) : (value ?? ''));
const toObject = ({ id, title, puzzle, solution }) => ({ id, title, puzzle, solution });
const toRows = (puzzle) =>
  puzzle?.match(/^[\d.]{81}$/)
    ? puzzle.match(/.{9}/g).map((row) => [...row].map((cell) => Number(cell) || 0))
    : puzzle;
const toLines = (formatRecord, header) => (records) =>
  [header ?? [], records.map(formatRecord)].flat().join('\n');
const toTable = (columns, delimiter, header, formatField = toField) =>
  toLines((record) => columns.map((key) => formatField(record[key])).join(delimiter), header);
const ALL_COLUMNS = ['id', 'title', 'puzzle', 'solution'];

/** The containers whose records have ids. */
const ID_CONTAINERS = {
  CSV: toTable(ALL_COLUMNS, ',', 'id,title,puzzle,solution'),
  'CSV, all quoted': toTable(ALL_COLUMNS, ',', '"ID","Title","Puzzle","Solution"', quoteField),
  'CSV below a title': toTable(ALL_COLUMNS, ',', 'March bank,,,\n,,,\nid,title,quizzes,solutions'),
  'CSV with the solution first': toTable(['solution', 'puzzle', 'id'], ',', 'answer,grid,no'),
  'CSV with a German header': toTable(['id', 'puzzle', 'solution'], ';', 'Nummer;Rätsel;Lösung'),
  'CSV without a header': toTable(['id', 'puzzle', 'solution'], ','),
  'CSV with a column for each cell': toLines(
    ({ id, puzzle }) => [id, ...(puzzle || ' ')].join(),
    ['id', ...Array.from({ length: 81 }, (_, cell) => `cell${cell}`)].join(),
  ),
  TSV: toTable(['id', 'puzzle'], '\t', 'id\tpuzzle'),
  Markdown: toLines(
    ({ id, puzzle }) => `| ${id} | ${puzzle ?? ''} |`,
    '| id | puzzle |\n|---|---|',
  ),
  JSON: (records) => JSON.stringify(records.map(toObject)),
  'indented JSON': (records) => JSON.stringify(records.map(toObject), null, 2),
  'nested JSON': (records) =>
    JSON.stringify({ name: 'March', data: { puzzlesWithSolutions: records.map(toObject) } }),
  'JSON with "unsolved"': (records) =>
    JSON.stringify(
      records.map(({ id, puzzle, solution }) => ({ id, solved: solution, unsolved: puzzle })),
    ),
  'JSON with unknown keys': (records) =>
    JSON.stringify(records.map(({ id, puzzle, solution }) => ({ id, p: puzzle, s: solution }))),
  'JSON of arrays': (records) =>
    JSON.stringify(
      records.map(({ id, puzzle, solution }) => ({
        id,
        board: toRows(puzzle),
        solution: toRows(solution),
      })),
    ),
  'JSON of tuples': (records) =>
    JSON.stringify(records.map(({ id, puzzle, solution }) => [id, puzzle, solution])),
  'JSON map': (records) =>
    JSON.stringify(Object.fromEntries(records.map(({ id, puzzle }) => [id, puzzle ?? null]))),
  'JSON Lines': toLines((record) => JSON.stringify(toObject(record))),
};
const CONTAINERS = {
  ...ID_CONTAINERS,
  'CSV without ids': toTable(['puzzle', 'solution'], ',', 'puzzle,solution'),
  'JSON of strings': (records) =>
    JSON.stringify(
      records.map(({ puzzle }) => puzzle),
      null,
      1,
    ),
  'CSV of one column': toLines(({ puzzle }) => puzzle || 'to be written', 'puzzle'),
  JavaScript: toLines(
    ({ id, puzzle }) => `  { id: ${id}, puzzle: '${puzzle ?? ''}' },`,
    'const bank = [',
  ),
  lines: toLines(({ puzzle }) => puzzle || 'null'),
  'lines with ids': toLines(({ id, puzzle }) => `${id} ${puzzle ?? ''} 7.1`),
  YAML: toLines(({ puzzle, solution }) => `- puzzle: "${puzzle ?? ''}"\n  solution: "${solution}"`),
  XML: toLines(({ id, puzzle }) => `<puzzle id="${id}">${puzzle ?? ''}</puzzle>`, '<bank>'),
  OpenSudoku: toLines(({ puzzle }) => `<game data="${puzzle ?? ''}" />`, '<opensudoku>'),
};

const DAMAGES = {
  empty: () => '',
  null: () => null,
  absent: () => undefined,
  placeholder: () => 'N/A',
  truncated: (puzzle, random) => puzzle.slice(0, 20 + random.nextInteger(60)),
  'too long': (puzzle) => `${puzzle}12`,
  rounded: () => '5.3007E+80',
  letters: (puzzle) => puzzle.replace(/[.0]/g, 'o'),
  typo: (puzzle, random) => setCell(puzzle, 1 + random.nextInteger(79), 'l'),
};

const summarizeEntry = ({ position }) => position?.givens ?? 'error';

for (const [containerName, formatBank] of Object.entries(CONTAINERS)) {
  test(`n records give n entries with any one damaged: ${containerName}`, () => {
    const random = createRandom(12);
    for (const [damageName, damage] of Object.entries(DAMAGES)) {
      const records = createRecords(random, 3 + random.nextInteger(3));
      for (const [index, record] of records.entries()) {
        const puzzle = damage(record.puzzle, random);
        const bank = formatBank(records.with(index, { ...record, puzzle }));
        const text = random.nextBoolean(0.5) ? `${bank}\n`.replaceAll('\n', '\r\n') : bank;
        const entries = readEntries(engine, text, random.pickItem([7, 100, 5000]));
        const expected = records.map(({ givens }) => givens).with(index, 'error');
        assert.deepEqual(entries.map(summarizeEntry), expected, `${damageName}:\n${text}`);
        if (!(containerName in ID_CONTAINERS)) continue;
        assert.deepEqual(
          entries.map(({ id }) => Number(id)),
          records.map(({ id }) => id),
          `${damageName}:\n${text}`,
        );
      }
    }
  });
}

test('a syntax error costs only its own record', () => {
  const random = createRandom(13);
  const names = ['CSV', 'CSV, all quoted', 'JSON', 'indented JSON', 'nested JSON', 'JSON Lines'];
  for (const name of names) {
    const records = createRecords(random, 4).map((record) => ({
      ...record,
      title: `Day ${record.id}`,
    }));
    const bank = CONTAINERS[name](records);
    for (const [index, { title, solution }] of records.entries()) {
      for (let offset = bank.indexOf(title); offset <= bank.indexOf(solution) + 82; offset++) {
        if (!/[",:}]/.test(bank[offset])) continue;
        const text = bank.slice(0, offset) + bank.slice(offset + 1);
        const actual = readEntries(engine, text).map(summarizeEntry);
        const expected = records.map(({ givens }) => givens);
        if (actual[index] === 'error') expected[index] = 'error';
        assert.deepEqual(actual, expected, text);
      }
    }
  }
});

test('trailing commas and a missing comma between JSON records are accepted', () => {
  const text = `[{"puzzle": "${PUZZLE}",}\n{"puzzle": "${BUG}"},]`;
  assert.deepEqual(engine.parse(text), [{ givens: PUZZLE }, { givens: BUG }]);
});

test('JSON that is cut short keeps its complete records, and is reported', () => {
  const records = createRecords(createRandom(14), 3);
  const bank = CONTAINERS.JSON(records);
  for (let length = bank.indexOf(records[2].puzzle); length < bank.length - 1; length += 7) {
    assert.deepEqual(readEntries(engine, bank.slice(0, length)).map(summarizeEntry), [
      records[0].givens,
      records[1].givens,
      'error',
    ]);
  }
});

test('a long JSON list is returned in order while it is still open', () => {
  const records = Array.from({ length: 4000 }, (_, id) => ({
    id,
    puzzle: id % 999 ? PUZZLE : null,
  }));
  const packs = [records.slice(0, 5), records.slice(5, 3990), records.slice(3990)];
  const json = JSON.stringify({ packs: packs.map((puzzles) => ({ name: 'é', puzzles })) }, null, 1);
  const damagedJson = json.replace('"id": 3000,', '"id": 3000');
  const reader = engine.reader();
  const earlyEntries = reader.push(damagedJson.slice(0, 400_000));
  assert.ok(earlyEntries.length > 1000);
  const entries = [...earlyEntries, ...reader.push(damagedJson.slice(400_000)), ...reader.end()];
  const idLines = json.split('\n').flatMap((text, index) => (text.includes('"id"') ? index : []));
  assert.deepEqual(
    entries.map(({ id, line, position }) => [id, line, position?.givens ?? null]),
    records
      .map(({ id, puzzle }) => [id, idLines[id], puzzle])
      .with(3000, [undefined, idLines[3000], null]),
  );
});

test('a record carries its id and its stated solution', () => {
  const expected = { line: 2, id: 'a-7', position: { givens: PUZZLE }, solution: SOLUTION };
  for (const text of [
    `source,id,solution_count,puzzle,solution\nbook,a-7,1,${PUZZLE},${SOLUTION}`,
    `[\n${JSON.stringify({ id: 'a-7', solutions: 1, puzzle: PUZZLE, puzzleSolution: SOLUTION })}]`,
    `\na-7 ${PUZZLE} ${SOLUTION}`,
  ]) {
    assert.deepEqual(readEntries(engine, text), [expected], text);
  }
});

test('a list of solutions is paired with the list of puzzles', () => {
  const solutions = [SOLUTION, findSolution(BUG)];
  const entries = readEntries(engine, JSON.stringify({ puzzles: [PUZZLE, BUG], solutions }));
  assert.deepEqual(
    entries.map(({ solution }) => solution),
    solutions,
  );
});

test('an id is never a cell, and a solution is never a puzzle', () => {
  const spacedPuzzle = setCell(PUZZLE.replaceAll('.', '0'), 40, ' ');
  for (const [text, code] of [
    [`2,${spacedPuzzle}`, 'wrong-cell-count'],
    [`id,puzzle,solution\n1,,${SOLUTION}`, 'missing-puzzle'],
    [`id,puzzle,solution\n1,${SOLUTION},${SOLUTION}`, 'missing-puzzle'],
    [`id,puzzle,solution\n1,${SOLUTION}`, 'missing-puzzle'],
    [JSON.stringify({ puzzle: null, result: SOLUTION }), 'missing-puzzle'],
  ]) {
    assert.throws(() => engine.parse(text), { code }, text);
  }
});

test('a record with a puzzle and a later state of it is one position', () => {
  const expected = [{ givens: PUZZLE, placed: setCell(EMPTY, 2, 4) }];
  for (const record of [
    { board: setCell(PUZZLE, 2, 4), initial: PUZZLE },
    { puzzle: PUZZLE, userEntries: setCell(EMPTY, 2, 4) },
  ]) {
    assert.deepEqual(engine.parse(JSON.stringify(record)), expected);
  }
});

test('a record that declares a variant is refused by name', () => {
  for (const [text, name] of [
    [`id,type,puzzle\n1,classic,${BUG}\n2,Killer,${PUZZLE}`, /^Line 3: .*\(Killer\)/],
    [JSON.stringify({ puzzle: PUZZLE, cages: [{ sum: 7 }] }), /\(cages\)/],
    [JSON.stringify({ variant: 'thermo', puzzles: Array(3000).fill(PUZZLE) }), /\(thermo\)/],
  ]) {
    assert.throws(() => engine.parse(text), { code: 'unsupported-variant', message: name });
  }
  const classic = { puzzle: PUZZLE, symmetry: 'diagonal', cages: [], type: 'classic' };
  assert.deepEqual(engine.parse(JSON.stringify(classic)), [{ givens: PUZZLE }]);
});

test('prose with commas around a puzzle is not a table', () => {
  for (const text of [
    `Hi,\nstuck here, ${PUZZLE}\nThanks,\nBob`,
    `Sudoku, hard\n${PUZZLE}\nBye, all`,
    `Sudoku, hard\nI am stuck, see ${PUZZLE}\nThanks, Bob`,
  ]) {
    assert.deepEqual(engine.parse(text), [{ givens: PUZZLE }], text);
  }
});

test('fingerprints are equal exactly when canonical forms are', () => {
  const random = createRandom(15);
  const fingerprintsByForm = new Map();
  // Grids with few givens are often isomorphic, and often have symmetries.
  for (let round = 0; round < 1500; round++) {
    const density = random.pickItem([0.04, 0.08, 0.3, 0.99]);
    const givens = SOLUTION.replace(/./g, (digit) => (random.nextBoolean(density) ? digit : '.'));
    const fingerprint = engine.fingerprint(givens);
    assert.equal(
      engine.fingerprint(createIsomorphism(random).mapPosition({ givens })),
      fingerprint,
    );
    const form = engine.canonicalize(givens);
    assert.equal(fingerprint, fingerprintsByForm.get(form) ?? fingerprint);
    fingerprintsByForm.set(form, fingerprint);
  }
  assert.equal(new Set(fingerprintsByForm.values()).size, fingerprintsByForm.size);
});

test('a second grid under another name gives the placed digits', () => {
  const placed = setCell(EMPTY, 2, 4);
  for (const fields of [{ values: placed }, { work: setCell(PUZZLE, 2, 4) }]) {
    const text = JSON.stringify({ givens: PUZZLE, ...fields });
    assert.deepEqual(engine.parse(text), [{ givens: PUZZLE, placed }]);
  }
  const mask = PUZZLE.replace(/\d/g, '0').replaceAll('.', '1');
  assert.deepEqual(engine.parse(JSON.stringify({ givens: PUZZLE, mask })), [{ givens: PUZZLE }]);
});
