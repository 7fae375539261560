// Formats text for a terminal or a spreadsheet, so that a user's text is never executed by either.
import { dsvFormat } from '../dist/vendor.js';

const csv = dsvFormat(',');
/** Some locales split a CSV at semicolons, whatever the quotes. */
const FORMULA_START = /(^|;)(?=[\s"]*[=+\-@＝＋－＠])/g;
/** A spreadsheet rounds a number of more than 15 digits. */
const LONG_NUMBER = /^(?=\d{16,}$)/;

/**
 * The escapes are valid in JSON strings, so JSON keeps its meaning.
 * @param {string} text
 */
const escapeControlCharacters = (text) =>
  text.replace(
    /[\p{Cc}\p{Bidi_Control}]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

/** @param {string[]} lines */
export const formatLines = (lines) =>
  lines.map((line) => `${escapeControlCharacters(line)}\n`).join('');

/**
 * An apostrophe makes a spreadsheet treat the rest of a field as text.
 * @param {unknown} value
 */
function toCsvField(value) {
  const text = escapeControlCharacters(Array.isArray(value) ? value.join(' ') : `${value ?? ''}`);
  return text.replace(FORMULA_START, "$1'").replace(LONG_NUMBER, "'");
}

/** @param {unknown[]} values */
export const formatCsvRow = (values) => `${csv.formatRow(values.map(toCsvField))}\n`;

/**
 * `toLocaleString` would load locale data, which adds a seventh to the time of a short run.
 * @param {number} count
 */
const groupDigits = (count) => String(count).replace(/\B(?=(?:\d{3})+$)/g, ',');

/**
 * @param {number} count
 * @param {string} noun
 */
export const formatCount = (count, noun) =>
  `${groupDigits(count)} ${noun}${count === 1 ? '' : 's'}`;

/**
 * Formats a line such as "Checked 3 puzzles: 2 with one solution, 1 unreadable".
 * @param {string} verb
 * @param {string[]} categories In output order.
 * @param {Map<string, number>} counts By category.
 */
export function formatTotals(verb, categories, counts) {
  let total = 0;
  const parts = categories.flatMap((category) => {
    const count = counts.get(category) ?? 0;
    total += count;
    return count > 0 ? `${groupDigits(count)} ${category}` : [];
  });
  return `${verb} ${formatCount(total, 'puzzle')}${total > 0 ? ': ' : ''}${parts.join(', ')}`;
}

/** @param {string[]} lines */
export const indentLines = (lines) => lines.map((line) => `  ${line}`);
