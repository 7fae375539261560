// Scans a picture, and lets the player correct the result before it becomes a game.
import { html, nothing } from 'lit';
import { getDefaultCorners, renderCorners } from './corners-view.js';
import { createReview, getReviewedPosition } from './review.js';
import { renderReview } from './review-view.js';
import './scanner.css';

/** @import { Point } from 'unstuck-sudoku/scanner' */
/** @import { MessageKey } from '../../messages/translator.js' */
/** @import { AppContext, DialogContent } from '../types.js' */
/** @import { Review } from './review.js' */
/** @import { ScanRequest, ScanResponse } from './scan-worker.js' */

/** @type {Record<string, MessageKey>} The failures that the player can correct with the corners. */
const CORNER_INSTRUCTIONS = {
  'no-grid': 'scan.no-grid',
  'wrong-grid-size': 'scan.wrong-grid-size',
  'invalid-option': 'scan.corners.crossed',
};

/** @type {Worker | undefined} */
let worker;

/** @type {(request: ScanRequest) => Promise<ScanResponse>} */
function requestScan(request) {
  return new Promise((resolve) => {
    worker ??= new Worker(new URL('./scan-worker.js', import.meta.url), { type: 'module' });
    worker.onerror = ({ message }) => {
      worker = undefined;
      resolve({ code: 'engine-unavailable', message });
    };
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    worker.postMessage(request, [port2]);
  });
}

/** @type {(app: AppContext, file: File) => Promise<DialogContent>} */
export default async function createScanDialog(app, file) {
  const { t, run, updateDialog } = app;
  const canvas = document.createElement('canvas');
  /** @type {{review: Review, straightened: ImageData} | undefined} */
  let result;
  /** @type {Point[]} */
  let corners = [];
  /** What the corner view says, or '' while the review is shown. */
  let instruction = '';

  /** @param {Point[]} [givenCorners] */
  async function scanPicture(givenCorners) {
    const {
      picture,
      scan,
      code = '',
      message,
    } = await requestScan({ file, corners: givenCorners });
    if (picture) {
      Object.assign(canvas, { width: picture.width, height: picture.height });
      canvas.getContext('bitmaprenderer')?.transferFromImageBitmap(picture);
    }
    corners = scan?.corners ?? givenCorners ?? getDefaultCorners(canvas);
    if (scan) {
      const { data, width } = /** @type {ImageData} */ (scan.straightened);
      result = { review: createReview(scan), straightened: new ImageData(data, width) };
      setInstruction('');
    } else if (code in CORNER_INSTRUCTIONS) setInstruction(t(CORNER_INSTRUCTIONS[code]));
    else if (code === 'undecodable') throw new Error(t('scan.undecodable'));
    else throw new Error(code === 'engine-unavailable' ? t('module.unavailable') : message);
  }

  /** @param {string} text */
  function setInstruction(text) {
    instruction = text;
    updateDialog();
  }

  /** @param {Point[]} points */
  function setCorners(points) {
    corners = points;
    updateDialog();
  }

  /** @type {import('./review-view.js').ReviewHost} */
  const host = {
    t,
    setReview(review) {
      result &&= { ...result, review };
      updateDialog();
    },
    adjustCorners: () => setInstruction(t('scan.corners.instruction')),
    async openGame(showsHint) {
      if (!result) return;
      await run('openPosition', getReviewedPosition(result.review));
      if (showsHint) await run('advanceHint');
    },
  };

  function render() {
    if (result && !instruction) return renderReview(host, result.review, result.straightened);
    const backButton = html`<button type="button" @click=${() => setInstruction('')}>${t('scan.corners.cancel')}</button>`;
    return html`<p aria-live="polite">${instruction}</p>
      ${renderCorners(t, canvas, corners, setCorners)}
      <div class="row end">
        ${result ? backButton : nothing}
        <button type="button" class="primary" @click=${() => scanPicture(corners).catch(app.reportError)}>${t('scan.corners.read')}</button>
      </div>`;
  }

  app.showNotice(t('panel.busy'), { key: 'scan' });
  await scanPicture().finally(() => app.dismissNotice('scan'));
  return { title: t('scan.title'), render };
}
