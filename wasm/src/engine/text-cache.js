/** @import {RenderText} from './text-renderer.js' */

const SLOT_BITS = 13;
/** A slot holds the two words of a signature, the text and the spans. */
const SLOT_SIZE = 4;
const HASH_MULTIPLIER = 0x9e3779b1;

/**
 * Puts a direct-mapped cache in front of `renderText`, for the texts that have a signature (see
 * bindings/frames.hpp). They are four in five of the texts of a solve.
 * @param {RenderText} renderText
 * @returns {RenderText}
 */
export function addTextCache(renderText) {
  const slots = new Array(SLOT_SIZE << SLOT_BITS).fill('');

  /**
   * @param {number} slot
   * @param {Int32Array} words
   * @param {number} start
   */
  function fillSlot(slot, words, start) {
    const { text, spans } = renderText(words, start);
    slots[slot] = words[start - 3];
    slots[slot + 1] = words[start - 2];
    slots[slot + 2] = text;
    // Results share the spans and their array.
    slots[slot + 3] = Object.freeze(spans.map(Object.freeze));
  }

  return (words, start) => {
    const first = words[start - 3];
    const second = words[start - 2];
    let text;
    let spans;
    if (first === 0) ({ text, spans } = renderText(words, start));
    else {
      const hash = Math.imul(Math.imul(first, HASH_MULTIPLIER) ^ second, HASH_MULTIPLIER);
      const slot = (hash >>> (32 - SLOT_BITS)) * SLOT_SIZE;
      if (slots[slot] !== first || slots[slot + 1] !== second) fillSlot(slot, words, start);
      text = slots[slot + 2];
      spans = slots[slot + 3];
    }
    // With one `return`, V8 allocates no object for the result.
    return { text, spans };
  };
}
