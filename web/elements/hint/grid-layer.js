// <unstuck-grid-layer>: keeps the drawing over the host's grid, and takes no pointer events.
import { html, nothing } from 'lit';
import { unsafeSVG } from 'lit/directives/unsafe-svg.js';
import { renderMarker } from '../../components/drawing/frame-svg.js';
import { createGeometry, getCenter } from '../../components/drawing/geometry.js';
import { GameElement } from '../../components/game-element.js';
import { getDigit } from '../../game/board.js';
import { CELLS } from '../../game/geometry.js';
import { getCurrentBoard, getCurrentCard } from '../../game/selectors.js';
import { measureCells } from './grid-cells.js';
import { hasMarks } from './position-tracker.js';
import { getVisibleArea } from './visible-area.js';

/** @import { Position } from 'unstuck-sudoku' */
/** @import { Geometry, Rect } from '../../components/drawing/geometry.js' */
/** @import { HintProperties } from '../index.js' */
/** @import { Edges } from './visible-area.js' */
/**
 * What the layer reads of the host.
 * @typedef {object} HostGrid
 * @property {Element} grid
 * @property {Element[] | undefined} cells
 * @property {HintProperties['getCellRect']} getCellRect
 * @property {Position} position The digits and marks that the grid shows.
 */

/** The margin of a cell that a cover leaves free, so that the host's focus ring shows. */
const COVER_INSET = 4;
const COVER_RADIUS = 6;
/** How often the cells are measured while the grid's own box stays the same. */
const MEASUREMENT_INTERVAL_MS = 250;

/** @type {(rects: Rect[]) => Edges} */
const getBoundingEdges = (rects) => ({
  left: Math.min(...rects.map(({ x }) => x)),
  top: Math.min(...rects.map(({ y }) => y)),
  right: Math.max(...rects.map(({ x, width }) => x + width)),
  bottom: Math.max(...rects.map(({ y, height }) => y + height)),
});

/**
 * Moves `element` to `edges`, given the viewport coordinates of its containing block. It uses the
 * CSSOM, because a Content Security Policy may forbid the `style` attribute.
 * @type {(element: HTMLElement, edges: Edges, origin: Edges) => void}
 */
function setEdges(element, { left, top, right, bottom }, origin) {
  const zoom = element.currentCSSZoom ?? 1;
  const lengths = {
    left: left - origin.left,
    top: top - origin.top,
    width: Math.max(right - left, 0),
    height: Math.max(bottom - top, 0),
  };
  for (const [name, length] of Object.entries(lengths)) {
    element.style.setProperty(name, `${length / zoom}px`);
  }
}

/** @param {Rect} rect */
function getCoverPath({ x, y, width, height }) {
  const [left, top] = [x + COVER_INSET, y + COVER_INSET];
  const [right, bottom] = [x + width - COVER_INSET, y + height - COVER_INSET];
  const r = COVER_RADIUS;
  return `M${left + r} ${top}H${right - r}q${r} 0 ${r} ${r}V${bottom - r}q0 ${r} ${-r} ${r}H${left + r}q${-r} 0 ${-r} ${-r}V${top + r}q0 ${-r} ${r} ${-r}z`;
}

export class GridLayer extends GameElement {
  /** @type {() => HostGrid | undefined} */
  getHostGrid = () => undefined;
  /** @type {Geometry | undefined} */
  #geometry;
  #geometryKey = '';
  #frameRequest = 0;
  /** @type {(() => void) | undefined} Ends a measurement that had to render a new geometry first. */
  #finishMeasurement;

  disconnectedCallback() {
    super.disconnectedCallback();
    cancelAnimationFrame(this.#frameRequest);
  }

  /**
   * The cells where the board to show has another digit than the grid: an applied digit that the
   * host has not entered, or one of a preview.
   * @param {HostGrid} host
   */
  #listDifferences({ position, cells }) {
    const { state } = this.controller.store;
    const board = getCurrentCard(state)?.previewBoard ?? getCurrentBoard(state);
    return CELLS.map((cell) => ({ cell, digit: getDigit(board, cell) })).filter(
      ({ cell, digit }) =>
        digit !== (Number(position.givens[cell]) || Number(position.placed?.[cell]) || 0) &&
        cells?.[cell].textContent.trim() !== String(digit),
    );
  }

