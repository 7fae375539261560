// Decodes what a frame draws.
import { createArray, toCandidate } from './decoder.js';
import { getKind, getTag, getValue } from './frame-items.js';

/** @import {Candidate, Frame, Span} from '../types.js' */

/**
 * @param {import('./module.js').Enumerations} enumerations
 * @returns {(decoder: import('./decoder.js').Decoder, text: string, spans: readonly Span[]) => Frame}
 */
export function createDrawingReader({ ItemKind, Role }) {
  const cellKind = ItemKind.indexOf('cell');
  const houseKind = ItemKind.indexOf('house');
  const candidateKind = ItemKind.indexOf('candidate');

  /**
   * Sets the frame's links, ghosts and sequence.
   * @param {Frame} frame
   * @param {Int32Array} words
   * @param {number} start The index of the first item.
   * @param {number} end
   */
  function addProofItems(frame, words, start, end) {
    /** @type {Candidate[]} */
    let from = [];
    /** @type {Candidate[]} */
    let to = [];
    for (let index = start; index < end; index++) {
      const kind = ItemKind[getKind(words[index])];
      const candidate = toCandidate(getValue(words[index]));
      // The first `push` to an empty array would reserve room for 17 items.
      if (kind === 'link-from') from = from.length === 0 ? [candidate] : [...from, candidate];
      else if (kind === 'link-to') to = to.length === 0 ? [candidate] : [...to, candidate];
      else if (kind === 'link') {
        frame.links.push({ from, to, strong: getTag(words[index]) !== 0 });
        from = [];
        to = [];
      } else if (kind === 'ghost') frame.ghosts.push(candidate);
      else if (kind === 'alternate') {
        frame.alternate ??= [];
        frame.alternate.push(candidate);
      } else if (kind === 'sequence') {
        frame.sequence ??= [];
        frame.sequence.push(candidate);
      }
    }
  }

  return (decoder, text, spans) => {
    const cells = createArray(decoder.readWord());
    const houses = createArray(decoder.readWord());
    const candidates = createArray(decoder.readWord());
    const { words } = decoder;
    const start = decoder.skipList();
    const end = start + words[start - 1];
    let cellCount = 0;
    let houseCount = 0;
    let candidateCount = 0;
    for (let index = start; index < end; index++) {
      const kind = getKind(words[index]);
      const value = getValue(words[index]);
      const role = Role[getTag(words[index])];
      if (kind === cellKind) cells[cellCount++] = { cell: value, role };
      else if (kind === houseKind) houses[houseCount++] = { house: value, role };
      else if (kind === candidateKind) {
        const { cell, digit } = toCandidate(value);
        candidates[candidateCount++] = { cell, digit, role };
      }
    }
    const frame = /** @type {Frame} */ ({
      text,
      spans,
      cells,
      houses,
      candidates,
      links: [],
      ghosts: [],
    });
    if (cellCount + houseCount + candidateCount < end - start) {
      addProofItems(frame, words, start, end);
    }
    return frame;
  };
}
