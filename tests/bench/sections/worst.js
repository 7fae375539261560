import { computeQuantile, measureCall, sampleEvenly } from '../measure.js';
import { createSparsePuzzle, selectSets } from '../sets.js';

const EMPTY_GRID = '.'.repeat(81);
/** Plain backtracking takes minutes to find that this has no solution. */
const BACKTRACKING_WORST_CASE =
  '.....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........';
/** One solution. The slowest of twelve, each made by erasing false marks at random. */
const PUZZLE_MARKS = `
  12467 1235679 24678 15678 12345789 2456 1234 146 12789
  123789 123589 389 14589 234579 13467 1369 124579 12468
  1789 2689 123579 35678 1678 12568 12689 45679 134679
  1245678 237 235689 3579 12347 1259 489 235678 345789
  2458 34789 12678 345789 123579 13457 12347 123469 134568
  145689 467 1279 12789 234679 12568 34569 123579 13489
  24568 123457 125789 12589 246 12359 2345689 123579 345789
  258 34579 1245678 1259 5689 12478 13569 1246789 13789
  234 34689 23479 467 129 234678 12345679 12345678 123579`.match(/\d+/g);
const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

const createMarkedBoard = (getMarks) => ({
  givens: EMPTY_GRID,
  marks: Array.from(EMPTY_GRID, (_, cell) => getMarks(cell)),
});

/** About three digits in five, at random. Searches are longest near that density. */
function createRandomlyMarkedBoard(seed) {
  let state = seed + 1;
  const drawRandomBoolean = () => {
    state = (state * 48271) % 2147483647;
    return state % 100 < 58;
  };
  return createMarkedBoard(() => DIGITS.filter(drawRandomBoolean));
}

/** The corner squares hold the same digits as the ring round the centre box. Here they cannot. */
function getUnbalancedRingMarks(cell) {
  const [minDistance, maxDistance] = [cell % 9, Math.floor(cell / 9)]
    .map((coordinate) => Math.abs(coordinate - 4))
    .sort();
  if (minDistance <= 2 && maxDistance !== 2) return null;
  return cell % 2 === 0 || cell === 21 ? DIGITS.slice(0, 5) : DIGITS.slice(5);
}

export default function measureWorstCases({ engine, sets, sampleSize }) {
  const [[, hardestPuzzles]] = selectSets(sets, 'se11');
  const reducedSampleSize = Math.ceil(sampleSize / 5);
  const boards = {
    'an empty grid': [EMPTY_GRID],
    'no solution, found late': [BACKTRACKING_WORST_CASE],
    '8 to 20 givens': sampleEvenly(hardestPuzzles, sampleSize).map(createSparsePuzzle),
    'no givens, random marks': Array.from({ length: reducedSampleSize }, (_, seed) =>
      createRandomlyMarkedBoard(seed),
    ),
    'five cells with four marks': [
      createMarkedBoard((cell) => (cell > 71 && cell % 2 === 0 ? [1, 2, 3, 4] : null)),
    ],
    'marks that fail only by counting': [createMarkedBoard(getUnbalancedRingMarks)],
    'a puzzle given only by marks': [
      createMarkedBoard((cell) => Array.from(PUZZLE_MARKS[cell], Number)),
    ],
    'the hardest puzzles, unplayed': sampleEvenly(hardestPuzzles, reducedSampleSize),
  };
  const methodNames = [
    'checkUniqueness',
    'diagnose',
    'nextStep',
    'findSteps',
    'pathToDigit',
    'solve',
  ];
  const measureMaximum = (call, inputs) =>
    computeQuantile(
      inputs.map((board) => measureCall(call, board)),
      1,
    );
  const rows = Object.entries(boards).map(([name, inputs]) => [
    name,
    ...methodNames.map((call) => measureMaximum(engine[call], inputs)),
  ]);
  const countLimitDuration = measureCall(() =>
    engine.checkUniqueness(EMPTY_GRID, { limit: 1_000_000 }),
  );
  return [
    {
      title: 'Milliseconds for the slowest board of each kind',
      columns: ['board', ...methodNames.map((call) => `\`${call}\``)],
      rows: [
        ...rows,
        [
          'an empty grid, counted to a million',
          countLimitDuration,
          ...methodNames.slice(1).fill(''),
        ],
      ],
    },
  ];
}
