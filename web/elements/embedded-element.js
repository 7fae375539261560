// The base class of both elements. A controller and a reference to the engine exist only while the
// element is connected; the game outlives them.
import { html, LitElement, nothing } from 'lit';
import { createLocalization, refreshLanguage } from '../components/localization.js';
import { guardRepeatedTaps } from '../components/tap-guard.js';
import { createController } from '../game/controller/controller.js';
import { readSimplePosition } from '../game/position-text.js';
import { DEFAULT_SETTINGS } from '../game/settings.js';
import { detectTheme, getInheritedLanguage, listAncestors, observeHostPage } from './host-page.js';
import { createEmbeddedTranslator } from './translator.js';

/** @import { Board } from 'unstuck-sudoku' */
/** @import { Controller, Game, GetEngine } from '../game/types.js' */
/** @import { CommonProperties } from './index.js' */

/** The allowed values of each enumerated attribute. */
const CHOICES = /** @type {const} */ ({
  theme: ['light', 'dark'],
  strategy: ['shortest', 'easiest'],
  uniqueness: ['on', 'off'],
});

/** @type {(EmbeddedElement | undefined)[]} The connected elements, each at a stable index. */
const instances = [];

export class EmbeddedElement extends LitElement {
  /** @type {import('lit').PropertyDeclarations} */
  static properties = { theme: {}, strategy: {}, uniqueness: {}, errorMessage: { state: true } };

  #localization = createLocalization();
  #connection = new AbortController();
  /** @type {string | undefined} */
  #languageTag;
  #languageLoaded = Promise.resolve();
  /** @type {Game | undefined} The game at the last disconnection. */
  #suspendedGame;
  /** @type {Controller | undefined} */
  controller;
  t = createEmbeddedTranslator(this.#localization.t, () => instances.indexOf(this) + 1);

  constructor() {
    super();
    /** @type {CommonProperties['theme']} */
    this.theme = null;
    /** @type {CommonProperties['strategy']} */
    this.strategy = null;
    /** @type {CommonProperties['uniqueness']} */
    this.uniqueness = null;
    this.errorMessage = '';
  }

  /** Aborts when the element is disconnected. */
  get signal() {
    return this.#connection.signal;
  }

  connectedCallback() {
    super.connectedCallback();
    this.#connection = new AbortController();
    const freeIndex = instances.indexOf(undefined);
    instances[freeIndex < 0 ? instances.length : freeIndex] = this;
    guardRepeatedTaps(this.renderRoot, this.signal);
    observeHostPage(this, () => this.#followHostPage(), this.signal);
    this.#followHostPage();
    if (this.#suspendedGame) this.openGame(this.#suspendedGame);
    this.requestUpdate();
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    this.#connection.abort();
    instances[instances.indexOf(this)] = undefined;
    this.#suspendedGame = this.controller?.store.state.game;
    this.controller?.dispose();
    this.controller = undefined;
    // An element that is only moved keeps its worker.
    queueMicrotask(() => this.isConnected || this.#localization.releaseEngine());
  }

  #followHostPage() {
    this.updateTheme();
    const tag = getInheritedLanguage(this);
    if (tag === this.#languageTag) return;
    this.#languageTag = tag;
    this.#languageLoaded = this.#localization.setLanguage([tag]).then(
      (hasChanged) => {
        this.requestUpdate();
        const { controller } = this;
        if (hasChanged && controller) refreshLanguage(controller).catch(controller.reportError);
      },
      (error) => this.reportError(error),
    );
  }

  /** @returns {Element} The element whose colors decide the default theme. */
  getThemeSource() {
    return listAncestors(this)[1] ?? this;
  }

  updateTheme() {
    const theme = this.theme || detectTheme(this.getThemeSource());
    if (this.dataset.theme !== theme) this.dataset.theme = theme;
  }

  /** @type {GetEngine} */
  getEngine = async (role) => {
    await this.#languageLoaded;
    this.signal.throwIfAborted();
    return this.#localization.getEngine(role);
  };

  /**
   * Any form of board as a position.
   * @param {Board} board
   */
  async readPosition(board) {
    await this.#languageLoaded;
    const simplePosition = typeof board === 'string' && readSimplePosition(board);
    if (simplePosition) return simplePosition;
    const engine = await this.getEngine();
    const [position] = await engine.parse(await engine.format(board, 'lossless'));
    return position;
  }

  /** @param {unknown} error */
  reportError(error) {
    if (!this.isConnected) return;
    this.showError(error instanceof Error ? error.message : String(error));
    // The player's message omits the technical cause, which the site's developer needs.
    if (error instanceof Error && error.cause) console.warn(`<${this.localName}>`, error.cause);
    this.dispatchDetail('unstuck-error', { error });
  }

  /** @param {string} text */
  showError(text) {
    this.errorMessage = text;
  }

  /** @param {string} _text */
  showNotice(_text) {}

  /**
   * Dispatches a bubbling, composed event, and returns false if a listener cancelled it.
   * @type {(type: string, detail: object, cancelable?: boolean) => boolean}
   */
  dispatchDetail(type, detail, cancelable = false) {
    const options = { detail, cancelable, bubbles: true, composed: true };
    return this.dispatchEvent(new CustomEvent(type, options));
  }

  #getSettings() {
    const strategy = this.strategy || DEFAULT_SETTINGS.strategy;
    return { ...DEFAULT_SETTINGS, strategy, uniqueness: this.uniqueness !== 'off' };
  }

  /** @returns {(() => boolean) | undefined} The controller's `isVisible`, which runs its timer. */
  getVisibilityCheck() {
    return undefined;
  }

  /**
   * Called once for each new controller.
   * @param {Controller} _controller
   */
  connectController(_controller) {}

  /** @param {Game} game */
  openGame(game) {
    if (this.controller) return this.controller.store.dispatch({ type: 'open', game });
    const { t, getEngine, signal } = this;
    this.controller = createController({
      t,
      getEngine,
      game,
      settings: this.#getSettings(),
      isVisible: this.getVisibilityCheck(),
      showNotice: (text) => this.showNotice(text),
      reportError: (error) => signal.aborted || this.reportError(error),
    });
    this.connectController(this.controller);
    this.requestUpdate();
  }

  /** @param {import('lit').PropertyValues} changes */
  updated(changes) {
    if (changes.has('strategy') || changes.has('uniqueness')) {
      this.controller?.store.dispatch({ type: 'configure', settings: this.#getSettings() });
    }
    if (changes.has('theme') && this.isConnected) this.updateTheme();
    for (const [name, choices] of Object.entries(CHOICES)) {
      const value = Reflect.get(this, name);
      if (!changes.has(name) || !value || choices.some((choice) => choice === value)) continue;
      const expected = choices.map((choice) => `"${choice}"`).join(' or ');
      reportError(
        new RangeError(`<${this.localName}> ${name} is "${value}"; expected ${expected}`),
      );
    }
  }

  renderError() {
    return html`<p class="error" part="error" role="alert">${this.errorMessage || nothing}</p>`;
  }
}
