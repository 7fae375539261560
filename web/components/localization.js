// A host's current language: a translator and an engine that follow it when it changes.
import { matchLanguage } from '../messages/language-tags.js';
import { ENGLISH, LANGUAGE_CODES, loadLanguage } from '../messages/languages.js';
import { acquireEngine } from './engine-pool.js';

/** @import { Controller, GetEngine } from '../game/types.js' */
/** @import { Translator } from '../messages/translator.js' */

export function createLocalization() {
  let language = ENGLISH;
  let requestedCode = 'en';
  /** @type {ReturnType<typeof acquireEngine> | undefined} */
  let reference;

  /** @type {Translator} */
  const t = new Proxy(ENGLISH.t, {
    apply: (_, __, args) => Reflect.apply(language.t, undefined, args),
    get: (_, name) => Reflect.get(language.t, name),
  });

  /** @type {GetEngine} */
  async function getEngine(role) {
    reference ??= acquireEngine(language);
    const engine = await reference.getEngine(role);
    // The language may have changed while the worker started.
    return reference ? reference.getEngine(role) : engine;
  }

  /** A later `getEngine` starts a worker again. */
  function releaseEngine() {
    reference?.releaseEngine();
    reference = undefined;
  }

  /**
   * An open dialog renders again after a change of language, so no message may be pending then.
   * @param {string} code
   */
  async function loadCompleteLanguage(code) {
    const loaded = await loadLanguage(code);
    if (code !== t.locale) await loaded.t.loadMessages();
    return loaded;
  }

  /**
   * Loads the first available language of `tags`, and resolves to whether the language changed.
   * If loading fails, it rejects and the language stays as it is.
   * @param {readonly string[]} tags BCP 47 tags, in order of preference.
   */
  async function setLanguage(tags) {
    const code = matchLanguage(tags, LANGUAGE_CODES);
    requestedCode = code;
    const loaded = await loadCompleteLanguage(code).catch((cause) => {
      throw new Error(t('language.unavailable'), { cause });
    });
    if (code !== requestedCode || code === t.locale) return false;
    language = loaded;
    reference?.releaseEngine();
    reference &&= acquireEngine(language);
    return true;
  }

  return { t, getEngine, releaseEngine, setLanguage };
}

/**
 * After a change of language, closes the explanation and reloads the techniques' names.
 * @param {Controller} controller
 */
export async function refreshLanguage({ store, getEngine }) {
  do store.dispatch({ type: 'dismiss' });
  while (store.state.explanation);
  store.dispatch({ type: 'set', values: { techniques: (await getEngine()).techniques } });
}
