// Constructors of frames, actions and cards.

/** @import { CellRole, Frame } from 'unstuck-sudoku' */
/** @import { Action, Card, Explanation, Span } from '../types.js' */

/** The most text that the panel of a small phone shows without scrolling. */
const MAX_CARD_LENGTH = 230;
const SENTENCE_BOUNDARY = /(?<=[.?!] |[。？！])/;

/** @type {(content: string | readonly Span[], drawing?: Partial<Frame>) => Frame} */
export function createFrame(content, drawing) {
  const spans = typeof content === 'string' ? [{ text: content }] : content;
  const text = spans.map((span) => span.text).join('');
  return { cells: [], houses: [], candidates: [], links: [], ghosts: [], ...drawing, text, spans };
}

/** @type {(spans: readonly Span[], start: number, end: number) => Span[]} */
function sliceSpans(spans, start, end) {
  let offset = 0;
  return spans.flatMap((span) => {
    const text = span.text.slice(Math.max(start - offset, 0), Math.max(end - offset, 0));
    offset += span.text.length;
    return text ? [{ ...span, text }] : [];
  });
}

/**
 * Splits a frame whose text exceeds MAX_CARD_LENGTH between sentences. Each part keeps the drawing.
 * @type {(frame: Frame) => Frame[]}
 */
export function splitFrame(frame) {
  const [firstSentence, ...sentences] = frame.text.split(SENTENCE_BOUNDARY);
  const parts = [firstSentence];
  for (const sentence of sentences) {
    if (`${parts.at(-1)}${sentence}`.trimEnd().length > MAX_CARD_LENGTH) parts.push(sentence);
    else parts[parts.length - 1] += sentence;
  }
  let offset = 0;
  return parts.map((part) => {
    const spans = sliceSpans(frame.spans, offset, offset + part.trimEnd().length);
    offset += part.length;
    return createFrame(spans, frame);
  });
}

/** @type {(cells: number[], role: CellRole) => Frame['cells']} */
export const assignRole = (cells, role) => cells.map((cell) => ({ cell, role }));

/** @type {(label: string, command: string, argument?: unknown) => Action} */
export const createAction = (label, command, argument) => ({ label, command, argument });

/** @type {typeof createAction} */
export const createPrimaryAction = (...parts) => ({ ...createAction(...parts), isPrimary: true });

/** @type {(title: string, content: string | readonly Span[], actions?: Action[]) => Card} */
export const createTextCard = (title, content, actions = []) => ({
  title,
  frame: createFrame(content),
  actions,
  expectsInput: true,
});

/** @type {(...parts: Parameters<typeof createTextCard>) => Explanation} */
export const createMessage = (...parts) => ({ cards: [createTextCard(...parts)] });
