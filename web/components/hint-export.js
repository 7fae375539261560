// Copies a hint as text or as a picture. It is loaded on first use.
import { html, nothing } from 'lit';
import { toPosition } from '../game/board.js';
import { getCellViews } from '../game/cell-view.js';
import { getCurrentBoard } from '../game/selectors.js';
import { renderBoardSvg } from './drawing/board-svg.js';
import frameStyles from './styles/frame.css?inline';
import themeStyles from './styles/theme.css?inline';

/** @import { Step } from 'unstuck-sudoku' */
/** @import { Card, Controller, Inset } from '../game/types.js' */

const PICTURE_SIZE = 954;
const CAPTION_HEIGHT = 56;
const CAPTION_MARGIN = 44;
/** The download has read the URL by then. */
const REVOKE_DELAY_MS = 60_000;

/**
 * The position as the board displays it with `card`, which must be the current one.
 * @type {(controller: Controller, card: Card) => import('unstuck-sudoku').CompletePosition & {marks: number[][]}}
 */
const getDisplayedPosition = ({ store: { state } }, card) => ({
  ...toPosition(card.previewBoard ?? getCurrentBoard(state)),
  marks: getCellViews(state).map(({ candidates }) => candidates.map(({ digit }) => digit)),
});

/** @type {(controller: Controller, step: Step) => string} */
const formatCaption = ({ t }, { name, notation }) =>
  t('copy.caption', { technique: name, notation });

/**
 * The notation, the reasoning, and the board as a forum grid.
 * @type {(controller: Controller, card: Card) => Promise<string>}
 */
export async function formatHint(controller, card) {
  const step = /** @type {Step} */ (card.step);
  const position = getDisplayedPosition(controller, card);
  const engine = await controller.getEngine();
  const grid = await engine.format(position, card.candidates ? 'pencil-marks' : 'grid');
  const reasoning = step.frames.map(({ text }) => text).join('\n');
  const { brief } = controller.store.state.settings;
  return [formatCaption(controller, step), ...(brief ? [] : [reasoning]), grid].join('\n\n');
}

/** @param {string} text */
async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    return /** @type {const} */ ('done');
  } catch {
    return /** @type {const} */ ('text-failure');
  }
}

/** @param {string} markup */
async function decodeSvg(markup) {
  const image = new Image(PICTURE_SIZE, PICTURE_SIZE);
  image.src = URL.createObjectURL(new Blob([markup], { type: 'image/svg+xml' }));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  return image;
}

/** @type {(controller: Controller, card: Card) => Promise<Blob>} */
async function renderPng(controller, card) {
  const step = /** @type {Step} */ (card.step);
  const position = getDisplayedPosition(controller, card);
  const options = {
    candidates: position.marks,
    title: step.name,
    styles: themeStyles + frameStyles,
  };
  // Firefox draws an SVG on a canvas only if it has a size.
  const size = `width="${PICTURE_SIZE}" height="${PICTURE_SIZE}"`;
  const markup = renderBoardSvg(position, card.frame, options).replace('<svg ', `<svg ${size} `);
  const canvas = new OffscreenCanvas(PICTURE_SIZE, PICTURE_SIZE + CAPTION_HEIGHT);
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext('2d'));
  context.fillStyle = 'white';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(await decodeSvg(markup), 0, 0);
  context.fillStyle = 'black';
  context.font = '22px system-ui, sans-serif';
  const caption = formatCaption(controller, step);
  const isTooWide = context.measureText(caption).width > PICTURE_SIZE - CAPTION_MARGIN;
  context.fillText(isTooWide ? step.name : caption, CAPTION_MARGIN, PICTURE_SIZE + 32);
  return canvas.convertToBlob();
}

/** @type {(blob: Blob, fileName: string) => void} */
function downloadBlob(blob, fileName) {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), REVOKE_DELAY_MS);
}

/**
 * Downloads the picture if the clipboard refuses it.
 * @type {(controller: Controller, card: Card) => Promise<'done' | 'picture-saved' | 'picture-failure'>}
 */
async function copyPicture(controller, card) {
  const png = renderPng(controller, card);
  try {
    // Safari allows the write only during the click, so the item takes the promise.
    await navigator.clipboard.write([new ClipboardItem({ 'image/png': png })]);
    return 'done';
  } catch {
    // Rendering fails under a Content Security Policy that allows no blob: image.
    const blob = await png.catch(() => undefined);
    if (blob) downloadBlob(blob, `${card.step?.technique}.png`);
    return blob ? 'picture-saved' : 'picture-failure';
  }
}

/** @type {(controller: Controller, card: Card, inset: Inset & {kind: 'copy'}) => unknown} */
export function renderCopyControls(controller, card, inset) {
  const { t, store, run } = controller;
  const { text, status } = inset;
  /** @param {Promise<typeof status>} result */
  async function showStatus(result) {
    const newStatus = await result;
    if (store.state.inset === inset) run('showInset', { ...inset, status: newStatus });
  }
  return html`<div class="row">
      <button type="button" part="button" @click=${() => showStatus(copyText(text))}>${t('copy.text')}</button>
      <button type="button" part="button" @click=${() => showStatus(copyPicture(controller, card))}>${t('copy.picture')}</button>
    </div>
    <p class="status">${status ? t(`copy.${status}`) : nothing}</p>
    <pre class="notation">${status === 'text-failure' ? text : card.step?.notation}</pre>`;
}
