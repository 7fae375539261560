// One worker for each language in use, shared by every host on the page.
import { createEngineLoader } from '../game/controller/engine-loader.js';

/** @import { GetEngine } from '../game/types.js' */
/** @import { Language } from '../messages/languages.js' */
/** @typedef {{loadEngine: GetEngine, engine?: ReturnType<GetEngine>, referenceCount: number}} PoolEntry */

/** @type {Map<string, PoolEntry>} */
const entries = new Map();

/**
 * Takes a reference to the engine of `language`. Its worker starts on the first `getEngine`, and
 * is terminated when the last reference is released.
 * @type {(language: Language) => {getEngine: GetEngine, releaseEngine: () => void}}
 */
export function acquireEngine({ t, engineMessages }) {
  const entry = entries.get(t.locale) ?? {
    loadEngine: createEngineLoader(t, { messages: engineMessages }),
    referenceCount: 0,
  };
  entries.set(t.locale, entry);
  entry.referenceCount++;
  return {
    getEngine(role) {
      entry.engine = entry.loadEngine(role);
      return entry.engine;
    },
    releaseEngine() {
      if (--entry.referenceCount > 0) return;
      entries.delete(t.locale);
      // A failed start has no worker, and the caller of `getEngine` has received its error.
      entry.engine?.then((engine) => engine.terminate()).catch(() => {});
    },
  };
}
