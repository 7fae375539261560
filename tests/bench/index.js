// The benchmarks. docs/performance.md describes the method.
import { writeFileSync } from 'node:fs';
import { parse, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { createEngine } from 'unstuck-sudoku';
import { renderChart } from './chart.js';
import { describeMachine, formatTable, writeDocsSection } from './report.js';
import { loadSets } from './sets.js';

const SECTIONS = {
  count: 'checkUniqueness, beside peers that count',
  solve: 'solve, beside peers that explain',
  hint: 'nextStep, at every step of a solve',
  planning: "the steps, frames, words and time of strategy 'shortest'",
  rating: 'the rating against Sukaku Explainer',
  queries: 'pathToDigit, checkPattern, diagnose, withoutUniqueness, findSteps and practice',
  generate: 'generate, at each level',
  worst: 'the worst inputs known',
  bank: 'parse and the check command, on large banks',
  worker: 'calls through unstuck-sudoku/worker',
  browsers: 'the engine in Chromium and Firefox',
  page: 'first load, and press to painted hint',
  scanner: 'the accuracy and time of scanImage',
  size: 'gzipped sizes',
  article: 'the BUG+1 experiments of docs/why-we-count-first.md',
};

const USAGE = `npm run bench -- [section...] [options]

${Object.entries(SECTIONS)
  .map(([name, description]) => `  ${name.padEnd(17)}${description}`)
  .join('\n')}

  --peer <module>  a peer: a default export {count(puzzle, limit)}, or an export path(puzzle)
  --bank <file>    time these puzzles, instead of ../shared/data or generated ones
  --set <name>     only this set of puzzles
  --sample <n>     puzzles of each set for the slower sections (default 100)
  --docs           rewrite the generated tables and charts of docs/

--peer, --bank and --set may be repeated. With no section, all of them run.`;

function readArguments() {
  const listOption = { type: 'string', multiple: true, default: [] };
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      peer: listOption,
      bank: listOption,
      set: listOption,
      sample: { type: 'string', default: '100' },
      docs: { type: 'boolean' },
      help: { type: 'boolean' },
    },
  });
  const unknownName = positionals.find((name) => !Object.hasOwn(SECTIONS, name));
  if (unknownName) throw new Error(`Unknown section "${unknownName}"`);
  if (!/^[1-9]\d*$/.test(values.sample)) throw new Error('--sample must be a positive integer');
  return { ...values, sections: positionals.length > 0 ? positionals : Object.keys(SECTIONS) };
}

/** npm runs scripts in the package root; `path` is relative to the user's working directory. */
const resolveUserPath = (path) => resolve(process.env.INIT_CWD ?? '.', path);

async function loadPeer(path) {
  const module = await import(pathToFileURL(resolveUserPath(path)));
  const count = module.default?.count?.bind(module.default);
  if (!count && !module.path) throw new Error(`${path} exports neither count nor path`);
  return { name: module.name ?? parse(path).name, count, path: module.path };
}

async function createContext(options) {
  const engine = await createEngine();
  const bankPaths = options.bank.map(resolveUserPath);
  const sets = loadSets(engine, bankPaths);
  const unknownName = options.set.find((name) => !sets.has(name));
  if (unknownName) throw new Error(`"${unknownName}" is not one of ${[...sets.keys()].join(', ')}`);
  return {
    engine,
    bankPaths,
    sets: new Map(
      [...sets].filter(([name]) => options.set.length === 0 || options.set.includes(name)),
    ),
    peers: await Promise.all(options.peer.map(loadPeer)),
    sampleSize: Number(options.sample),
  };
}

let options;
let context;
try {
  options = readArguments();
  context = options.help ? undefined : await createContext(options);
} catch (error) {
  console.error(`${error.message}\n\n${USAGE}`);
  process.exit(2);
}

console.log(context ? describeMachine() : USAGE);
for (const name of context ? options.sections : []) {
  const { default: runSection, docsFileName } = await import(`./sections/${name}.js`);
  const tables = await runSection(context);
  const text = tables.map(formatTable).join('\n\n');
  console.log(`\n## ${name}\n\n${text || 'Skipped: these puzzles have no published ratings.'}`);
  if (!options.docs || tables.length === 0) continue;
  if (docsFileName) {
    const documentedTables = tables.filter(({ isDetail }) => !isDetail);
    writeDocsSection(docsFileName, name, documentedTables.map(formatTable).join('\n\n'));
  }
  writeDocsSection('performance.md', 'machine', describeMachine());
  if (tables[0].seriesNames) {
    writeFileSync(
      new URL(`../../docs/pictures/${name}-times.svg`, import.meta.url),
      renderChart(tables[0]),
    );
  }
}
