// Renders message keys and their arguments as text and spans.
import { createListArgument, createTextArgument } from './argument.js';
import { createPiece, SpanBuilder } from './span-builder.js';
import { parseTemplate } from './template.js';

/**
 * @import {Argument} from './argument.js'
 * @import {Piece} from './span-builder.js'
 * @import {Template, TemplateNode} from './template.js'
 * @typedef {string | number | readonly (string | number)[]} MessageValue
 * @typedef {(key: string, ...values: MessageValue[]) => string} FormatMessage
 */

/** @type {Record<string, Intl.ListFormatType>} */
const LIST_TYPES = { and: 'conjunction', or: 'disjunction' };

export class MessageFormatter {
  /** @type {Map<string, Template>} */
  #templates = new Map();
  /** @type {Map<string, Intl.ListFormat>} By conjunction, for those that the translation omits. */
  #listFormats = new Map();
  /** @type {Intl.PluralRules | undefined} Created on first use, which English never makes. */
  #pluralRules;
  #sources;
  #comma;
  #and;
  #sentenceSeparator;
  /** @type {Map<string, Piece | undefined>} The last separator of a list, by conjunction. */
  #conjunctions = new Map();

  /**
   * @param {Readonly<Record<string, string>>} defaults The English templates.
   * @param {Readonly<Record<string, string>>} translation Validated replacements.
   */
  constructor(defaults, translation) {
    this.#sources = { ...defaults, ...translation };
    this.#comma = createPiece(this.formatMessage('list.comma'));
    this.#and = this.#getConjunction('and');
    this.#sentenceSeparator = createPiece(this.formatMessage('list.sentences'));
    const { locale } = translation;
    for (const [conjunction, type] of Object.entries(LIST_TYPES)) {
      if (!locale || `list.${conjunction}` in translation) continue;
      this.#listFormats.set(conjunction, new Intl.ListFormat(locale, { type }));
    }
  }

  /** @type {FormatMessage} */
  formatMessage = (key, ...values) => {
    const builder = new SpanBuilder();
    const args = values.map((value) =>
      typeof value === 'object'
        ? createListArgument(value.map(createTextArgument))
        : createTextArgument(value),
    );
    this.appendTemplate(builder, this.getTemplate(key), args, '');
    return builder.text;
  };

  /** @param {SpanBuilder} builder */
  appendSentenceSeparator(builder) {
    builder.endSpan();
    builder.appendPiece(this.#sentenceSeparator);
  }

  /** @param {string} conjunction */
  #getConjunction(conjunction) {
    if (!this.#conjunctions.has(conjunction)) {
      this.#conjunctions.set(conjunction, createPiece(this.formatMessage(`list.${conjunction}`)));
    }
    return this.#conjunctions.get(conjunction);
  }

