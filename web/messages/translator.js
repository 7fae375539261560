// Formats the messages of the page and the components.
//
// A message is a template with named placeholders, such as 'Row {row}'. One that depends on a
// number is an object with a template for each plural category of `count`.

/** @import { Span } from '../game/types.js' */
/** @typedef {keyof typeof import('./en/index.js').default} MessageKey */
/** @typedef {string | Partial<Record<Intl.LDMLPluralRule, string>> & {other: string}} Message */
/** @typedef {Partial<Record<MessageKey, Message>>} Catalog */
/** @typedef {Record<string, string | number | Span>} Values */
/** @typedef {ReturnType<typeof createTranslator>} Translator */

const PLACEHOLDER = /\{(\w+)\}/g;

/**
 * @param {Catalog} catalog
 * @param {string} locale A BCP 47 language tag.
 * @param {() => Promise<unknown>} loadMessages Adds the messages that `catalog` lacks at first.
 */
export function createTranslator(catalog, locale, loadMessages = async () => {}) {
  // The first Intl object takes longer to create than the board does to render.
  /** @type {Intl.PluralRules | undefined} */
  let pluralRules;

  /** @param {number} count */
  function getPluralCategory(count) {
    pluralRules ??= new Intl.PluralRules(locale);
    return pluralRules.select(count);
  }

  /** @param {number} value */
  const formatNumber = (value) =>
    Number.isInteger(value) && value < 1000 ? String(value) : value.toLocaleString(locale);

  /** @type {(key: MessageKey, values: Values) => string} */
  function getTemplate(key, { count }) {
    const message = catalog[key];
    if (message === undefined) throw new Error(`catalog "${locale}" has no message "${key}"`);
    if (typeof message === 'string') return message;
    return message[getPluralCategory(Number(count))] ?? message.other;
  }

  /** @type {(key: MessageKey, values: Values, name: string) => Span} */
  function getValueSpan(key, values, name) {
    const value = values[name];
    if (value === undefined) throw new Error(`message "${key}" needs the value "${name}"`);
    if (typeof value === 'object') return value;
    return { text: typeof value === 'number' ? formatNumber(value) : value };
  }

  /**
   * The message in pieces. A value that is a span stays one, with its cells.
   * @type {(key: MessageKey, values?: Values) => Span[]}
   */
  const formatSpans = (key, values = {}) =>
    getTemplate(key, values)
      .split(PLACEHOLDER)
      .map((part, index) => (index % 2 ? getValueSpan(key, values, part) : { text: part }));

  /** @type {(key: MessageKey, values?: Values) => string} */
  const formatMessage = (key, values = {}) =>
    getTemplate(key, values).replace(
      PLACEHOLDER,
      (_, name) => getValueSpan(key, values, name).text,
    );

  return Object.assign(formatMessage, {
    locale,
    loadMessages,
    spans: formatSpans,
    /** @param {string[]} sentences */
    joinSentences: (sentences) => sentences.join(formatMessage('separator.sentence')),
  });
}
