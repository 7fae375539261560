// The base class of the components.
//
// Components render into the light DOM and use no ids. The host supplies styles/index.css once,
// to its document or its shadow root, where it can also expose every `part`.
import { LitElement } from 'lit';

/** @import { Controller, GameEvent, State } from '../game/types.js' */

export class LightElement extends LitElement {
  createRenderRoot() {
    return this;
  }

  /** The focused element, if it is inside this one. */
  getFocusedElement() {
    const { activeElement } = /** @type {Document | ShadowRoot} */ (this.getRootNode());
    return this.contains(activeElement) ? activeElement : null;
  }

  /**
   * Focuses the first match of `selector` once the pending update has rendered.
   * @param {string} selector
   */
  async focusElement(selector) {
    await this.updateComplete;
    /** @type {HTMLElement | null} */ (this.querySelector(selector))?.focus();
  }
}

/** An element that renders the state of its `controller`, which must be set before it connects. */
export class GameElement extends LightElement {
  /** @type {import('lit').PropertyDeclarations} */
  static properties = { controller: { attribute: false } };
  /** @type {(() => void) | undefined} */
  #unsubscribe;
  #renderedLocale = '';
  /** @type {(keyof State)[] | undefined} The fields that `render` reads, if not nearly all. */
  stateFields;

  constructor() {
    super();
    this.controller = /** @type {Controller} */ (/** @type {unknown} */ (undefined));
  }

  #subscribe() {
    this.#unsubscribe?.();
    this.#unsubscribe = this.controller.store.subscribe((_, previous, event) =>
      this.handleGameEvent(event, previous),
    );
  }

  connectedCallback() {
    super.connectedCallback();
    this.#subscribe();
    this.requestUpdate();
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    this.#unsubscribe?.();
  }

  /** @param {import('lit').PropertyValues} changes */
  willUpdate(changes) {
    if (changes.get('controller') && this.isConnected) this.#subscribe();
    this.#renderedLocale = this.controller.t.locale;
  }

  /**
   * Renders again if the language or one of `stateFields` has changed, unless by the timer.
   * @param {GameEvent} event
   * @param {State} previous
   */
  handleGameEvent(event, previous) {
    const { t, store } = this.controller;
    const hasChanged = this.stateFields?.some((field) => store.state[field] !== previous[field]);
    const isCurrent = hasChanged === false && t.locale === this.#renderedLocale;
    if (event.type !== 'tick' && !isCurrent) this.requestUpdate();
  }
}

/**
 * The innermost element on the path of `event` that matches `selector`, across shadow roots.
 * @type {(event: Event, selector: string) => HTMLElement | undefined}
 */
export const findEventTarget = (event, selector) =>
  /** @type {HTMLElement[]} */ (event.composedPath()).find((node) => node.matches?.(selector));
