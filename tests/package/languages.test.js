// The template syntax, the validation of translations, and every language file.
import assert from 'node:assert/strict';
import { globSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { describe, test } from 'node:test';
import { createEngine } from 'unstuck-sudoku';
import english from 'unstuck-sudoku/messages/en';
import { MessageFormatter } from '../../wasm/src/messages/formatter.js';
import { createPhraseFactories } from '../../wasm/src/messages/phrases.js';
import { SpanBuilder } from '../../wasm/src/messages/span-builder.js';
import { listNodes, parseTemplate } from '../../wasm/src/messages/template.js';
import { validateMessages } from '../../wasm/src/messages/validation.js';
import { BUG } from '../support/boards.js';
import { EXAMPLES } from '../support/fixtures.js';

const DEFAULTS = { ...english, sample: '{0}', 'term.sample': 'sample' };
const [ROW_1, ROW_2, COLUMN_1, BOX_1, BOX_2] = [0, 1, 9, 18, 19];

/** Renders the message `sample` of `messages` with one argument of the given kind. */
function renderSample(messages, kind, values) {
  const formatter = new MessageFormatter(DEFAULTS, validateMessages(DEFAULTS, messages));
  const builder = new SpanBuilder();
  formatter.appendTemplate(
    builder,
    formatter.getTemplate('sample'),
    [createPhraseFactories()[kind](values)],
    '',
  );
  return { text: builder.text, spans: builder.spans };
}

function assertTexts(messages, kind, cases) {
  for (const [values, expected] of cases) {
    assert.equal(renderSample(messages, kind, values).text, expected);
  }
}

/** Lists each text of the examples' steps with its spans. */
function listTexts(engine) {
  return EXAMPLES.flatMap(({ technique, board }) => {
    const { text, spans, step } = engine.nextStep(board, { techniques: [technique] });
    return [{ text, spans }, { text: step.nudge, spans: step.nudgeSpans }, ...step.frames];
  });
}

test('Russian houses take their grammatical case', () => {
  const messages = {
    locale: 'ru',
    rows: '{0|1=строка|other=строки} {0}',
    'rows@prepositional': '{0|1=строке|other=строках} {0}',
    'boxes@prepositional': '{0|1=блоке|other=блоках} {0}',
    sample: 'В {0@prepositional}',
  };
  assertTexts(messages, 'house-list', [
    [[BOX_1], 'В блоке 1'],
    [[BOX_1, BOX_2], 'В блоках 1 и 2'],
    [[ROW_1, BOX_2], 'В строке 1 и блоке 2'],
  ]);
});

test('Russian numbers take their plural category', () => {
  const messages = { locale: 'ru', sample: '{0} {0|one=клетка|few=клетки|other=клеток}' };
  assertTexts(messages, 'number', [
    [[1], '1 клетка'],
    [[3], '3 клетки'],
    [[11], '11 клеток'],
    [[21], '21 клетка'],
  ]);
});

test('German words agree with the gender of a house', () => {
  const messages = {
    locale: 'de',
    rows: '{0|Zeile|Zeilen} {0}',
    columns: '{0|Spalte|Spalten} {0}',
    boxes: '{0|Block|Blöcke} {0}',
    sample: '{0}: {0|box=er|other=sie}',
  };
  assertTexts(messages, 'house-list', [
    [[BOX_1], 'Block 1: er'],
    [[COLUMN_1], 'Spalte 1: sie'],
    [[ROW_1, ROW_2], 'Zeilen 1 und 2: sie'],
  ]);
});

test('lists follow the locale, unless the translation has its own conjunction', () => {
  assertTexts({ locale: 'zh', sample: '{0}' }, 'digit-list', [[[0, 1, 2], '1、2和3']]);
  assertTexts({ locale: 'es', sample: '{0:or}' }, 'digit-list', [
    [[5, 6], '6 o 7'],
    [[6, 7], '7 u 8'],
  ]);
  const messages = { locale: 'fr', 'list.nor': ' ni ', sample: '{0:nor}' };
  assertTexts(messages, 'digit-list', [[[0, 1, 2], '1, 2 ni 3']]);
});

test('a language decides what stands between sentences', async () => {
  const sentences = Object.keys(english).filter((key) => /[.?]$/.test(english[key]));
  const messages = Object.fromEntries(sentences.map((key) => [key, '句。']));
  const engine = await createEngine({ messages: { ...messages, 'list.sentences': '' } });
  const { frames } = engine.nextStep(BUG).step;
  assert.match(frames.at(-1).text, /^(句。){2,}$/);
});

test('terms, cells and houses become spans', () => {
  const messages = { sample: '\\{{#sample|{0|link|links}}\\} in {0}' };
  assert.deepEqual(renderSample(messages, 'cell-list', [0, 80]).spans, [
    { text: '{' },
    { text: 'links', term: 'sample' },
    { text: '} in ' },
    { text: 'r1c1', cells: [0] },
    { text: ' and ' },
    { text: 'r9c9', cells: [80] },
  ]);
  assert.deepEqual(renderSample({}, 'house-list', [BOX_2]).spans, [
    { text: 'box 2', house: BOX_2 },
  ]);
});

test('createEngine refuses a faulty message, and names its key and the fault', async () => {
  for (const [messages, message] of [
    [{ 'hint.sovled': 'x' }, /"hint.sovled" has an unknown key/],
    [{ toString: 'x' }, /"toString" has an unknown key/],
    [{ 'hint.solved': 7 }, /"hint.solved" must be a string/],
    [{ 'result.place': '{2}' }, /"result.place" uses \{2\}/],
    [{ 'result.place': '{0|a|{5}}' }, /uses \{5\}/],
    [{ 'result.place': '{cell}' }, /malformed placeholder at "\{cell\}"/],
    [{ 'result.place': '{0|a|b' }, /unclosed placeholder/],
    [{ 'result.place': '0}' }, /unmatched brace/],
    [{ 'result.place': '{0|one=a|few=b}' }, /ending with "other="/],
    [{ 'result.place': '{0:nor}' }, /undefined conjunction ":nor"/],
    [{ 'result.place': '{0@dative}' }, /undefined variant "@dative"/],
    [{ 'result.place': '{#absent|x}' }, /"#absent", which is not in the glossary/],
    [{ 'rows@datvie': '{0}' }, /"rows@datvie" is a variant that no placeholder uses/],
    [{ locale: 'de_DE' }, /"locale" must be a language tag/],
  ]) {
    await assert.rejects(createEngine({ messages }), { code: 'invalid-option', message });
  }
});

test('a translation of version 0.1.0 still loads', () => {
  // Each line is an argument count, and then the keys that had it.
  const path = new URL('fixtures/released-message-keys.txt', import.meta.url);
  const entries = readFileSync(path, 'utf8')
    .trim()
    .split('\n')
    .map((line) => line.split(' '))
    .flatMap(([count, ...keys]) => keys.map((key) => [key, count > 0 ? `{${count - 1}}` : '']));
  assert.ok(entries.length > 250);
  const errors = entries.flatMap(([key, template]) => {
    try {
      validateMessages(english, { [key]: template });
      return [];
    } catch ({ message }) {
      return message;
    }
  });
  assert.deepEqual(errors, []);
});

/** Lists the indices of the arguments that nodes of the given types use. */
const listIndices = (source, ...types) =>
  listNodes(parseTemplate(source))
    .filter(({ type }) => types.includes(type))
    .map(({ index }) => index);

for (const path of globSync('../../wasm/messages/*.js', { cwd: import.meta.dirname })) {
  const language = basename(path, '.js');
  const { default: messages } = await import(`unstuck-sudoku/messages/${language}`);

  describe(`messages/${language}`, () => {
    test('has every key', () => {
      const optionalKeys = messages.locale ? ['list.and', 'list.or'] : [];
      const requiredKeys = Object.keys(english).filter((key) => !optionalKeys.includes(key));
      assert.deepEqual(
        requiredKeys.filter((key) => !(key in messages)),
        [],
      );
      assert.equal(new Intl.Locale(messages.locale ?? 'en').language, language.split('-')[0]);
    });

    test('uses every argument that the English prints', () => {
      const incompleteKeys = Object.keys(messages).filter((key) => {
        const printed = listIndices(english[key.split('@')[0]] ?? '', 'argument');
        const used = listIndices(messages[key], 'argument', 'selection');
        return printed.some((index) => !used.includes(index));
      });
      assert.deepEqual(incompleteKeys, []);
    });

    test('loads, and words an example of every technique in spans', async () => {
      const engine = await createEngine({ messages });
      for (const { text, spans } of listTexts(engine)) {
        assert.equal(spans.map((span) => span.text).join(''), text);
        assert.doesNotMatch(text, /undefined|[{}]/);
        for (const { term } of spans) assert.ok(!term || term in engine.glossary, term);
      }
    });
  });
}
