// Finds the puzzles in parsed JSON. Every item of a list that has a puzzle gets an entry.
import { isRecord } from '../../arguments/validation.js';
import {
  createDamagedError,
  createMissingEntry,
  FormatError,
  isFullGrid,
  isPuzzle,
} from '../entries.js';
import { JSON_FORMATS } from '../programs/index.js';
import { createVariantError, findDeclaredVariant } from '../variants.js';
import { assignId, assignSolution, getFieldRole, PLACEHOLDER, resemblesGrid } from './fields.js';
import { toGridText } from './json-grids.js';
import { mergeProgress } from './progress.js';
import { isHeader } from './table.js';

/**
 * @import {Entry, ReaderHost} from '../entries.js'
 * @import {Position} from '../../types.js'
 * @typedef {{key: string, value: unknown, line: number}} Member An item of an array has the key "".
 */

/**
 * What is known of a list whose items may arrive in batches.
 * @typedef {object} ListState
 * @property {boolean} [isBank] Whether an item has had an entry.
 * @property {boolean} [hasSolutions] Whether an item has had both a puzzle and a solution.
 */

export const MAX_JSON_DEPTH = 64;
/** A partial grid with such a name may hold the player's digits without the givens. */
const PLACED_NAME = /values|placed|filled|digits/i;
/** A shorter string in a field of unknown purpose is an id, a date or a title. */
const MIN_UNNAMED_LENGTH = 40;
const MAX_TUPLE_LENGTH = 16;
const MAX_PENDING_LINES = 1000;

/** @param {unknown} value */
const isContainer = (value) => typeof value === 'object' && value !== null;

/** @param {unknown} value */
const isRoundedGrid = (value) => typeof value === 'number' && value > 1e40;

/** @param {unknown} value */
const isMissingValue = (value) => value === null || value === '' || isRoundedGrid(value);

/** @param {Member} member */
const createErrorEntry = ({ value, line }) =>
  isRoundedGrid(value)
    ? { line, error: new FormatError('damaged-text', 'text.json-number') }
    : createMissingEntry(line);

/** @param {Member[]} members */
function findId(members) {
  /** @param {string} role */
  const findValue = (role) => members.find(({ key }) => getFieldRole(key) === role)?.value;
  return findValue('id') ?? findValue('title');
}

/**
 * Replaces each position with an error if one of `members` declares a variant.
 * @param {Member[]} members
 * @param {Entry[]} entries
 * @returns {Entry[]}
 */
export function rejectVariants(members, entries) {
  for (const { key, value } of members) {
    const name = getFieldRole(key) === 'variant' && findDeclaredVariant(key, value);
    if (!name) continue;
    return entries.map(({ line, error }) => ({ line, error: error ?? createVariantError(name) }));
  }
  return entries;
}

export class JsonValueReader {
  #host;
  #normalizeBoard;
  #depth = 0;
  /** @type {WeakMap<object, Member[]>} For the containers that span several lines. */
  membersByContainer = new WeakMap();
  /** The current run of lines that hold one object each (JSON Lines). */
  #sequence = { state: {}, members: /** @type {Member[]} */ ([]), line: 0 };

  /**
   * @param {ReaderHost} host
   * @param {(board: unknown) => Position} normalizeBoard
   */
  constructor(host, normalizeBoard) {
    this.#host = host;
    this.#normalizeBoard = normalizeBoard;
  }

