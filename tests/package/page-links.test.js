// The page's links, written and read without a browser.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createEngine } from 'unstuck-sudoku';
import { createLinkedGame, splitPayload } from '../../web/app/transfer/link-format.js';
import { encodeBoard } from '../../web/app/transfer/link-writer.js';
import { appendMove, createGame, getBoard } from '../../web/game/game.js';
import { maskToDigits } from '../../web/game/geometry.js';
import { readSimplePosition } from '../../web/game/position-text.js';
import { BUG } from '../support/boards.js';
import { createRandom } from '../support/random.js';

const engine = await createEngine();

function readPayload(payload) {
  const { text, parameters } = splitPayload(payload);
  return getBoard(createLinkedGame(engine.parse(text)[0], parameters));
}

const board = getBoard(
  appendMove(createGame({ givens: BUG }), [
    { cell: 0, digit: 0, marks: 0, notes: 0, colors: 2 },
    { cell: 3, digit: 3, marks: 0b10000100, notes: 511, colors: 0 },
    { cell: 76, digit: 0, marks: 0b100100001, notes: 1, colors: 4 * 2 ** 27 },
  ]),
);
const payload = await encodeBoard(engine, board);

test('a position link keeps digits, hidden marks, notes and colors', () => {
  assert.match(payload, /^[\w&=-]+[a-z\d]$/);
  assert.deepEqual(readPayload(payload), board);
  assert.deepEqual(readPayload(`${payload}.`), board);
});

test('the package reads the position of a link with notes', () => {
  const [position] = engine.parse(`Stuck here: https://example.com/#p=${payload}`);
  assert.deepEqual([position.givens, position.placed[3]], [BUG, '3']);
});

test('a parameter that is cut short or out of range is refused', () => {
  const position = engine.format(BUG, 'lossless');
  for (const text of [payload.slice(0, -1), `${position}&notes=zz01`, `${position}&notes=03zz`]) {
    assert.throws(() => readPayload(text), URIError);
  }
});

test('parseEntries reads past a bad line, and otherwise agrees with parse', () => {
  const entries = engine.parseEntries([BUG, BUG.slice(1), BUG].join('\n'));
  assert.deepEqual(
    entries.map(({ line, position, error }) => [line, position?.givens ?? error.code]),
    [
      [1, BUG],
      [2, 'wrong-cell-count'],
      [3, BUG],
    ],
  );
  const text = `${BUG}\n${engine.format(BUG, 'pencil-marks')}`;
  assert.deepEqual(
    engine.parseEntries(text).map(({ position }) => position),
    engine.parse(text),
  );
});

test('the page reads a line or a lossless position as the engine does', () => {
  const random = createRandom(1);
  for (let index = 0; index < 50; index++) {
    const digits = Array.from({ length: 81 }, () => 1 + random.nextInteger(9));
    const owners = digits.map(() => random.nextInteger(3));
    const getLine = (owner) => digits.map((digit, cell) => (owners[cell] === owner ? digit : '.'));
    const marks = digits.map(() => maskToDigits(random.nextInteger(2) * random.nextInteger(512)));
    const [givens, placed] = [0, 1].map((owner) => getLine(owner).join(''));
    const lossless = engine.format({ givens, placed, marks }, 'lossless');
    const partial = [
      { givens, placed },
      { givens, marks },
    ].map((board) => engine.format(board, 'lossless'));
    for (const text of [lossless, ...partial, givens, givens.replaceAll('.', '0')]) {
      assert.deepEqual(readSimplePosition(text), engine.parse(text)[0], text);
    }
    for (const text of [lossless.slice(0, -2), `${lossless}0`, givens.slice(1)]) {
      assert.equal(readSimplePosition(text), undefined, text);
    }
  }
});
