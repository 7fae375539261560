// Shares the puzzle or the position, as a link or as text.
import { html, nothing } from 'lit';
import { getVisibleMarks, toPosition } from '../../game/board.js';
import { createGame, getBoard, getPuzzle } from '../../game/game.js';
import { maskToDigits } from '../../game/geometry.js';
import { getCurrentBoard } from '../../game/selectors.js';
import { encodeBoard, encodePuzzle } from './link-writer.js';
import { createLink } from './links.js';

/** @import { AppContext, DialogContent } from '../types.js' */
/** @typedef {typeof FORMS[number]} ShareForm */

const FORMS = /** @type {const} */ ([
  'puzzle',
  'position',
  'line',
  'grid',
  'pencil-marks',
  'sudokuwiki',
  'sudoku-coach',
]);

/** @type {(app: AppContext, form: ShareForm) => Promise<string>} */
async function formatGame({ store, getEngine }, form) {
  const { game } = store.state;
  const givens = getPuzzle(game);
  if (form === 'puzzle') return createLink(encodePuzzle(givens));
  const board = game.draft ? getBoard(createGame({ givens })) : getCurrentBoard(store.state);
  const engine = await getEngine();
  if (form === 'position') return createLink(await encodeBoard(engine, board));
  const position = toPosition(board);
  // Automatic candidates are not in the position.
  const marks = position.marks.map(
    (digits, cell) => digits ?? maskToDigits(getVisibleMarks(board, cell)),
  );
  return engine.format({ ...position, marks }, form);
}

/** @type {(app: AppContext) => Promise<DialogContent>} */
export default async function createShareDialog(app) {
  const { t, showNotice, updateDialog, reportError } = app;
  /** @type {ShareForm} */
  let form = 'puzzle';
  /** @type {ShareForm} */
  let requestedForm = form;
  let text = await formatGame(app, form);

  /** @param {ShareForm} selected */
  async function selectForm(selected) {
    requestedForm = selected;
    const formatted = await formatGame(app, selected);
    if (requestedForm === selected) [form, text] = [selected, formatted];
    updateDialog();
  }

  async function copyText() {
    try {
      await navigator.clipboard.writeText(text);
      showNotice(t('share.copied'));
    } catch {
      /** @type {HTMLTextAreaElement} */ (document.getElementById('shared')).select();
      showNotice(t('share.copy-failure'));
    }
  }

  /** Closing the system's share sheet rejects with AbortError, which is no failure. */
  const sendLink = () =>
    navigator
      .share({ url: text })
      .catch(({ name }) => (name === 'AbortError' ? undefined : copyText()));

  function render() {
    const isLink = form === 'puzzle' || form === 'position' || form === 'sudokuwiki';
    const isGrid = form === 'grid' || form === 'pencil-marks';
    const radios = FORMS.map(
      (name) => html`<label><input type="radio" name="share" .checked=${name === requestedForm}
        @change=${() => selectForm(name).catch(reportError)} />${t(`share.${name}`)}</label>`,
    );
    const sendButton = html`<button type="button" @click=${sendLink}>${t('share.send')}</button>`;
    return html`<fieldset aria-label=${t('share.form')}>${radios}</fieldset>
      <textarea id="shared" rows="5" readonly aria-label=${t('share.text')}
        wrap=${isGrid ? 'off' : 'soft'} .value=${text}></textarea>
      <div class="row end">
        ${form === 'sudokuwiki' ? html`<a href=${text} target="_blank" rel="noreferrer">${t('share.open')}</a>` : nothing}
        ${isLink && 'share' in navigator ? sendButton : nothing}
        <button type="button" class="primary" @click=${copyText}>${t('share.copy')}</button>
      </div>`;
  }

  return { title: t('menu.share'), render };
}
