// <unstuck-overlay>: draws the current card's frame over a grid of any geometry.
import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { unsafeSVG } from 'lit/directives/unsafe-svg.js';
import { getCurrentCard } from '../game/selectors.js';
import { renderFrame, renderPencilMarks, renderSpotlight } from './drawing/frame-svg.js';
import { UNIFORM_GEOMETRY } from './drawing/geometry.js';
import { GameElement } from './game-element.js';

export class FrameOverlay extends GameElement {
  static properties = { geometry: { attribute: false }, drawsCandidates: { attribute: false } };
  /** @type {GameElement['stateFields']} */
  stateFields = ['explanation', 'cardIndex', 'swapSide', 'spotlight'];

  constructor() {
    super();
    this.geometry = UNIFORM_GEOMETRY;
    /** Whether to draw the card's candidates too, for a grid that does not show them. */
    this.drawsCandidates = false;
  }

  render() {
    const { geometry } = this;
    const { state } = this.controller.store;
    const card = getCurrentCard(state);
    const candidates = (this.drawsCandidates && card?.candidates) || [];
    return html`<svg class="drawing" part="drawing" aria-hidden="true" preserveAspectRatio="none"
      viewBox="0 0 ${geometry.width} ${geometry.height}">
      <g>${guard([candidates, geometry], () => unsafeSVG(renderPencilMarks(candidates, geometry)))}</g>
      <g class="frame" data-side=${state.swapSide ?? 'both'}>${unsafeSVG(card && renderFrame(card.frame, geometry, card.candidates))}</g>
      <g>${unsafeSVG(renderSpotlight(state.spotlight, geometry))}</g>
    </svg>`;
  }
}
