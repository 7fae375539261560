// The ways to start a game.
import { html, nothing } from 'lit';
import { renderMenu } from '../../components/menu.js';
import { getDailyOptions } from './daily.js';

/** @import { Level } from 'unstuck-sudoku' */
/** @import { AppContext, DialogContent } from '../types.js' */

/** @type {Level[]} */
const LEVELS = ['easy', 'medium', 'hard', 'expert', 'evil', 'extreme'];

/** @type {(app: AppContext) => DialogContent} */
export default function createNewGameDialog(app) {
  const { t, run, updateDialog } = app;
  /** @type {AbortController | undefined} Exists while a puzzle is being generated. */
  let generation;
  run('fillPuzzleCache');

  function cancelGeneration() {
    generation?.abort();
    generation = undefined;
    updateDialog();
  }

  /** @type {(command: string, level?: Level) => Promise<void>} */
  async function runGeneration(command, level) {
    cancelGeneration();
    generation = new AbortController();
    const { signal } = generation;
    await run(command, { level, signal });
    if (!signal.aborted) cancelGeneration();
  }

  const levels = LEVELS.map(
    (level) =>
      html`<button type="button" @click=${() => runGeneration('startGame', level)}>${t(`level.${level}`)}</button>`,
  );
  const dailyLevel = t(`level.${getDailyOptions(new Date()).level}`);
  const progress = html`<div id="generation" class="row">
    <label>${t('new-game.generating')} <progress></progress></label>
    <button type="button" @click=${cancelGeneration}>${t('new-game.cancel')}</button>
  </div>`;
  const items = [
    {
      label: t('scan.menu'),
      detail: t('scan.menu.detail'),
      command: 'showDialog',
      argument: 'scan-source',
    },
    { label: t('new-game.type-in'), detail: t('new-game.type-in.detail'), command: 'startDraft' },
    {
      label: t('new-game.import'),
      detail: t('new-game.import.detail'),
      command: 'showDialog',
      argument: 'import',
    },
    {
      label: t('practice.choose'),
      detail: t('new-game.practice.detail'),
      command: 'showDialog',
      argument: 'practice',
    },
  ];
  return {
    title: t('action.new-game'),
    handleClose: cancelGeneration,
    render: () => html`<div id="levels">${levels}
        <button type="button" id="daily" @click=${() => runGeneration('startDailyGame')}>${t('new-game.daily')}
          <small>${t('new-game.daily.detail', { level: dailyLevel })}</small></button>
      </div>
      <div id="other-starts">${renderMenu(app, items)}<div role="status">${generation ? progress : nothing}</div></div>`,
  };
}
