import { addCount, runTasks } from '../batch.js';
import { DuplicateIndex } from '../duplicate-index.js';
import { ANALYSIS_LENGTH, SOLUTION_COUNT } from '../engine.js';
import { formatCount, formatLines, formatTotals } from '../formatting.js';
import { analyzePuzzles, createAnalysisInput } from './check-analysis.js';
import { addLocation, createPuzzleCommand, STATUS_FAULTS, UNREADABLE } from './puzzle-command.js';

/**
 * @import {TextEntry} from '../../src/types.js'
 * @import {Original} from '../duplicate-index.js'
 * @import {Analysis, AnalysisInput} from './check-analysis.js'
 * @import {PuzzleEntry, Report} from './puzzle-command.js'
 */

/** In the order of the summary. */
const CATEGORIES = {
  unique: 'with one solution',
  multiple: 'with several',
  none: 'with none',
  wrongSolution: 'with a wrong solution',
  duplicate: 'duplicated',
  unreadable: UNREADABLE,
};
const CSV_FIELDS = ['status', 'isSolutionCorrect', 'duplicateOf.file', 'duplicateOf.line'];
/** By solution count. */
const STATUSES = /** @type {const} */ (['none', 'unique', 'multiple']);
const MAX_WARNING_COUNT = 100;

/** @type {Report} */
const VALID_REPORT = {
  isFaulty: false,
  categories: [CATEGORIES.unique],
  fields: { status: 'unique', count: 1 },
  lines: [],
};

/** @param {string} [solution] */
const describeWrongSolution = (solution = '') =>
  /^[1-9]{81}$/.test(solution)
    ? "the solution is not this puzzle's"
    : `the solution is not 81 digits from 1 to 9: ${JSON.stringify(solution)}`;

/** @param {{file: string | null, line: number, isIdentical: boolean}} original */
function describeDuplicate({ file, line, isIdentical }) {
  const location = file === null ? 'an earlier argument' : `${file}:${line}`;
  return `duplicate of ${location}${isIdentical ? '' : ', under symmetry'}`;
}

/**
 * @param {import('../engine.js').CliEngine} engine
 * @param {import('../arguments.js').Options} options
 * @returns {import('./index.js').Command}
 */
export function createCheckCommand(engine, options) {
  const index = options.duplicates === 'ignore' ? undefined : new DuplicateIndex();
  const areDuplicatesFaults = options.duplicates === 'fail';
  const isTextOutput = !options.json && !options.csv;
  /** @type {(string | null)[]} By input index. */
  const files = [];
  /** @type {string[]} */
  const warnings = [];
  let warningCount = 0;
  /** @type {Analysis} Of the current batch. */
  let analysis;

  /** @param {Original} original */
  const resolveFile = ({ inputIndex, line, isIdentical }) => ({
    file: files[inputIndex],
    line,
    isIdentical,
  });

  /**
   * @param {string | null} file
   * @param {{line: number}} entry
   * @param {Original} original
   */
  const formatDuplicate = (file, entry, original) =>
    addLocation(file, entry, describeDuplicate(resolveFile(original)));

  /** @type {(...duplicate: Parameters<typeof formatDuplicate>) => void} */
  function addWarning(file, entry, original) {
    if (warningCount++ < MAX_WARNING_COUNT) warnings.push(formatDuplicate(file, entry, original));
  }

  /**
   * @param {PuzzleEntry} entry
   * @param {string | null} file
   * @param {number} taskIndex
   * @returns {Report}
   */
  function createReport(entry, file, taskIndex) {
    const { solution, line } = entry;
    const { words, isSolutionWrong } = analysis;
    if (files[files.length - 1] !== file) files.push(file);
    const start = taskIndex * ANALYSIS_LENGTH;
    const count = words[start + SOLUTION_COUNT];
    const status = STATUSES[count];
    const isSolutionCorrect = solution === undefined ? undefined : !isSolutionWrong[taskIndex];
    const isValid = status === 'unique' && isSolutionCorrect !== false;
    const original = isValid ? index?.addPuzzle(words, start, files.length - 1, line) : undefined;
    if (isValid && !original && (isTextOutput || solution === undefined)) return VALID_REPORT;
    if (original && isTextOutput && !areDuplicatesFaults) {
      addWarning(file, entry, original);
      return VALID_REPORT;
    }

    const duplicateOf = original && resolveFile(original);
    const fields = { status, count, isSolutionCorrect, duplicateOf };
    /**
     * @param {string} category
     * @param {string} fault
     */
    const createFault = (category, fault) => ({
      isFaulty: true,
      categories: [category],
      fields,
      lines: [fault],
    });
    if (status !== 'unique') return createFault(CATEGORIES[status], STATUS_FAULTS[status]);
    if (!isValid) return createFault(CATEGORIES.wrongSolution, describeWrongSolution(solution));
    if (duplicateOf && areDuplicatesFaults) {
      return createFault(CATEGORIES.duplicate, describeDuplicate(duplicateOf));
    }
    return { ...VALID_REPORT, fields };
  }

  const { header, runTask } = createPuzzleCommand(options, createReport, CSV_FIELDS);
  return {
    header,
    sharesMainThread: true,
    createJob: (tasks) => createAnalysisInput(/** @type {{entry: TextEntry}[]} */ (tasks)),
    runJob: (job) => analyzePuzzles(engine, /** @type {AnalysisInput} */ (job), Boolean(index)),
    finishJob(result, tasks) {
      analysis = /** @type {Analysis} */ (result);
      index?.prefetchSlots(analysis.words);
      return runTasks(runTask, tasks);
    },
    async printSummary(counts, output) {
      let hasFault = false;
      for (const [location, original] of index?.findRemainingDuplicates() ?? []) {
        const file = files[location.inputIndex];
        hasFault = areDuplicatesFaults;
        if (areDuplicatesFaults && isTextOutput) {
          addCount(counts, CATEGORIES.unique, -1);
          addCount(counts, CATEGORIES.duplicate, 1);
          output.appendText(formatLines([formatDuplicate(file, location, original)]));
          await output.flushText();
        } else {
          addWarning(file, location, original);
        }
      }
      if (warningCount > 0) {
        const omitted =
          warningCount > MAX_WARNING_COUNT ? ' --duplicates fail lists them all.' : '';
        const total = `Found ${formatCount(warningCount, 'duplicate')}.${omitted}`;
        output.writeDiagnostics([...warnings, total]);
      }
      if (isTextOutput) {
        output.appendText(
          formatLines([formatTotals('Checked', Object.values(CATEGORIES), counts)]),
        );
      }
      return hasFault;
    },
  };
}
