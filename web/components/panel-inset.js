// The hint panel's secondary content: what a technique or a term is, and copying the hint.
import { html, nothing } from 'lit';
import { loadModule } from '../game/controller/module-loader.js';
import { renderIconButton } from './buttons.js';

/** @import { Technique } from 'unstuck-sudoku' */
/** @import { Card, Controller } from '../game/types.js' */
/** @typedef {typeof import('./hint-export.js')} HintExport */

/** @type {HintExport | undefined} Loaded before the buttons appear: copying needs a fresh click. */
let hintExport;

/** @type {(controller: Controller, card: Card) => Promise<void>} */
export async function showCopyInset(controller, card) {
  const { explanation, cardIndex } = controller.store.state;
  hintExport ??= await loadModule(controller.t, () => import('./hint-export.js'));
  const text = await hintExport.formatHint(controller, card);
  const { state } = controller.store;
  if (state.explanation !== explanation || state.cardIndex !== cardIndex) return;
  await controller.run('showInset', { kind: 'copy', text });
}

/** @type {(controller: Controller, card: Card, technique?: Technique) => unknown} */
function renderAbout({ t, run, hasCommand }, { step, isConclusion }, technique) {
  // The hints of other families have a card for it.
  const spotting = isConclusion && step?.family === 'singles' ? step.spotting : '';
  const lessonButton = html`<button type="button" class="quiet lesson-link" part="button"
    @click=${() => run('showLesson', technique?.id)}>${t('panel.lesson')}</button>`;
  return html`<p class="summary">${technique?.summary}</p>
    ${hasCommand('showLesson') ? lessonButton : nothing}
    ${spotting ? html`<p><b>${t('panel.spotting')}</b> ${spotting}</p>` : nothing}`;
}

/** @type {(controller: Controller, card: Card, technique?: Technique) => unknown} */
export function renderInset(controller, card, technique) {
  const { t, run, store } = controller;
  const { inset } = store.state;
  if (!inset) return nothing;
  const content =
    inset.kind === 'term'
      ? html`<dfn>${inset.name}</dfn><p>${inset.definition}</p>`
      : inset.kind === 'copy'
        ? hintExport?.renderCopyControls(controller, card, inset)
        : renderAbout(controller, card, technique);
  return html`<div class="inset" part="inset" tabindex="-1">
    ${renderIconButton('close', t('panel.close-inset'), () => run('showInset', null))}${content}
  </div>`;
}
