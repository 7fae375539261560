// Decodes the value types that hold frames: texts, drawings, steps and hints.
import { createTextArgument } from '../messages/argument.js';
import { SpanBuilder } from '../messages/span-builder.js';
import { createArray, readFields } from './decoder.js';
import { createDrawingReader } from './drawing-decoder.js';
import { getKind, getTag, getValue } from './frame-items.js';
import { addTextCache } from './text-cache.js';
import { createTextRenderer } from './text-renderer.js';

/**
 * @import {Frame, Nudge, Span, Step, Technique} from '../types.js'
 * @import {Decoder, MessageReaders} from './decoder.js'
 */

/** The words before a text's list of items. */
const SIGNATURE_SIZE = 2;

/**
 * @param {import('../messages/formatter.js').MessageFormatter} formatter
 * @param {Decoder} literalSource The decoder that the readers are for.
 * @param {import('./module.js').Enumerations} enumerations
 * @param {readonly Technique[]} techniques
 * @returns {MessageReaders}
 */
export function createMessageReaders(formatter, literalSource, enumerations, techniques) {
  const renderText = addTextCache(createTextRenderer(formatter, literalSource, enumerations));
  const readDrawing = createDrawingReader(enumerations);
  const valueKind = enumerations.ItemKind.indexOf('value');
  const argumentKind = enumerations.ItemKind.indexOf('argument');
  const cellListKind = enumerations.ArgumentKind.indexOf('cell-list');
  const houseListKind = enumerations.ArgumentKind.indexOf('house-list');
  /** @type {readonly Span[]} */
  let previousSpans = [];

  /** @param {Decoder} decoder */
  const readText = (decoder) => renderText(decoder.words, decoder.skipList(SIGNATURE_SIZE));

  /** @param {Decoder} decoder */
  function readFrame(decoder) {
    const { text, spans } = readText(decoder);
    return readDrawing(decoder, text, spans);
  }

  /**
   * Lists the values of every argument of one kind.
   * @param {Int32Array} words
   * @param {number} start The index of the text's first item.
   * @param {number} kind An index into `ArgumentKind`.
   */
  function listArgumentValues(words, start, kind) {
    const end = start + words[start - 1];
    /** @type {number[] | undefined} */
    let values;
    for (let index = start, valuesStart = start; index < end; index++) {
      if (getKind(words[index]) === valueKind) continue;
      const isSelected = getKind(words[index]) === argumentKind && getTag(words[index]) === kind;
      for (; isSelected && valuesStart < index; valuesStart++) {
        // The first `push` to an empty array would reserve room for 17 items.
        if (values) values.push(getValue(words[valuesStart]));
        else values = [getValue(words[valuesStart])];
      }
      valuesStart = index + 1;
    }
    return values ?? [];
  }

  /**
   * @param {Decoder} decoder
   * @returns {Nudge}
   */
  function readNudge(decoder) {
    const { words } = decoder;
    const start = decoder.skipList(SIGNATURE_SIZE);
    const { text, spans } = renderText(words, start);
    const cells = listArgumentValues(words, start, cellListKind);
    const houses = listArgumentValues(words, start, houseListKind);
    return { text, spans, focus: { cells, houses } };
  }

  /** @param {Decoder} decoder */
  function readStep(decoder) {
    const { id, name, family, assumesUniqueness } = techniques[decoder.readWord()];
    /** @type {Nudge[]} */
    const nudges = createArray(decoder.readWord());
    for (let index = 0; index < nudges.length; index++) nudges[index] = readNudge(decoder);
    const spotting = readText(decoder);
    /** @type {Frame[]} */
    const frames = createArray(decoder.readWord());
    for (let index = 0; index < frames.length; index++) frames[index] = readFrame(decoder);
    /** @satisfies {Step} */
    const step = {
      technique: id,
      name,
      family,
      assumesUniqueness,
      nudge: nudges[0].text,
      nudgeSpans: nudges[0].spans,
      focus: nudges[0].focus,
      nudges,
      rating: decoder.readWord() / 10,
      placements: decoder.readCandidates(),
      eliminations: decoder.readCandidates(),
      spotting: spotting.text,
      spottingSpans: spotting.spans,
      notation: decoder.readString(),
      frames,
    };
    readFields(decoder, step);
    return step;
  }

  /** @param {Decoder} decoder */
  function readStepHint(decoder) {
    const markStyle = decoder.readLiteral();
    const template = formatter.getTemplate(decoder.readLiteral());
    const step = readStep(decoder);
    const nudge = createTextArgument(step.nudge);
    nudge.spans = step.nudgeSpans;
    const builder = new SpanBuilder();
    formatter.appendTemplate(builder, template, [createTextArgument(step.name), nudge], '');
    return { kind: 'step', markStyle, text: builder.text, spans: builder.spans, step };
  }

  return {
    text(decoder) {
      const { text, spans } = readText(decoder);
      previousSpans = spans;
      return text;
    },
    'previous-spans': () => previousSpans,
    frame: readFrame,
    step: readStep,
    'step-hint': readStepHint,
  };
}
