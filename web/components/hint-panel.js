// <unstuck-hint-panel>: one card of the explanation, its choices, its actions and the stepper.
import { html, nothing } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { repeat } from 'lit/directives/repeat.js';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import { createIdleCard } from '../game/explanations/idle.js';
import { getCurrentCard } from '../game/selectors.js';
import { renderIcon, renderIconButton } from './buttons.js';
import { renderColorKey, renderSetKey } from './drawing/frame-svg.js';
import { GameElement } from './game-element.js';
import { renderInset, showCopyInset } from './panel-inset.js';
import { createSpotlightListener, renderText } from './panel-text.js';

/** @import { Action, Card, Controller, Explanation, GameEvent, State } from '../game/types.js' */

/** With more cards than this, not counting nudges and spotting, the stepper has a slider. */
const MAX_CARDS_WITHOUT_SLIDER = 8;

/** @param {Explanation} explanation */
export const hasSlider = ({ cards, choices }) =>
  !choices &&
  cards.filter((card) => !card.expectsInput && !card.caption).length > MAX_CARDS_WITHOUT_SLIDER;

/** @type {(controller: Controller, action: Action, isCurrent?: boolean) => unknown} */
function renderAction(controller, action, isCurrent) {
  const { label, detail, command, argument, isPrimary, cells } = action;
  const listener = createSpotlightListener(controller, cells);
  return html`<button type="button" part="button action" class=${classMap({ primary: Boolean(isPrimary), detailed: Boolean(detail) })}
    aria-current=${isCurrent ? 'true' : nothing} @click=${() => controller.run(command, argument)}
    @pointerenter=${listener} @pointerleave=${listener} @focus=${listener} @blur=${listener}>${label}${
      detail ? html` <small>${detail}</small>` : nothing
    }</button>`;
}

/** @type {(controller: Controller, explanation: Explanation, cardIndex: number) => unknown} */
function renderChoices(controller, { choices = [] }, cardIndex) {
  const groups = choices.map(({ heading, actions }) => {
    const buttons = actions.map((action) =>
      renderAction(
        controller,
        action,
        action.command === 'showCard' && action.argument === cardIndex,
      ),
    );
    return html`<div role="group" aria-label=${heading}><h3>${heading}</h3>${buttons}</div>`;
  });
  return html`<div class="choices" aria-live="off">${groups}</div>`;
}

/** @type {(controller: Controller, explanation: Explanation, cardIndex: number) => unknown} */
function renderStepper({ t, run }, { cards, isSection }, cardIndex) {
  if (cards.length < 2) return nothing;
  const isLast = cardIndex === cards.length - 1 && !isSection;
  return html`<div class="stepper">
    ${renderIconButton('back', t('panel.back'), () => run('showPreviousCard'), cardIndex === 0)}
    <span class="progress">${t('panel.progress', { index: cardIndex + 1, total: cards.length })}</span>
    ${renderIconButton('next', t('panel.next'), () => run('showNextCard'), isLast)}
  </div>`;
}

/** @type {(controller: Controller, explanation: Explanation, cardIndex: number) => unknown} */
function renderSlider({ t, run }, explanation, cardIndex) {
  if (!hasSlider(explanation)) return nothing;
  /** @param {Event & {target: HTMLInputElement}} event */
  const handleInput = ({ target }) => run('showCard', target.valueAsNumber - 1);
  return html`<input type="range" class="slider" aria-label=${t('panel.frame')} aria-live="off"
    min="1" max=${explanation.cards.length} .value=${String(cardIndex + 1)} @input=${handleInput} />`;
}

/**
 * The key to the letters in the text: the colors of a coloring or a loop, or an ALS family's sets.
 * Other frames use those roles without naming them.
 * @param {Card} card
 */
function renderLetterKey({ frame, step }) {
  const colorKey = renderColorKey(frame);
  if (colorKey) return step?.family === 'coloring' || frame.links.length > 0 ? colorKey : '';
  return step?.family === 'als' ? renderSetKey(frame) : '';
}

