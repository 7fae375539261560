// Loads one language on demand. Vite finds each language's files by glob, and makes a chunk of each.
import app from './en/app.js';
import elements from './en/elements.js';
import game from './en/game.js';
import { createTranslator } from './translator.js';

/** @import { EngineOptions } from 'unstuck-sudoku' */
/** @import { Catalog, Translator } from './translator.js' */
/** @typedef {{t: Translator, engineMessages?: EngineOptions['messages']}} Language */
/**
 * @template T
 * @typedef {Record<string, () => Promise<{default: T}>>} Importers
 */

const CATALOGS = /** @type {Importers<Catalog>} */ (
  import.meta.glob(['./*/index.js', '!./en/index.js'])
);
const ENGINE_MESSAGES = /** @type {Importers<EngineOptions['messages']>} */ (
  import.meta.glob(['../../wasm/messages/*.js', '!**/en.js'])
);

export const LANGUAGE_CODES = ['en', ...Object.keys(CATALOGS).map((path) => path.split('/')[1])];

/** English is in the entry script, so it starts with only the messages that the entry uses. */
const english = { ...game, ...app, ...elements };
const completeEnglish = async () => Object.assign(english, (await import('./en/index.js')).default);

/** @type {Language} */
export const ENGLISH = { t: createTranslator(english, 'en', completeEnglish) };

/**
 * The components' and the engine's messages.
 * @param {string} code One of LANGUAGE_CODES.
 * @returns {Promise<Language>}
 */
export async function loadLanguage(code) {
  if (code === 'en') return ENGLISH;
  const [catalog, engineMessages] = await Promise.all([
    CATALOGS[`./${code}/index.js`](),
    ENGINE_MESSAGES[`../../wasm/messages/${code}.js`]?.(),
  ]);
  const t = createTranslator(catalog.default, code);
  return { t, engineMessages: engineMessages?.default };
}
