import { iterateHints } from '../hints.js';
import {
  computeMean,
  computeQuantile,
  computeSum,
  measureInterleaved,
  sampleEvenly,
  summarizeDurations,
} from '../measure.js';

const BASIC_FAMILIES = ['singles', 'intersections', 'subsets'];
const SHORTEST = { strategy: 'shortest' };
// Planning a puzzle of these sets takes about a second.
const SLOW_SETS = ['se11', 'te3'];
const SLOW_SAMPLE_FRACTION = 0.3;

export const docsFileName = 'performance.md';

const isAdvanced = (step) => !BASIC_FAMILIES.includes(step.family);
const countWords = (step) => computeSum(step.frames.map(({ text }) => text.split(' ').length));

/** Presses Hint to the end. Returns the advanced steps, and the duration of every hint. */
function playHints(engine, board, options) {
  const steps = [];
  const durations = [];
  for (let position = board; ;) {
    const startTime = performance.now();
    const { step } = engine.nextStep(position, options);
    if (!step) return { steps, durations };
    durations.push(performance.now() - startTime);
    if (isAdvanced(step)) steps.push(step);
    position = engine.applyStep(position, step);
  }
}

/** The mean steps, frames and words of a puzzle. */
function measureReading(games) {
  return [() => 1, (step) => step.frames.length, countWords].map((measure) =>
    computeMean(games.map(({ steps }) => computeSum(steps.map(measure)))),
  );
}

function compareStrategies(engine, boards) {
  const games = boards.map((board) => playHints(engine, board, SHORTEST));
  const easiest = measureReading(boards.map((board) => playHints(engine, board)));
  const shortest = measureReading(games);
  const columns = easiest.flatMap((value, index) => [
    value,
    shortest[index],
    shortest[index] / value,
  ]);
  return { games, columns };
}

/** The position after the first advanced step of the easiest hints, which the plan seldom takes. */
function leaveRoute(engine, givens) {
  for (const { board, step } of iterateHints(engine, { givens })) {
    if (isAdvanced(step)) return [engine.applyStep(board, step)];
  }
  return [];
}

const getLongestFrameCount = ({ steps }) => Math.max(0, ...steps.map((step) => step.frames.length));

/** One round, because the engine keeps the route of the last puzzle. */
function comparePeer(engine, peer, puzzles) {
  const stepCounts = [[], []];
  const calls = [
    (puzzle) => stepCounts[0].push(engine.solve(puzzle, SHORTEST).steps.filter(isAdvanced).length),
    (puzzle) => stepCounts[1].push(peer.path(puzzle)),
  ];
  const [duration, peerDuration] = measureInterleaved(calls, puzzles, {
    roundCount: 1,
    batchSize: 1,
  });
  const [steps, peerSteps] = stepCounts.map(computeMean);
  return [duration, peerDuration, peerDuration / duration, steps, peerSteps, steps / peerSteps];
}

export default function measurePlanning({ engine, sets, peers, sampleSize }) {
  const peer = peers.find(({ path }) => path);
  const tables = { reading: [], midway: [], time: [], peer: [] };
  for (const [name, allPuzzles] of sets) {
    const size = Math.ceil(sampleSize * (SLOW_SETS.includes(name) ? SLOW_SAMPLE_FRACTION : 1));
    const puzzles = sampleEvenly(allPuzzles, size);
    const { games, columns } = compareStrategies(engine, puzzles);
    if (columns[0] < 1) continue;
    tables.reading.push([name, ...columns, computeQuantile(games.map(getLongestFrameCount), 0.5)]);
    if (peer) tables.peer.push([name, ...comparePeer(engine, peer, puzzles)]);
    if (!SLOW_SETS.includes(name)) {
      const positions = sampleEvenly(puzzles, Math.ceil(size / 2)).flatMap((givens) =>
        leaveRoute(engine, givens),
      );
      tables.midway.push([name, ...compareStrategies(engine, positions).columns]);
    }
    tables.time.push([
      name,
      ...summarizeDurations(games.flatMap(({ durations }) => durations)),
      computeMean(games.map(({ durations }) => computeSum(durations))),
    ]);
  }
  const columns = [
    'set',
    ...['steps', 'frames', 'words'].flatMap((name) => [name, 'shortest', 'fraction']),
  ];
  return [
    {
      title: "Advanced hints of a puzzle with `'easiest'`, with `'shortest'`, and their ratio",
      columns: [...columns, 'frames of the longest, median'],
      rows: tables.reading,
    },
    {
      title: 'The same after one advanced step of the player',
      columns,
      rows: tables.midway,
      isDetail: true,
    },
    {
      title: "Milliseconds for a `'shortest'` hint",
      columns: ['set', 'mean', '99th percentile', 'worst', 'whole puzzle'],
      rows: tables.time,
      isDetail: true,
    },
    {
      title: `Milliseconds and advanced steps of \`solve\` with \`'shortest'\`, beside ${peer?.name}`,
      columns: ['set', 'time', "peer's time", 'speedup', 'steps', "peer's steps", 'fraction'],
      rows: tables.peer,
      isDetail: true,
    },
  ].filter(({ rows }) => rows.length > 0);
}
