// <unstuck-hint>: the Hint button, the explanation, and its drawing over the host's grid.
import { html, nothing, unsafeCSS } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { scheduleWarmUp } from '../../components/warm-up.js';
import { toPosition } from '../../game/board.js';
import { createGame } from '../../game/game.js';
import { getCurrentBoard } from '../../game/selectors.js';
import { EmbeddedElement } from '../embedded-element.js';
import { STYLES } from '../styles.js';
import { adaptExplanation } from './explanation.js';
import { findCells, getCellInput, readInputDigit, writeInputDigit } from './grid-cells.js';
import { GridLayer } from './grid-layer.js';
import hintStyles from './hint.css?inline';
import { createPositionTracker, hasMarks, separatePlacedDigits } from './position-tracker.js';

/** @import { Board, CompletePosition, Position, Repair } from 'unstuck-sudoku' */
/** @import { Controller, Explanation, StepApplication } from '../../game/types.js' */
/** @import { HintProperties } from '../index.js' */

export class EmbeddedHint extends EmbeddedElement {
  static properties = {
    for: {},
    // An array or object may have been changed in place.
    board: { hasChanged: () => true },
    cells: {},
    getCellRect: { attribute: false },
  };
  static styles = [STYLES, unsafeCSS(hintStyles)];

  #tracker = createPositionTracker();
  /** The `board` that the tracker has, as JSON. */
  #boardKey = '';
  /** @type {Position} What the grid shows. */
  #shownPosition = this.#tracker.hostPosition;
  /** The board and the inputs' digits that the game was opened from. */
  #gameKey = '';
  /** @type {Promise<unknown>} The last synchronization. Each one waits for the one before. */
  #synchronization = Promise.resolve();
  #isPressPending = false;
  /** @type {Element[] | undefined} */
  #foundCells;

  constructor() {
    super();
    /** @type {HintProperties['for']} */
    this.for = null;
    /** @type {HintProperties['board']} */
    this.board = null;
    /** @type {HintProperties['cells']} */
    this.cells = null;
    /** @type {HintProperties['getCellRect']} */
    this.getCellRect = null;
  }

  connectedCallback() {
    super.connectedCallback();
    // The grid may not exist yet, or be replaced, so the listener is not on it.
    const options = { signal: this.signal };
    /** @param {Event} event */
    const handleInput = (event) => {
      const grid = this.#findGrid();
      if (grid && event.composedPath().includes(grid)) this.#synchronize();
    };
    document.addEventListener('input', handleInput, options);
    this.requestUpdate('board');
  }