  /**
   * No event reports that an element has moved, so this compares the grid's box at every frame.
   * @param {Element | undefined} grid
   */
  #scheduleMeasurement(grid) {
    const getBoxKey = () =>
      JSON.stringify([
        grid?.getBoundingClientRect(),
        grid?.scrollLeft,
        grid?.scrollTop,
        this.getBoundingClientRect(),
      ]);
    const boxKey = getBoxKey();
    const deadline = performance.now() + MEASUREMENT_INTERVAL_MS;
    const checkBox = () => {
      if (performance.now() > deadline || getBoxKey() !== boxKey) this.#followGrid();
      else this.#frameRequest = requestAnimationFrame(checkBox);
    };
    this.#frameRequest = requestAnimationFrame(checkBox);
  }

  #measureGrid() {
    cancelAnimationFrame(this.#frameRequest);
    if (!this.isConnected) return;
    const host = this.getHostGrid();
    const isActive =
      this.controller.store.state.explanation || (host && this.#listDifferences(host).length > 0);
    const rects = host && isActive ? measureCells(host.grid, host.cells, host.getCellRect) : [];
    const isVisible =
      rects.length > 0 && rects.every(({ width, height }) => width > 0 && height > 0);
    const edges = getBoundingEdges(rects);
    const cellRects = rects.map(({ x, y, width, height }) => ({
      x: x - edges.left,
      y: y - edges.top,
      width,
      height,
    }));
    const geometryKey = isVisible
      ? cellRects
          .flatMap(Object.values)
          .map((length) => length.toFixed(1))
          .join()
      : '';
    const finishMeasurement = () => {
      this.#placeDrawing(isVisible ? host?.grid : undefined, edges);
      if (isActive) this.#scheduleMeasurement(host?.grid);
    };
    if (geometryKey !== this.#geometryKey) {
      const size = { width: edges.right - edges.left, height: edges.bottom - edges.top };
      this.#geometryKey = geometryKey;
      this.#geometry = isVisible ? createGeometry(cellRects, size) : undefined;
      this.#finishMeasurement = finishMeasurement;
      this.requestUpdate();
    } else finishMeasurement();
  }

  /** @type {(grid: Element | undefined, edges: Edges) => void} */
  #placeDrawing(grid, edges) {
    this.togglePopover?.(Boolean(grid));
    const [clip, canvas] = this.querySelectorAll('div');
    if (!grid || !clip) return;
    const visibleArea = getVisibleArea(grid, edges);
    setEdges(clip, visibleArea, this.getBoundingClientRect());
    setEdges(canvas, edges, visibleArea);
  }

  #followGrid() {
    const finishMeasurement = this.#finishMeasurement;
    this.#finishMeasurement = undefined;
    try {
      if (finishMeasurement && this.isConnected) finishMeasurement();
      else this.#measureGrid();
    } catch (error) {
      this.controller.reportError(error);
    }
  }

  /** @type {(host: HostGrid, geometry: Geometry) => unknown} */
  #renderCovers(host, geometry) {
    const candidates = getCurrentCard(this.controller.store.state)?.candidates ?? [];
    // The host's own pencil marks may lie elsewhere in a cell, so they are hidden completely.
    const className = hasMarks(host.position) ? '' : 'translucent';
    const differences = this.#listDifferences(host);
    /** @param {number[]} cells */
    const getPath = (cells) => cells.map((cell) => getCoverPath(geometry.cells[cell])).join('');
    const digits = differences.map(({ cell, digit }) =>
      renderMarker('placed-digit', getCenter(geometry.cells[cell]), '', digit || ''),
    );
    return html`<svg aria-hidden="true" preserveAspectRatio="none" viewBox="0 0 ${geometry.width} ${geometry.height}">
      <path class="paper ${className}" d=${getPath(CELLS.filter((cell) => candidates[cell]))} />
      <path class="paper" d=${getPath(differences.map(({ cell }) => cell))} />
      ${unsafeSVG(digits.join(''))}
    </svg>`;
  }

  render() {
    const geometry = this.#geometry;
    const host = geometry && this.getHostGrid();
    if (!geometry || !host) return nothing;
    return html`<div class="clip"><div class="canvas" part="overlay">
      ${this.#renderCovers(host, geometry)}
      <unstuck-overlay .controller=${this.controller} .geometry=${geometry} .drawsCandidates=${true}></unstuck-overlay>
    </div></div>`;
  }

  updated() {
    this.#followGrid();
  }
}
