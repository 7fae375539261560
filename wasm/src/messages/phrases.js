// Turns the core's message arguments (cells, digits, houses, candidates) into phrases.
import {
  Argument,
  createListArgument,
  createPhraseArgument,
  createTextArgument,
} from './argument.js';

const HOUSE_KEYS = ['rows', 'columns', 'boxes'];
const HOUSE_TYPES = ['row', 'column', 'box'];

/**
 * @template Item
 * @param {number} length
 * @param {(index: number) => Item} createItem
 */
const createArray = (length, createItem) => Array.from({ length }, (_, index) => createItem(index));

/**
 * @param {Argument[]} table
 * @param {number[]} indices
 */
function selectArguments(table, indices) {
  if (indices.length === 1) return table[indices[0]];
  const items = new Array(indices.length);
  for (let index = 0; index < items.length; index++) items[index] = table[indices[index]];
  return createListArgument(items);
}

/**
 * Joins phrases that may hold lists of their own.
 * @param {Argument[]} phrases
 * @param {number} count The number of items in all of them.
 */
function joinPhrases(phrases, count) {
  const key = count > phrases.length ? 'list.of-lists' : 'list.of-words';
  return new Argument('wrapper', key, [createListArgument(phrases)], count);
}

/**
 * @param {number} typeIndex
 * @param {Argument[]} numbers
 */
function createHousePhrase(typeIndex, numbers) {
  const args = [createListArgument(numbers)];
  const phrase = createPhraseArgument(HOUSE_KEYS[typeIndex], args, numbers.length);
  phrase.houseType = HOUSE_TYPES[typeIndex];
  return phrase;
}

/**
 * Creates a function for each `Argument::Kind` of core/techniques/frame.hpp, by name. It takes
 * zero-based values; a candidate is `cell * 9 + digit`. The phrases cache their text, so one set
 * serves one formatter.
 * @returns {Record<import('../../dist/names.js').ArgumentKind, (values: number[]) => Argument>}
 */
export function createPhraseFactories() {
  const numbers = createArray(9, (index) => createTextArgument(index + 1));
  const digits = numbers.map((number) => createPhraseArgument('digit', [number]).makeConstant());
  const cells = createArray(81, (cell) =>
    createPhraseArgument('cell', [numbers[Math.floor(cell / 9)], numbers[cell % 9]]).makeConstant({
      cells: Object.freeze([cell]),
    }),
  );
  const houses = createArray(27, (house) =>
    createHousePhrase(Math.floor(house / 9), [numbers[house % 9]]).makeConstant({ house }),
  );
  const houseNumbers = createArray(27, (house) =>
    createTextArgument((house % 9) + 1).makeConstant({ house }),
  );

  /** @param {number[]} values */
  function createHouseList(values) {
    if (values.length === 1) return houses[values[0]];
    const phrases = HOUSE_KEYS.flatMap((_, typeIndex) => {
      const members = values.filter((house) => Math.floor(house / 9) === typeIndex);
      if (members.length < 2) return members.map((house) => houses[house]);
      return createHousePhrase(
        typeIndex,
        members.map((house) => houseNumbers[house]),
      );
    });
    const list = joinPhrases(phrases, values.length);
    if (phrases.length === 1) list.houseType = phrases[0].houseType;
    return list;
  }

  /** @param {number[]} candidates */
  const getCells = (candidates) => candidates.map((candidate) => Math.floor(candidate / 9));

  /**
   * Digits that have the same cells share a phrase.
   * @param {string} key
   * @param {number[]} candidates Ordered by digit.
   */
  function createCandidateList(key, candidates) {
    /** @type {{digitIndices: number[], cellIndices: number[]}[]} */
    const groups = [];
    for (let start = 0, end = 0; start < candidates.length; start = end) {
      const digit = candidates[start] % 9;
      while (end < candidates.length && candidates[end] % 9 === digit) end++;
      const cellIndices = getCells(candidates.slice(start, end));
      const group = groups.find(
        (other) =>
          other.cellIndices.length === cellIndices.length &&
          other.cellIndices.every((cell, index) => cell === cellIndices[index]),
      );
      if (group) group.digitIndices.push(digit);
      else groups.push({ digitIndices: [digit], cellIndices });
    }
    const phrases = groups.map(({ digitIndices, cellIndices }) =>
      createPhraseArgument(key, [
        selectArguments(digits, digitIndices),
        selectArguments(cells, cellIndices),
      ]),
    );
    return candidates.length === 1 ? phrases[0] : joinPhrases(phrases, candidates.length);
  }

  /**
   * @param {string} cellKey
   * @param {string} groupKey
   * @param {number[]} node Candidates of one digit.
   */
  const createClaim = (cellKey, groupKey, node) =>
    createPhraseArgument(node.length > 1 ? groupKey : cellKey, [
      selectArguments(cells, getCells(node)),
      digits[node[0] % 9],
    ]);

  return {
    number: (values) => createTextArgument(values[0]),
    'cell-list': (values) => selectArguments(cells, values),
    'digit-list': (values) => selectArguments(digits, values),
    'house-list': createHouseList,
    candidates: (values) => createCandidateList('candidates', values),
    removals: (values) => createCandidateList('removals', values),
    'some-true': (values) => createClaim('true.cell', 'true.group', values),
    'none-true': (values) => createClaim('false.cell', 'false.group', values),
  };
}
