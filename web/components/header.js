// <unstuck-header>: the game's title, the timer, the solution count and the Menu button.
import { html, nothing } from 'lit';
import {
  describeSolutionCount,
  formatDuration,
  formatGameTitle,
  formatSolutionCount,
} from '../game/labels.js';
import { isGameSolved, isUniquenessEnabled } from '../game/selectors.js';
import { renderIconButton } from './buttons.js';
import { GameElement } from './game-element.js';

/** @import { Controller } from '../game/types.js' */

/** @param {Controller} controller */
function renderTimer({ t, store, run }) {
  const { game, settings, isPaused } = store.state;
  if (!settings.timer || game.draft) return nothing;
  const name = isPaused ? 'resume' : 'pause';
  const label = t(isPaused ? 'header.resume' : 'action.pause');
  const button = renderIconButton(name, label, () => run('togglePause'), isGameSolved(store.state));
  return html`<div class="clock">
    <span class="timer" role="timer">${formatDuration(game.elapsedSeconds)}</span>${button}
  </div>`;
}

/** @param {Controller} controller */
function renderBadge({ t, store, run }) {
  const { solutionCount: count, game } = store.state;
  if (count === null) return nothing;
  const isEnabled = isUniquenessEnabled(store.state);
  const hasNote = !game.draft && (count > 1 || (count === 1 && !isEnabled));
  const note = t(count === 1 ? 'badge.disabled' : 'badge.multiple');
  return html`<button type="button" class="badge ${count === 1 ? '' : 'warning'}" part="badge"
    title=${describeSolutionCount(t, count, isEnabled)} @click=${() => run('diagnosePuzzle')}>${formatSolutionCount(t, count)}
    ${hasNote ? html`<small>${note}</small>` : nothing}</button>`;
}

export class GameHeader extends GameElement {
  static properties = { heading: {} };
  /** @type {GameElement['stateFields']} */
  stateFields = ['game', 'settings', 'isPaused', 'isUnsaved', 'solutionCount', 'techniques'];

  constructor() {
    super();
    /** The text of a page's `<h1>`, or empty for none. */
    this.heading = '';
  }

  /** @type {GameElement['handleGameEvent']} */
  handleGameEvent(event, previous) {
    if (event.type === 'tick') this.requestUpdate();
    else super.handleGameEvent(event, previous);
  }

  render() {
    const { t, store, run } = this.controller;
    const { game, isUnsaved } = store.state;
    return html`<div class="titles">
        ${this.heading ? html`<h1>${this.heading}</h1>` : nothing}
        <p class="game-title ${isUnsaved ? 'unsaved' : ''}">${isUnsaved ? t('game.unsaved') : formatGameTitle(t, game)}</p>
      </div>
      ${renderTimer(this.controller)}
      <div role="status">${renderBadge(this.controller)}</div>
      ${renderIconButton('menu', t('header.menu'), () => run('showDialog', 'menu'))}`;
  }
}
