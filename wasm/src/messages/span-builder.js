/**
 * @import {Span} from '../types.js'
 * @typedef {{text: string, isPlain: boolean, span: Span}} Piece A part of a text. It repeats
 *   `span.text`, which V8 reads slowly because spans have several shapes.
 */

/**
 * Creates a constant piece, whose span all results share. An empty plain text has none.
 * @param {string} text
 * @param {Omit<Span, 'text'>} [reference] What the text names. Without it the piece is plain.
 * @returns {Piece | undefined}
 */
export function createPiece(text, reference) {
  if (text === '' && !reference) return undefined;
  return { text, isPlain: !reference, span: Object.freeze({ text, ...reference }) };
}

/** Builds a text and its spans together. Adjacent pieces of plain text share one span. */
export class SpanBuilder {
  #text = '';
  /** @type {Span[]} */
  #spans = [];
  /** The text of the plain pieces at the end, which `#text` lacks. */
  #plainText = '';
  #plainPieceCount = 0;

  /** @param {Piece | undefined} piece */
  appendPiece(piece) {
    if (piece === undefined) return;
    if (!piece.isPlain) {
      this.endSpan();
      this.#text += piece.text;
    } else if (this.#plainPieceCount++ > 0) {
      this.#plainText += piece.text;
      return;
    } else this.#plainText = piece.text;
    this.#spans.push(piece.span);
  }

  /** @param {Span} span */
  appendSpan(span) {
    const { text, cells, house, term } = span;
    const isPlain = !cells && house === undefined && !term;
    if (text !== '' || !isPlain) this.appendPiece({ text, isPlain, span });
  }

  /** Keeps the next piece out of the last span. */
  endSpan() {
    if (this.#plainPieceCount === 0) return;
    const spans = this.#spans;
    const text = this.#plainText;
    if (this.#plainPieceCount > 1) spans[spans.length - 1] = { text };
    this.#text = spans.length === 1 ? text : this.#text + text;
    this.#plainPieceCount = 0;
  }

  get text() {
    this.endSpan();
    return this.#text;
  }

  get spans() {
    this.endSpan();
    return this.#spans;
  }
}
