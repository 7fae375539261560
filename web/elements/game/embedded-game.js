// <unstuck-game>: a whole playable game. It stores nothing.
import { html, unsafeCSS } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { DialogHost } from '../../components/dialog.js';
import { handleKeyDown } from '../../components/keyboard.js';
import { NoticeList } from '../../components/notice-list.js';
import { scheduleWarmUp } from '../../components/warm-up.js';
import { toPosition } from '../../game/board.js';
import { loadModule } from '../../game/controller/module-loader.js';
import { createGame, getBoard } from '../../game/game.js';
import { getCurrentBoard, isGameSolved } from '../../game/selectors.js';
import { EmbeddedElement } from '../embedded-element.js';
import { STYLES } from '../styles.js';
import gameStyles from './game.css?inline';

/** @import { GenerateOptions, Level } from 'unstuck-sudoku' */
/** @import { PlayArea } from '../../components/play-area.js' */
/** @import { Controller, Game } from '../../game/types.js' */
/** @import { GameProperties } from '../index.js' */

/** @param {Game} game */
const serializePosition = (game) => JSON.stringify(toPosition(getBoard(game)));

export class EmbeddedGame extends EmbeddedElement {
  static properties = { puzzle: {}, level: {}, seed: {} };
  static styles = [STYLES, unsafeCSS(gameStyles)];

  #notices = new NoticeList();
  #dialog = new DialogHost();
  /** @type {string | undefined} The properties of the game that is open or loading, as JSON. */
  #sourceKey;
  #isLoading = false;
  #requestCount = 0;

  constructor() {
    super();
    /** @type {GameProperties['puzzle']} */
    this.puzzle = null;
    /** @type {GameProperties['level']} */
    this.level = null;
    /** @type {GameProperties['seed']} */
    this.seed = null;
  }

  get position() {
    return this.controller ? toPosition(getCurrentBoard(this.controller.store.state)) : null;
  }

  disconnectedCallback() {
    this.#dialog.closeDialog();
    super.disconnectedCallback();
    if (this.#isLoading) this.#sourceKey = undefined;
  }

  /** @param {GenerateOptions} options */
  async #generateGame({ level = 'medium', seed }) {
    const engine = await this.getEngine();
    return createGame(await engine.generate({ level, seed, signal: this.signal }), { level });
  }

  /**
   * Opens the result of `loadGame`, unless a later call supersedes it. `undefined` keeps the game.
   * @param {() => Promise<Game | undefined>} loadGame
   */
  async #replaceGame(loadGame) {
    const requestIndex = ++this.#requestCount;
    const { signal } = this;
    const isCurrent = () => requestIndex === this.#requestCount && !signal.aborted;
    this.#isLoading = true;
    try {
      const game = await loadGame();
      if (!isCurrent()) return;
      this.errorMessage = '';
      this.#notices.dismissNotice('error');
      if (game) this.openGame(game);
    } catch (error) {
      if (isCurrent()) this.reportError(error);
    }
    if (isCurrent()) this.#isLoading = false;
  }

  #loadPuzzle() {
    const { puzzle, level, seed } = this;
    // Compared before the engine answers too, because the player may have moved again by then.
    const isCurrentPosition = JSON.stringify(puzzle) === JSON.stringify(this.position);
    return this.#replaceGame(async () => {
      if (puzzle && isCurrentPosition) return undefined;
      if (!puzzle)
        return this.#generateGame({ level: level || undefined, seed: seed ?? undefined });
      const game = createGame(await this.readPosition(puzzle));
      const current = this.controller?.store.state.game;
      // A host that writes each change back to `puzzle` must not reset the history and the timer.
      return current && serializePosition(current) === serializePosition(game) ? undefined : game;
    });
  }

  getVisibilityCheck() {
    return () => !document.hidden;
  }

  /** @param {string} text */
  showNotice(text) {
    this.#notices.showNotice(text);
  }

  /** @param {string} text */
  showError(text) {
    if (this.controller) this.#notices.showNotice(text, { isPersistent: true, key: 'error' });
    else super.showError(text);
  }

  /** @param {Controller} controller */
  connectController(controller) {
    const { store, addCommands } = controller;
    scheduleWarmUp(this.renderRoot, controller);
    const closeDialog = () => this.#dialog.closeDialog();
    addCommands({
      /** @param {string} name */
      showDialog: async (name) => {
        const { createDialogFactories } = await loadModule(this.t, () => import('./dialogs.js'));
        if (controller !== this.controller) return;
        this.#dialog.openDialog(createDialogFactories(controller, closeDialog)[name]());
      },
      /** @param {Level} level */
      startGame: async (level) => {
        this.#notices.showNotice(this.t('panel.busy'), { key: 'busy' });
        await this.#replaceGame(() => this.#generateGame({ level }));
        this.#notices.dismissNotice('busy');
      },
    });
    store.subscribe((state, previous, { type }) => {
      if (type === 'open') closeDialog();
      if (type === 'tick' || state.game === previous.game) return;
      const position = toPosition(getCurrentBoard(state));
      this.dispatchDetail('unstuck-change', { position, isSolved: isGameSolved(state) });
    });
  }

  /** @param {import('lit').PropertyValues} changes */
  updated(changes) {
    super.updated(changes);
    const sourceKey = JSON.stringify([this.puzzle, this.level, this.seed]);
    if (!this.isConnected || sourceKey === this.#sourceKey) return;
    this.#sourceKey = sourceKey;
    this.#loadPuzzle();
  }

  /** @param {KeyboardEvent & {currentTarget: PlayArea}} event */
  #handleKeyDown(event) {
    const playArea = event.currentTarget;
    handleKeyDown(playArea.controller, event, () => playArea.focusBoard());
  }

  #renderPlaceholder() {
    const { t } = this;
    const retryButton = html`<button type="button" part="button" @click=${() => this.#loadPuzzle()}>${t('action.retry')}</button>`;
    return html`<div class="placeholder">
      ${this.renderError()} ${this.errorMessage ? retryButton : html`<small>${t('panel.busy')}</small>`}
    </div>`;
  }

  render() {
    const { t, controller } = this;
    this.#notices.dismissLabel = t('action.dismiss');
    this.#dialog.closeLabel = t('action.close');
    const playArea = html`<unstuck-play-area .controller=${controller} .notices=${this.#notices}
      @keydown=${this.#handleKeyDown}></unstuck-play-area>`;
    return html`<div class="root" lang=${t.locale}>
      ${controller ? keyed(controller, playArea) : this.#renderPlaceholder()} ${this.#dialog}
    </div>`;
  }
}