  /**
   * Reads an object that fills a line, as an item of the list formed with the adjacent lines.
   * @param {unknown} value
   * @param {number} line
   */
  readLineObject(value, line) {
    if (line > this.#sequence.line + 2) this.#sequence = { state: {}, members: [], line };
    const sequence = this.#sequence;
    const member = { key: '', value, line };
    sequence.line = line;
    const entries = this.readList([member], sequence.state);
    if (entries.length > 0) {
      return [...this.readList(sequence.members.splice(0), sequence.state), ...entries];
    }
    if (sequence.members.length < MAX_PENDING_LINES) sequence.members.push(member);
    return [];
  }

  /**
   * @param {unknown} value
   * @param {number} line
   * @returns {Entry[]}
   */
  readValue(value, line) {
    if (typeof value === 'string') return this.#host.readField(value, line);
    if (!isContainer(value)) return [];
    if (this.#depth === MAX_JSON_DEPTH) return [];
    this.#depth++;
    try {
      return this.#readContainer(/** @type {Record<string, unknown>} */ (value), line);
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
      return [{ line, error }];
    } finally {
      this.#depth--;
    }
  }

  /**
   * Returns no entries if the list is not a bank.
   * @param {Member[]} members
   * @param {ListState} [state]
   */
  readList(members, state = {}) {
    const groups = members.map((member) => this.#readItem(member));
    state.isBank ||= groups.some((group) => group.length > 0);
    state.hasSolutions ||= groups.some((group) => group[0]?.solution !== undefined);
    if (!state.isBank) return [];
    return groups.flatMap((group, index) => {
      const member = members[index];
      const { value, line } = member;
      const isSolution = state.hasSolutions && group.length === 1 && isFullGrid(group[0]);
      if (group.length > 0 && !isSolution) return group;
      if (index === 0 && Array.isArray(value) && isHeader(value.map(String))) return [];
      const entry = isSolution
        ? createMissingEntry(line, 'text.solution-only')
        : createErrorEntry(member);
      assignId([entry], isRecord(value) ? findId(this.#getMembers(value, line)) : group[0]?.id);
      return [entry];
    });
  }

  /**
   * Reads the members of an object, which is a record or a container of records.
   * @param {Member[]} members
   * @param {number} line
   * @returns {Entry[]}
   */
  readRecord(members, line) {
    const named = members.filter(({ key }) => getFieldRole(key) === 'puzzle');
    const namedEntries = named.flatMap(({ value }) => this.readValue(value, line));
    const entries = namedEntries.some(isPuzzle)
      ? this.#readNamedRecord(members, namedEntries)
      : this.#readUnnamedRecord(members, named, namedEntries, line);
    const results = rejectVariants(members, entries);
    if (results.length !== 1) return this.#assignSolutionList(members, results);
    const solution = members.find(
      ({ key, value }) => getFieldRole(key) === 'solution' && this.#toSolutionText(value),
    );
    if (solution) assignSolution(results[0], this.#toSolutionText(solution.value), this.#host);
    if (results[0].id === undefined) assignId(results, findId(members));
    return results;
  }

  /**
   * A bank may list its solutions in a second array, in the order of its puzzles.
   * @param {Member[]} members
   * @param {Entry[]} entries
   */
  #assignSolutionList(members, entries) {
    const solutions = members.find(({ key }) => getFieldRole(key) === 'solution')?.value;
    if (!Array.isArray(solutions) || solutions.length !== entries.length) return entries;
    entries.forEach((entry, index) => {
      assignSolution(entry, this.#toSolutionText(solutions[index]), this.#host);
    });
    return entries;
  }

  /**
   * @param {Record<string, unknown>} container
   * @param {number} line
   */
  #readContainer(container, line) {
    for (const readFormat of JSON_FORMATS) {
      const position = readFormat(container);
      if (position) return [{ line, position }];
    }
    if (Array.isArray(container)) {
      const gridText = toGridText(container);
      if (gridText !== undefined) return this.#host.readField(gridText, line);
      return this.readList(this.#getMembers(container, line));
    }
    const members = this.#getMembers(container, line);
    // Without one of the other layers, "givens" may be a count or text in any format.
    if (!('givens' in container && ('placed' in container || 'marks' in container))) {
      return this.readRecord(members, line);
    }
    const entries = [{ line, position: this.#normalizeBoard(container) }];
    assignId(entries, findId(members));
    return entries;
  }

  /**
   * @param {object} container
   * @param {number} line
   * @returns {Member[]}
   */
  #getMembers(container, line) {
    const members = this.membersByContainer.get(container);
    if (members) return members;
    if (Array.isArray(container)) return container.map((value) => ({ key: '', value, line }));
    return Object.entries(container).map(([key, value]) => ({ key, value, line }));
  }

  /**
   * A short array in a list is a record without field names, such as [id, puzzle, solution].
   * @param {Member} member
   */
  #readItem({ value, line }) {
    const isTuple =
      Array.isArray(value) &&
      value.length <= MAX_TUPLE_LENGTH &&
      !value.some(isContainer) &&
      toGridText(value) === undefined;
    if (!isTuple) return this.readValue(value, line);
    const hasId = String(value[0]).length < MIN_UNNAMED_LENGTH && !isMissingValue(value[0]);
    const members = this.#getMembers(value, line).map((member, index) =>
      index === 0 && hasId ? { ...member, key: 'id' } : member,
    );
    return this.readRecord(members, line);
  }

  /**
   * @param {Member[]} members
   * @param {Entry[]} namedEntries The entries of the fields that are named as puzzles.
   */
  #readNamedRecord(members, namedEntries) {
    const entries = [...namedEntries];
    const merged = entries.length === 2 && mergeProgress(entries[0], entries[1]);
    if (merged) entries.splice(0, 2, merged);
    for (const member of members) {
      const role = getFieldRole(member.key);
      if (role === 'puzzle' || role === 'variant') continue;
      const isGrid = !isContainer(member.value) || this.#toSolutionText(member.value) !== '';
      if (isGrid && role === 'solution') continue;
      const group = this.#readUnnamedField(member);
      const [first] = entries;
      if (isGrid && role === 'progress' && group.length === 1 && entries.length === 1) {
        entries[0] = mergeProgress(first, group[0], true) ?? {
          line: first.line,
          error: createDamagedError(),
        };
      } else if (isGrid) {
        if (group.length !== 1) continue;
        if (isFullGrid(group[0])) first.solution = group[0].position?.givens;
        else if (entries.length === 1) {
          entries[0] = mergeProgress(first, group[0], PLACED_NAME.test(member.key)) ?? first;
        }
      } else if (group.some((entry) => isPuzzle(entry) && !mergeProgress(first, entry))) {
        // These are other puzzles, as opposed to the history of this one.
        for (const entry of group) entries.push(entry);
      }
    }
    return entries;
  }

  /**
   * @param {Member[]} members
   * @param {Member[]} named The fields that are named as puzzles. None has a readable one.
   * @param {Entry[]} namedEntries
   * @param {number} line
   */
  #readUnnamedRecord(members, named, namedEntries, line) {
    const fields = members
      .filter((member) => !named.includes(member))
      .map((member) => {
        const entries = this.#readUnnamedField(member);
        const isSolution = getFieldRole(member.key) === 'solution' && !entries.some(isPuzzle);
        return { member, entries: isSolution ? [] : entries };
      });
    if (named.length > 0 && !fields.some(({ entries }) => entries.some(isPuzzle))) {
      const missing = named.find(({ value }) => isMissingValue(value));
      return namedEntries.length > 0 || !missing
        ? namedEntries
        : [createErrorEntry({ ...missing, line })];
    }
    const singles = fields.filter(({ entries }) => entries.length === 1);
    const puzzles = singles.filter(({ entries }) => !isFullGrid(entries[0]));
    if (puzzles.length === 1 && fields.every(({ entries }) => entries.length <= 1)) {
      const [entry] = puzzles[0].entries;
      const solution = singles.find((field) => field !== puzzles[0])?.entries[0].position?.givens;
      if (solution && entry.position) entry.solution = solution;
      return [...namedEntries, { ...entry, line }];
    }
    // In an object that maps ids to puzzles, an empty value is a record without its puzzle.
    const isMap = puzzles.length > 1 && puzzles.length * 2 >= members.length;
    const entries = fields.flatMap(({ member, entries }) => {
      if (!isMap || entries.length > 1) return entries;
      const isDamaged = resemblesMember(member, puzzles[0].member);
      const results = entries.length === 0 && isDamaged ? [createErrorEntry(member)] : entries;
      if (results[0]?.id === undefined) assignId(results, member.key);
      return results;
    });
    return [...namedEntries, ...entries];
  }

  /** @param {Member} member */
  #readUnnamedField({ value, line }) {
    if (typeof value === 'string' && value.length < MIN_UNNAMED_LENGTH) return [];
    return this.readValue(value, line);
  }

  /**
   * Returns "" for a value that is not a grid, such as a count or a flag.
   * @param {unknown} value
   */
  #toSolutionText(value) {
    const text = Array.isArray(value) ? (toGridText(value) ?? '') : value;
    return (typeof text === 'string' && resemblesGrid(text)) || isRoundedGrid(text)
      ? String(text)
      : '';
  }
}

/**
 * Whether a member without a puzzle has the form of `sample`, which has one.
 * @param {Member} member
 * @param {Member} sample
 */
function resemblesMember({ key, value }, sample) {
  if (isMissingValue(value)) return true;
  if (key !== '' && key.replace(/\d/g, '') === sample.key.replace(/\d/g, '')) return true;
  if (typeof value === 'string') return PLACEHOLDER.test(value) || /^[\d.]{9,}$/.test(value);
  const sampleKeys = isRecord(sample.value) ? Object.keys(sample.value) : [];
  return isRecord(value) && Object.keys(value).some((name) => sampleKeys.includes(name));
}
