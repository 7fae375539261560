/**
 * @import {Span} from '../types.js'
 * @import {Piece} from './span-builder.js'
 */

/** The value of a placeholder: a text, a list of arguments, or a phrase that is itself a message. */
export class Argument {
  /** @type {Piece | undefined} The rendered base form, if the argument is constant. */
  piece;
  /**
   * If the argument is constant: the cells or the house that it names, and its rendered variants.
   * @type {{reference: Omit<Span, 'text'> | undefined, variants: Map<string, Piece | undefined>}
   *   | undefined}
   */
  constant;
  /** @type {readonly Span[] | undefined} The spans of a text that is already rendered. */
  spans;
  /** `row`, `column` or `box` if the argument names houses of that type only. Selects a form. */
  houseType = '';

  /**
   * @param {'text' | 'list' | 'phrase' | 'wrapper'} type A `wrapper` is a phrase
   *   that passes its variant on to its arguments.
   * @param {string} text The text, or the key of the phrase.
   * @param {readonly Argument[]} children The items of the list, or the arguments of the phrase.
   * @param {number} count Selects a plural form.
   */
  constructor(type, text, children, count) {
    this.type = type;
    this.text = text;
    this.children = children;
    this.count = count;
  }

  /**
   * Marks the argument as reused across messages, so that it is rendered once.
   * @param {Omit<Span, 'text'>} [reference]
   */
  makeConstant(reference) {
    this.constant = { reference, variants: new Map() };
    return this;
  }
}

/** @type {readonly Argument[]} */
const NO_CHILDREN = [];

/** @param {string | number} value */
export const createTextArgument = (value) =>
  new Argument('text', String(value), NO_CHILDREN, typeof value === 'number' ? value : 1);

/** @param {readonly Argument[]} items */
export const createListArgument = (items) => new Argument('list', '', items, items.length);

/**
 * @param {string} key
 * @param {readonly Argument[]} args
 */
export const createPhraseArgument = (key, args, count = 1) =>
  new Argument('phrase', key, args, count);