/** @type {(controller: Controller, card: Card, hasTechnique: boolean) => unknown} */
function renderHeading(controller, card, hasTechnique) {
  const { t, run, store, reportError } = controller;
  const { title, frame, isConclusion } = card;
  const { inset, explanation } = store.state;
  /** @type {(kind: 'about' | 'copy', label: string, openInset: () => unknown) => unknown} */
  const renderToggle = (kind, label, openInset) =>
    html`<button type="button" class="icon ${kind}" part="button" aria-label=${label} title=${label}
      aria-expanded=${inset?.kind === kind}
      @click=${() => (inset?.kind === kind ? run('showInset', null) : openInset())}>${renderIcon(kind)}</button>`;
  const showAbout = () => run('showInset', { kind: 'about' });
  const showCopy = () => showCopyInset(controller, card).catch(reportError);
  const flipButton = html`<button type="button" class="quiet" part="button"
    @click=${() => run('flipSwap')}>${t('panel.flip')}</button>`;
  const closeButton = renderIconButton('close', t('action.close'), () => run('closeExplanation'));
  return html`<div class="panel-heading">
    <h2 class="title" part="title">${title}</h2>
    ${hasTechnique ? renderToggle('about', t('panel.about'), showAbout) : nothing}
    ${isConclusion ? renderToggle('copy', t('copy.title'), showCopy) : nothing}
    <span class="color-key" aria-hidden="true">${unsafeHTML(renderLetterKey(card))}</span>
    ${frame.alternate?.length ? flipButton : nothing}
    ${explanation ? closeButton : nothing}
  </div>`;
}

export class HintPanel extends GameElement {
  #isScrollDue = false;
  /** @type {Element | null} The element that had the focus before the last update. */
  #focusedElement = null;
  /** @type {Element | null} The element that had the focus when the inset opened. */
  #insetOpener = null;

  /** @type {(event: GameEvent, previous: State) => void} */
  handleGameEvent(event, previous) {
    super.handleGameEvent(event, previous);
    const { state } = this.controller.store;
    if (event.type === 'request-action') this.focusElement('.actions .primary');
    if (state.inset && state.inset.kind !== previous.inset?.kind) {
      this.#insetOpener = this.getFocusedElement();
      if (this.#insetOpener) this.focusElement('.inset');
    }
    const isSameView =
      getCurrentCard(state) === getCurrentCard(previous) && state.inset === previous.inset;
    if (!isSameView || event.type === 'open') this.#isScrollDue = true;
  }

  render() {
    const { controller } = this;
    const { t, store } = controller;
    const { explanation, cardIndex, isBusy, techniques, game, inset } = store.state;
    this.#focusedElement = this.getFocusedElement();
    const card = getCurrentCard(store.state) ?? createIdleCard(t, store.state);
    const techniqueId = explanation ? card.step?.technique : game.practice;
    const technique = techniques.find(({ id }) => id === techniqueId);
    // The key gives each command a button of its own, which the tap guard relies on.
    const actions = repeat(
      card.actions.filter(({ command }) => controller.hasCommand(command)),
      ({ command }) => command,
      (action) => renderAction(controller, action),
    );
    const choices = guard([explanation, cardIndex], () =>
      explanation ? keyed(explanation, renderChoices(controller, explanation, cardIndex)) : nothing,
    );
    return html`<section class="panel ${explanation ? 'open' : 'idle'}" part="panel" role="region"
      aria-label=${t('panel.label')} aria-live="polite">
      ${renderHeading(controller, card, Boolean(technique))}
      <div class="panel-body ${inset ? 'covered' : ''}" tabindex="0">
        ${renderText(controller, card)} ${choices}
      </div>
      ${renderInset(controller, card, technique)}
      ${explanation ? renderSlider(controller, explanation, cardIndex) : nothing}
      <div class="panel-controls" aria-live="off">
        ${explanation ? renderStepper(controller, explanation, cardIndex) : nothing}
        <div class="actions">${actions}</div>
      </div>
      ${isBusy ? html`<div class="busy" aria-hidden="true">${t('panel.busy')}</div>` : nothing}
    </section>`;
  }

  updated() {
    if (this.#focusedElement?.isConnected === false) {
      const opener = /** @type {HTMLElement | null} */ (this.#insetOpener);
      const wasInInset = this.#focusedElement.closest('.inset');
      if (wasInInset && opener?.isConnected) opener.focus({ preventScroll: true });
      else this.dispatchEvent(new Event('unstuck-focus-lost', { bubbles: true }));
    }
    // Measuring now would lay the page out before the other components have rendered.
    if (this.#isScrollDue) requestAnimationFrame(() => this.#scrollToCurrent());
    this.#isScrollDue = false;
  }

  /** `scrollIntoView` would scroll the host's page too. */
  #scrollToCurrent() {
    const body = /** @type {HTMLElement} */ (this.querySelector('.panel-body'));
    const current = /** @type {HTMLElement | null} */ (
      body.querySelector('[aria-current], .current')
    );
    const bottom = current ? current.offsetTop + current.offsetHeight : 0;
    const minimum = Math.max(body.scrollTop, bottom - body.clientHeight);
    body.scrollTop = Math.min(minimum, current?.offsetTop ?? 0);
  }
}