  /** @param {string} key */
  getTemplate(key) {
    let template = this.#templates.get(key);
    if (!template) {
      if (!(key in this.#sources)) throw new Error(`no message has the key "${key}"`);
      template = parseTemplate(this.#sources[key]);
      this.#templates.set(key, template);
    }
    return template;
  }

  /**
   * @param {SpanBuilder} builder
   * @param {Template} template
   * @param {readonly Argument[]} args
   * @param {string} defaultVariant For placeholders that name none.
   */
  appendTemplate(builder, template, args, defaultVariant) {
    const isBaseForm = defaultVariant === '';
    for (let index = 0; index < template.length; index++) {
      const node = template[index];
      let { piece } = node;
      if (node.isBaseArgument && isBaseForm) piece = args[node.index].piece;
      if (piece !== undefined) builder.appendPiece(piece);
      else this.#appendPlaceholder(builder, node, args, defaultVariant);
    }
  }

  /**
   * @param {SpanBuilder} builder
   * @param {TemplateNode} node
   * @param {readonly Argument[]} args
   * @param {string} defaultVariant
   */
  #appendPlaceholder(builder, node, args, defaultVariant) {
    if (node.type === 'argument') {
      const variant = node.variant === '' ? defaultVariant : node.variant;
      this.#appendArgument(builder, args[node.index], node.conjunction, variant);
    } else if (node.type === 'selection') {
      this.appendTemplate(builder, this.#selectForm(node, args[node.index]), args, defaultVariant);
    } else {
      const content = new SpanBuilder();
      this.appendTemplate(content, node.forms[0], args, defaultVariant);
      builder.appendSpan({ text: content.text, term: node.text });
    }
  }

  /**
   * @param {TemplateNode} node
   * @param {Argument} argument
   */
  #selectForm({ forms, labels }, { count, houseType }) {
    const lastIndex = forms.length - 1;
    if (labels.length === 0) return forms[count >= 1 && count <= lastIndex ? count - 1 : lastIndex];
    this.#pluralRules ??= new Intl.PluralRules(this.#sources.locale ?? 'en');
    const matches = [String(count), houseType, this.#pluralRules.select(count), 'other'];
    return forms[labels.findIndex((label) => matches.includes(label))];
  }

  /**
   * @param {SpanBuilder} builder
   * @param {Argument} argument
   * @param {string} conjunction
   * @param {string} variant
   */
  #appendArgument(builder, argument, conjunction, variant) {
    const { constant } = argument;
    if (constant === undefined) {
      this.#appendContent(builder, argument, conjunction, variant);
      return;
    }
    let piece = variant === '' ? argument.piece : constant.variants.get(variant);
    if (piece === undefined) {
      piece = createPiece(this.#formatContent(argument, variant), constant.reference);
      if (variant === '') argument.piece = piece;
      else constant.variants.set(variant, piece);
    }
    builder.appendPiece(piece);
  }

  /**
   * @param {Argument} argument
   * @param {string} variant
   */
  #formatContent(argument, variant) {
    const builder = new SpanBuilder();
    this.#appendContent(builder, argument, 'and', variant);
    return builder.text;
  }

  /**
   * @param {SpanBuilder} builder
   * @param {Argument} argument
   * @param {string} conjunction
   * @param {string} variant
   */
  #appendContent(builder, { type, text, children, spans }, conjunction, variant) {
    if (type === 'list') this.#appendList(builder, children, conjunction, variant);
    else if (spans) for (const span of spans) builder.appendSpan(span);
    else if (type === 'text') builder.appendSpan({ text });
    else {
      const key = variant !== '' && text + variant in this.#sources ? text + variant : text;
      const defaultVariant = type === 'wrapper' ? variant : '';
      this.appendTemplate(builder, this.getTemplate(key), children, defaultVariant);
    }
  }

  /**
   * @param {SpanBuilder} builder
   * @param {readonly Argument[]} items
   * @param {string} conjunction
   * @param {string} variant
   */
  #appendList(builder, items, conjunction, variant) {
    const listFormat = this.#listFormats.size > 0 && this.#listFormats.get(conjunction);
    if (listFormat) {
      // A conjunction can depend on the item after it, as in Spanish "7 u 8".
      const texts = items.map((item) => this.#formatContent(item, variant));
      let index = 0;
      for (const { type, value } of listFormat.formatToParts(texts)) {
        if (type === 'literal') builder.appendSpan({ text: value });
        else this.#appendArgument(builder, items[index++], 'and', variant);
      }
      return;
    }
    const lastSeparator = conjunction === 'and' ? this.#and : this.#getConjunction(conjunction);
    const isBaseForm = variant === '';
    for (let index = 0; index < items.length; index++) {
      if (index > 0) builder.appendPiece(index < items.length - 1 ? this.#comma : lastSeparator);
      const { piece } = items[index];
      if (piece !== undefined && isBaseForm) builder.appendPiece(piece);
      else this.#appendArgument(builder, items[index], 'and', variant);
    }
  }
}