  #findGrid() {
    if (typeof this.for !== 'string') return this.for;
    const root = /** @type {Document | ShadowRoot} */ (this.getRootNode());
    return root.getElementById?.(this.for) ?? document.getElementById(this.for);
  }

  /** One press needs the cells several times, so they are kept until the end of the task. */
  #findCells() {
    const grid = this.#findGrid();
    if (!grid) return undefined;
    if (!this.#foundCells?.every((cell) => grid.contains(cell))) {
      this.#foundCells = findCells(grid, this.cells);
      setTimeout(() => {
        this.#foundCells = undefined;
      });
    }
    return this.#foundCells;
  }

  #getHostGrid = () => {
    const grid = this.#findGrid();
    if (!grid) return undefined;
    const { getCellRect } = this;
    return { grid, cells: this.#findCells(), getCellRect, position: this.#shownPosition };
  };

  /** An empty cell, because the givens are often shaded. */
  getThemeSource() {
    const cells = this.#foundCells ?? findCells(this.#findGrid() ?? this);
    const cell = cells?.[this.#shownPosition.givens.indexOf('.')];
    return getCellInput(cell) ?? cell ?? this.#findGrid() ?? super.getThemeSource();
  }

  /** @param {Board} board */
  async #readHostPosition(board) {
    const position = await this.readPosition(board);
    const { givens } = this.#tracker.hostPosition;
    if (typeof board !== 'string' && !Array.isArray(board)) return position;
    const separated = separatePlacedDigits(givens, position);
    if (separated === position || this.#boardKey === '') return position;
    // A complete puzzle gains no more givens. An incomplete one may be being typed in.
    const { status } = await (await this.getEngine()).checkUniqueness(givens);
    return status === 'unique' ? separated : position;
  }

  /** Opens a new game if `board` or the inputs have changed. */
  async #updateGame() {
    const { board } = this;
    if (!board) throw new Error(this.t('element.no-board'));
    const boardKey = JSON.stringify(board);
    if (boardKey !== this.#boardKey) {
      this.#tracker.setHostPosition(await this.#readHostPosition(board));
      this.#boardKey = boardKey;
    }
    this.signal.throwIfAborted();
    const position = this.#tracker.getPosition(this.#findCells()?.map(readInputDigit) ?? []);
    const gameKey = boardKey + position.placed;
    if (gameKey === this.#gameKey && this.controller) return;
    this.#gameKey = gameKey;
    this.#shownPosition = { ...this.#tracker.hostPosition, placed: position.placed };
    this.openGame(createGame(position));
    this.updateTheme();
  }

  /** Resolves to whether the game matches the host's board. It never rejects. */
  #synchronize() {
    const { signal } = this;
    const result = this.#synchronization.then(async () => {
      try {
        await this.#updateGame();
        this.errorMessage = '';
        return true;
      } catch (error) {
        // The game is that of an earlier board, so nothing of it may stay on the grid.
        this.#gameKey = '';
        if (this.controller) this.openGame(createGame(this.#shownPosition));
        if (!signal.aborted && (this.board || this.#isPressPending)) this.reportError(error);
        return false;
      }
    });
    this.#synchronization = result;
    return result;
  }

  async #handleHintClick() {
    if (this.#isPressPending) return;
    this.#isPressPending = true;
    // Without a wait for the engine there is no busy state to render.
    const timer = setTimeout(() => this.requestUpdate());
    const isReady = await this.#synchronize();
    clearTimeout(timer);
    this.#isPressPending = false;
    this.requestUpdate();
    if (!isReady) return;
    this.updateTheme();
    const grid = this.#findGrid();
    if (this.for && !grid) {
      this.reportError(new Error(this.t('element.no-grid', { id: String(this.for) })));
    } else if (grid && this.cells && !this.#findCells()) {
      this.reportError(new Error(`cells="${this.cells}" must match nine rows of nine elements`));
    }
    await this.controller?.run('advanceHint');
  }

  /** @type {(controller: Controller, application: StepApplication) => Promise<void>} */
  async #applySteps({ store }, { steps, position, move }) {
    const { explanation } = store.state;
    const initial = toPosition(getCurrentBoard(store.state));
    const positions = [initial];
    for (const step of steps.slice(0, -1)) {
      positions.push(
        await (await this.getEngine()).applyStep(positions[positions.length - 1], step),
      );
    }
    positions.push(/** @type {CompletePosition} */ (position));
    // A script may have changed the inputs without an event.
    await this.#synchronize();
    if (store.state.explanation !== explanation) return;

    const results = steps.map((step, index) => {
      this.#tracker.rememberEliminations(positions[index].placed, step.eliminations);
      const detail = structuredClone({ step, position: positions[index + 1] });
      return this.dispatchDetail('unstuck-apply', detail, true);
    });
    const placements = steps.flatMap((step) => step.placements);
    const isCancelled = results.includes(false) && placements.length > 0;
    store.dispatch({ type: 'move', move: isCancelled ? [] : move, reason: 'apply' });
    const cells = this.#findCells();
    for (const { cell, digit } of isCancelled ? [] : placements)
      writeInputDigit(cells?.[cell], digit);
    await this.#synchronize();
  }

  /** @param {Controller} controller */
  connectController(controller) {
    const { store, run } = controller;
    const layer = Object.assign(new GridLayer(), {
      popover: 'manual',
      getHostGrid: this.#getHostGrid,
    });
    scheduleWarmUp(this.renderRoot, controller, layer);
    /** @type {Explanation | undefined} */
    let adapted;
    controller.addCommands({
      /** @param {StepApplication} application */
      applySteps: (application) => this.#applySteps(controller, application),
      /** @param {Repair} repair */
      repairPuzzle: ({ cell }) => run('setSpotlight', [cell]),
    });
    store.subscribe((state, _previous, event) => {
      this.requestUpdate();
      if (event.type !== 'explain' || event.explanation === adapted) return;
      const drawsMarks = !hasMarks(this.#shownPosition);
      adapted = adaptExplanation(event.explanation, getCurrentBoard(state), drawsMarks);
      store.dispatch({ type: 'explain', explanation: adapted });
    });
  }

  /** Keeps the focus in the element when the panel that has it is about to close. */
  willUpdate() {
    const isClosing = !this.controller?.store.state.explanation;
    if (isClosing && this.shadowRoot?.activeElement) this.#focusButton();
  }

  #focusButton() {
    this.renderRoot.querySelector('button')?.focus({ preventScroll: true });
  }

  /** @param {import('lit').PropertyValues} changes */
  updated(changes) {
    super.updated(changes);
    if (changes.has('board') && this.isConnected) this.#synchronize();
  }

  /** @param {KeyboardEvent} event */
  #handleKeyDown(event) {
    const { controller } = this;
    if (event.key !== 'Escape' || !controller?.store.state.explanation) return;
    event.preventDefault();
    if (controller.store.state.inset) controller.run('showInset', null);
    else controller.run('closeExplanation');
  }

  render() {
    const { t, controller } = this;
    const state = controller?.store.state;
    const panel = html`<unstuck-hint-panel .controller=${controller}
      @unstuck-focus-lost=${this.#focusButton}></unstuck-hint-panel>`;
    const layer = html`<unstuck-grid-layer popover="manual" aria-hidden="true"
      .getHostGrid=${this.#getHostGrid} .controller=${controller}></unstuck-grid-layer>`;
    return html`<div class="root" lang=${t.locale} @keydown=${this.#handleKeyDown}>
      <button type="button" class="primary hint-button" part="button hint-button"
        aria-busy=${this.#isPressPending || Boolean(state?.isBusy)}
        @click=${this.#handleHintClick}>${t('keypad.hint')}</button>
      ${this.renderError()}
      <div aria-live="polite">${state?.explanation ? keyed(controller, panel) : nothing}</div>
      ${controller ? keyed(controller, layer) : nothing}
    </div>`;
  }
}
