// Decodes, on the calling thread, the steps that a thread sends as words. Cloning decoded steps
// between threads takes about ten times as long as decoding them.
import { Decoder } from '../engine/decoder.js';
import { createMessageReaders } from '../engine/frame-decoder.js';
import { MessageFormatter } from '../messages/formatter.js';

/**
 * What the thread sends once, so that its words can be decoded elsewhere.
 * @typedef {object} DecodingData
 * @property {Uint8Array<ArrayBuffer>} staticBytes The module's memory, up to the end of its literals.
 * @property {import('../engine/module.js').Enumerations} enumerations
 * @property {import('../types.js').Engine['techniques']} techniques
 * @property {ConstructorParameters<typeof MessageFormatter>} messages
 */

/**
 * @param {DecodingData} data
 * @returns {(words: Int32Array) => unknown}
 */
export function createResultDecoder({ staticBytes, enumerations, techniques, messages }) {
  // A copy of the module's memory, with each result after the literals.
  const memory = { bytes: staticBytes, words: new Int32Array() };
  const resultIndex = Math.ceil(staticBytes.length / 4);
  const decoder = new Decoder(memory);
  decoder.setValueTypes(enumerations.ValueType);
  const formatter = new MessageFormatter(...messages);
  decoder.addReaders(createMessageReaders(formatter, decoder, enumerations, techniques));

  return (words) => {
    if (resultIndex + words.length > memory.words.length) {
      const previousBytes = memory.bytes;
      memory.words = new Int32Array(resultIndex + 2 * words.length);
      memory.bytes = new Uint8Array(memory.words.buffer);
      memory.bytes.set(previousBytes);
    }
    memory.words.set(words, resultIndex);
    return decoder.decodeValue(4 * resultIndex);
  };
}
