// Computes the next hint while the player thinks, so that pressing Hint only has to paint it.
import { hasSameQueryInput } from '../selectors.js';
import { createQuery } from './query.js';
import { showNextStep } from './step-queries.js';

/** @import { Controller, Explanation } from '../types.js' */
/**
 * @typedef {object} Prefetch
 * @property {Promise<Explanation>} promise
 * @property {Explanation} [result] The value of `promise`, once it has one.
 * @property {string} locale
 * @property {AbortController} request
 */

/** A player who is entering digits or marks makes the next move sooner than this. */
export const PREFETCH_DELAY_MS = 250;

/**
 * Returns a function that gives the prefetch for the current state, and starts it if necessary.
 * @type {(controller: Controller, lifetime: AbortSignal) => () => Prefetch}
 */
export function createHintPrefetcher(controller, lifetime) {
  const { store, t } = controller;
  const planner = { ...controller, getEngine: () => controller.getEngine('planner') };
  /** @type {Prefetch | undefined} */
  let current;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;

  function cancelPrefetch() {
    clearTimeout(timer);
    current?.request.abort();
    current = undefined;
  }

  function getPrefetch() {
    if (current?.locale === t.locale) return current;
    cancelPrefetch();
    const request = new AbortController();
    const promise = createQuery(planner, request.signal).then(showNextStep);
    /** @type {Prefetch} */
    const prefetch = { promise, locale: t.locale, request };
    // A failure is reported only to a caller that awaits `promise`, and the next caller retries.
    promise.then(
      (result) => Object.assign(prefetch, { result }),
      () => current === prefetch && cancelPrefetch(),
    );
    current = prefetch;
    return prefetch;
  }

  store.subscribe((state, previous, { type }) => {
    const isStale = type === 'open' || !hasSameQueryInput(state, previous);
    if (isStale) cancelPrefetch();
    // The catalog is set when the engine has loaded, and again when its language changes.
    else if (state.techniques === previous.techniques) return;
    const isDue = state.techniques.length > 0 && !state.game.draft && !lifetime.aborted;
    clearTimeout(timer);
    if (isDue) timer = setTimeout(getPrefetch, isStale ? PREFETCH_DELAY_MS : 0);
  });
  lifetime.addEventListener('abort', cancelPrefetch);
  return getPrefetch;
}
