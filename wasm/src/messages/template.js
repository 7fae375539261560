// Parses a message template. docs/languages.md describes the syntax.
import { createPiece } from './span-builder.js';

/**
 * @typedef {object} TemplateNode Every node has every field, so that V8 sees one object shape.
 * @property {'text' | 'argument' | 'selection' | 'term'} type
 * @property {string} text The text of a `text` node, or the glossary key of a `term` node.
 * @property {number} index The argument's index.
 * @property {string} conjunction Joins a list: the suffix of a `list.` key.
 * @property {string} variant The suffix of the phrase keys to use, such as `@dative`, or ''.
 * @property {Template[]} forms The alternatives of a `selection`, or the content of a `term`.
 * @property {string[]} labels The label of each form, or none if the forms are positional.
 * @property {import('./span-builder.js').Piece | undefined} piece The node's rendering, if it is
 *   the same for all arguments.
 * @property {boolean} isBaseArgument Whether the node is an `argument` with no `variant`.
 */
/** @typedef {TemplateNode[]} Template */

const PLACEHOLDER_HEAD = /\{(?:#([\w-]+)(?=\|)|(\d)(?::(\w+))?(@[\w-]+)?(?=[|}]))/y;
const FORM_LABEL = /(zero|one|two|few|many|other|row|column|box|\d+)=/y;
const TEXT = /(?:\\[{|}]|[^{}])+/y;
const FORM_TEXT = /(?:\\[{|}]|[^{|}])+/y;
const ESCAPE = /\\([{|}])/g;

/**
 * @param {TemplateNode['type']} type
 * @returns {TemplateNode}
 */
function createNode(type, text = '', index = 0, conjunction = 'and', variant = '') {
  const piece = type === 'text' ? createPiece(text) : undefined;
  const isBaseArgument = type === 'argument' && variant === '';
  return { type, text, index, conjunction, variant, forms: [], labels: [], piece, isBaseArgument };
}

/**
 * @param {string} source
 * @returns {Template}
 * @throws {SyntaxError}
 */
export function parseTemplate(source) {
  let offset = 0;

  /** @param {RegExp} pattern A sticky pattern. */
  function consumeMatch(pattern) {
    pattern.lastIndex = offset;
    const match = pattern.exec(source);
    if (match) offset = pattern.lastIndex;
    return match;
  }

  /**
   * @param {string} cause
   * @param {number} start
   */
  const createSyntaxError = (cause, start) =>
    new SyntaxError(`${cause} at ${JSON.stringify(source.slice(start, start + 24))}`);

  function parsePlaceholder() {
    const start = offset;
    const head = consumeMatch(PLACEHOLDER_HEAD);
    if (!head) throw createSyntaxError('a malformed placeholder', start);
    const [, term, index, conjunction, variant] = head;
    const type = source[offset] === '|' ? 'selection' : 'argument';
    const node = term
      ? createNode('term', term)
      : createNode(type, '', Number(index), conjunction, variant);
    while (source[offset] === '|') {
      offset++;
      const label = !term && consumeMatch(FORM_LABEL);
      if (label) node.labels.push(label[1]);
      node.forms.push(parseNodes(FORM_TEXT));
    }
    if (source[offset++] !== '}') throw createSyntaxError('an unclosed placeholder', start);
    if (term && node.forms.length > 1) throw createSyntaxError('a term with two texts', start);
    const { labels, forms } = node;
    if (term && forms[0].length === 1 && forms[0][0].type === 'text') {
      node.piece = createPiece(forms[0][0].text, { term });
    }
    if (labels.length > 0 && (labels.length < forms.length || labels.at(-1) !== 'other')) {
      throw createSyntaxError('forms that are not all labelled, ending with "other=",', start);
    }
    return node;
  }

  /**
   * @param {RegExp} textPattern
   * @returns {Template}
   */
  function parseNodes(textPattern) {
    const nodes = [];
    for (;;) {
      const text = consumeMatch(textPattern);
      if (text) nodes.push(createNode('text', text[0].replace(ESCAPE, '$1')));
      if (source[offset] !== '{') return nodes;
      nodes.push(parsePlaceholder());
    }
  }

  const template = parseNodes(TEXT);
  if (offset < source.length) throw createSyntaxError('an unmatched brace', offset);
  return template;
}

/**
 * Lists the nodes of a template, nested ones included.
 * @param {Template} template
 * @returns {TemplateNode[]}
 */
export function listNodes(template) {
  return template.flatMap((node) => [node, ...node.forms.flatMap(listNodes)]);
}
