// A board may be any object that has `givens`, such as a game or a database row. So an unknown field
// is an error only if it holds what the board's missing `placed` or `marks` would.

const SOLUTION_NAME = /solution|solved|answer/i;

/**
 * Returns the 81 entries of a line, a flat array or nine rows, or none for any other value.
 * @param {unknown} value
 * @returns {unknown[]}
 */
function listCells(value) {
  if (typeof value === 'string') return value.length === 81 ? [...value] : [];
  if (!Array.isArray(value)) return [];
  const cells = value.length === 9 ? value.flat() : value;
  return cells.length === 81 ? cells : [];
}

/** @param {unknown} entry */
const isDigit = (entry) => typeof entry !== 'object' && /^[1-9]$/.test(String(entry));
/** @param {unknown} entry */
const isBlank = (entry) => !entry || entry === '0' || entry === '.';
/** @param {unknown} entry */
const isDigitList = (entry) => Array.isArray(entry) && entry.every(isDigit);

/**
 * @param {unknown} value
 * @param {Record<string, unknown>} board
 * @returns {'placed' | 'marks' | undefined} The missing field as which `value` would change `board`.
 */
function findIntendedField(value, { givens, placed, marks }) {
  const cells = listCells(value);
  if (cells.length === 0) return undefined;
  if (placed === undefined && cells.every((entry) => isBlank(entry) || isDigit(entry))) {
    const givenCells = listCells(givens);
    if (cells.some((entry, cell) => isDigit(entry) && !isDigit(givenCells[cell]))) return 'placed';
  }
  if (marks === undefined && cells.every((entry) => isBlank(entry) || isDigitList(entry))) {
    if (cells.some((entry) => Array.isArray(entry) && entry.length > 0)) return 'marks';
  }
  return undefined;
}

/**
 * Finds a field that seems to be `placed` or `marks` under another name.
 * @param {Record<string, unknown>} board
 */
export function findMisnamedField(board) {
  for (const name in board) {
    if (name === 'givens' || name === 'placed' || name === 'marks') continue;
    const intendedName = !SOLUTION_NAME.test(name) && findIntendedField(board[name], board);
    if (intendedName) return { name, intendedName };
  }
  return undefined;
}
