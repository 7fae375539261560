// The first hint would render much slower than later ones, because its templates, code and fonts
// are cold. So a placeholder is rendered while the player thinks. It holds nothing of a real hint,
// and is removed in the same task, before the browser could paint or announce it.
import { createAction, createFrame } from '../game/explanations/cards.js';
import { createStore } from '../game/store.js';
import { FrameOverlay } from './frame-overlay.js';
import { HintPanel } from './hint-panel.js';

/** @import { Controller, Explanation } from '../game/types.js' */
/** @import { GameElement } from './game-element.js' */

/** @type {(text: string) => Explanation} */
function createPlaceholder(text) {
  const spans = [{ text }, { text, cells: [0] }, { text, term: text }];
  const frame = createFrame(spans, { candidates: [{ cell: 0, digit: 1, role: 'pattern' }] });
  const card = { title: text, frame, actions: [createAction(text, 'applySteps')], candidates: [1] };
  return { cards: [card, card] };
}

/** @type {(parent: ParentNode, controller: Controller, drawing: GameElement) => Promise<void>} */
async function renderPlaceholder(parent, controller, drawing) {
  const explanation = createPlaceholder(controller.t('idle.text'));
  const store = createStore({ ...controller.store.state, explanation, cardIndex: 0 });
  const elements = [new HintPanel(), drawing];
  for (const element of elements) {
    element.controller = { ...controller, store, reportError() {} };
    element.className = 'warm-up';
  }
  parent.append(...elements);
  // `updateComplete` resolves to false if the update has requested another.
  for (const element of elements) while (!(await element.updateComplete));
  // Measuring forces a layout.
  drawing.getBoundingClientRect();
  for (const element of elements) element.remove();
}

/**
 * Renders the placeholder in `parent` once, after the solution count has been painted.
 * @param {ParentNode} parent
 * @param {Controller} controller
 * @param {GameElement} [drawing] A new element of the kind that draws the host's frames.
 */
export function scheduleWarmUp(parent, controller, drawing = new FrameOverlay()) {
  const unsubscribe = controller.store.subscribe(({ solutionCount }) => {
    if (solutionCount === null) return;
    unsubscribe();
    requestAnimationFrame(() => setTimeout(() => renderPlaceholder(parent, controller, drawing)));
  });
}
