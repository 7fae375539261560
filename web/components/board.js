// <unstuck-board>: the grid of cells, with the frame overlay above it.
import { html, nothing } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { guard } from 'lit/directives/guard.js';
import { unsafeSVG } from 'lit/directives/unsafe-svg.js';
import { describeCell, describeCellPosition, getCellViews } from '../game/cell-view.js';
import { DIGITS, HOUSE_CELLS } from '../game/geometry.js';
import { isGameSolved } from '../game/selectors.js';
import { GRID_LINES } from './drawing/frame-svg.js';
import { UNIFORM_GEOMETRY } from './drawing/geometry.js';
import { GameElement } from './game-element.js';
import { createPointerHandlers } from './pointer.js';

/** @import { CellView } from '../game/cell-view.js' */
/** @import { Translator } from '../messages/translator.js' */

/** The fraction of a cell's height that its notes take from the candidates. board.css matches it. */
const NOTES_HEIGHT = 0.24;
/** U+2007, which is as wide as a digit. */
const FIGURE_SPACE = '\u2007';
const CURSOR_SELECTOR = '.cell[tabindex="0"]';

/** @param {CellView[]} views */
function getGeometry(views) {
  const candidateAreas = UNIFORM_GEOMETRY.cells.map((rect, cell) => {
    const offset = views[cell].notes.length > 0 ? NOTES_HEIGHT * rect.height : 0;
    return { ...rect, y: rect.y + offset, height: rect.height - offset };
  });
  return { ...UNIFORM_GEOMETRY, candidateAreas };
}

/**
 * Three lines of three positions, separated by spaces. One text is laid out in an eighth of the
 * time of an element for each candidate.
 * @param {CellView['candidates']} candidates
 */
function formatCandidates(candidates) {
  const characters = DIGITS.map(() => FIGURE_SPACE);
  for (const { digit } of candidates) characters[digit - 1] = String(digit);
  const lines = [0, 3, 6].map((start) => characters.slice(start, start + 3).join(FIGURE_SPACE));
  return lines.map((line) => line.trimEnd()).join('\n');
}

/** @param {CellView['candidates'][number]} candidate */
const renderEmphasis = ({ digit, color, isHighlighted }) =>
  html`<span class="mark d${digit} ${isHighlighted ? 'highlighted' : ''}" aria-hidden="true"
    data-digit=${digit} data-color=${color || nothing}></span>`;

/** @param {CellView} view */
function renderCellContent({ digit, notes, candidates }) {
  if (digit) return digit;
  const overlays = candidates
    .filter(({ color, isHighlighted }) => color || isHighlighted)
    .map(renderEmphasis);
  if (notes.length > 0) {
    overlays.push(html`<span class="notes ${candidates.length > 0 ? 'above-marks' : ''}"
      data-count=${notes.length} data-notes=${notes.join('')}></span>`);
  }
  return html`<div class="marks">${formatCandidates(candidates)}</div>${overlays}`;
}

/** @param {Translator} t */
const renderLabels = (t) => html`<div class="column-labels" aria-hidden="true">
    ${DIGITS.map((column) => html`<span>${t('board.column', { column })}</span>`)}
  </div>
  <div class="row-labels" aria-hidden="true">
    ${DIGITS.map((row) => html`<span>${t('board.row', { row })}</span>`)}
  </div>`;

export class BoardElement extends GameElement {
  #pointer = createPointerHandlers(() => this.controller);
  /** @type {GameElement['stateFields']} */
  stateFields = [
    'game',
    'settings',
    'cursor',
    'selection',
    'activeDigit',
    'filter',
    'filterCandidates',
    'isPaused',
    'explanation',
    'cardIndex',
    'isEditing',
  ];

  focusCursor() {
    return this.focusElement(CURSOR_SELECTOR);
  }

  /**
   * Skips a cell that has not changed since the last update.
   * @param {CellView} view
   */
  #renderCell(view) {
    const { t, store } = this.controller;
    const { selection, cursor, isPaused, game } = store.state;
    const { cell } = view;
    const isSelected = !isPaused && selection.includes(cell);
    const inputs = [
      JSON.stringify(view),
      isSelected,
      cell === cursor,
      isPaused,
      game.draft,
      t.locale,
    ];
    return guard(inputs, () => {
      const classes = {
        given: view.isGiven,
        conflict: view.hasConflict,
        highlighted: view.isHighlighted,
        filtered: view.isFiltered,
        'has-notes': view.notes.length > 0,
      };
      return html`<div role="gridcell" part="cell" class="cell ${classMap(isPaused ? {} : classes)}"
        data-cell=${cell} data-color=${(!isPaused && view.color) || nothing}
        tabindex=${cell === cursor ? 0 : -1}
        aria-label=${isPaused ? describeCellPosition(t, cell) : describeCell(t, view)}
        aria-selected=${isSelected}
        aria-readonly=${view.isGiven && !game.draft}>${isPaused ? nothing : renderCellContent(view)}</div>`;
    });
  }

  render() {
    const { t, store, run } = this.controller;
    const { state } = store;
    const views = getCellViews(state);
    const pointer = this.#pointer;
    const classes = {
      single: state.selection.join() === `${state.cursor}`,
      solved: isGameSolved(state),
      explaining: Boolean(state.explanation && !state.explanation.selectsCells && !state.isEditing),
    };
    const resumeButton = html`<button type="button" class="primary resume" part="button"
      @click=${() => run('togglePause').then(() => this.focusCursor())}>${t('action.resume')}</button>`;
    return html`<div class="board" part="board">
      ${guard([t.locale], () => renderLabels(t))}
      <div role="grid" class="grid ${classMap(classes)}" aria-label=${t('board.label')}
        aria-multiselectable="true" @pointerdown=${pointer.startDrag}
        @pointermove=${pointer.continueDrag} @pointerup=${pointer.endDrag}
        @pointercancel=${pointer.endDrag} @focusin=${pointer.selectWithoutPointer}
        @click=${pointer.selectWithoutPointer}>
        ${HOUSE_CELLS.slice(0, 9).map(
          (cells) =>
            html`<div role="row">${cells.map((cell) => this.#renderCell(views[cell]))}</div>`,
        )}
      </div>
      <svg class="drawing" aria-hidden="true" viewBox="0 0 900 900">${unsafeSVG(GRID_LINES)}</svg>
      <unstuck-overlay .controller=${this.controller} .geometry=${getGeometry(views)}></unstuck-overlay>
      ${state.isPaused ? resumeButton : nothing}
    </div>`;
  }

  updated() {
    if (!this.getFocusedElement()?.matches('.cell')) return;
    /** @type {HTMLElement} */ (this.querySelector(CURSOR_SELECTOR)).focus({ preventScroll: true });
  }
}
