// Renders the sentences of a frame.
import { createPhraseFactories } from '../messages/phrases.js';
import { SpanBuilder } from '../messages/span-builder.js';
import { getKeyAddress, getKind, getTag, getValue } from './frame-items.js';

/**
 * @import {Argument} from '../messages/argument.js'
 * @import {Template} from '../messages/template.js'
 */

/**
 * Renders the list of items whose first is `words[start]`.
 * @typedef {(words: Int32Array, start: number) =>
 *   {text: string, spans: readonly import('../types.js').Span[]}} RenderText
 */

const CANDIDATE_COUNT = 729;

/**
 * @param {import('../messages/formatter.js').MessageFormatter} formatter
 * @param {import('./decoder.js').Decoder} decoder
 * @param {import('./module.js').Enumerations} enumerations
 * @returns {RenderText}
 */
export function createTextRenderer(formatter, decoder, { ArgumentKind, ItemKind }) {
  const valueKind = ItemKind.indexOf('value');
  const argumentKind = ItemKind.indexOf('argument');
  const factoriesByName = createPhraseFactories();
  const phraseFactories = ArgumentKind.map((name) => factoriesByName[name]);
  /** @type {Argument[][]} The arguments that have one value, by their kind and that value. */
  const singleArguments = ArgumentKind.map(() => new Array(CANDIDATE_COUNT));
  /** @type {Map<number, Template>} By the address of the key. */
  const templates = new Map();
  /** @type {Argument[]} Each sentence overwrites those of the one before. */
  const args = [];

  /**
   * @param {Int32Array} words
   * @param {number} start The index of the first value.
   * @param {number} end The index of the `argument` item.
   */
  function createArgument(words, start, end) {
    const values = new Array(end - start);
    for (let index = start; index < end; index++) values[index - start] = getValue(words[index]);
    const kind = getTag(words[end]);
    const argument = phraseFactories[kind](values);
    if (values.length === 1) singleArguments[kind][values[0]] = argument;
    return argument;
  }

  /** @param {number} keyAddress */
  function loadTemplate(keyAddress) {
    const template = formatter.getTemplate(decoder.getLiteral(keyAddress));
    templates.set(keyAddress, template);
    return template;
  }

  return (words, start) => {
    const end = start + words[start - 1];
    const builder = new SpanBuilder();
    let argumentCount = 0;
    let isFirstSentence = true;
    for (let index = start, valuesStart = start; index < end; index++) {
      const item = words[index];
      if (getKind(item) === valueKind) continue;
      if (getKind(item) === argumentKind) {
        const single =
          index - valuesStart === 1
            ? singleArguments[getTag(item)][getValue(words[valuesStart])]
            : undefined;
        args[argumentCount++] = single ?? createArgument(words, valuesStart, index);
      } else {
        if (!isFirstSentence) formatter.appendSentenceSeparator(builder);
        const keyAddress = getKeyAddress(item);
        const template = templates.get(keyAddress) ?? loadTemplate(keyAddress);
        formatter.appendTemplate(builder, template, args, '');
        argumentCount = 0;
        isFirstSentence = false;
      }
      valuesStart = index + 1;
    }
    return builder;
  };
}
