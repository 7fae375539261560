// Decodes and scans a picture in a worker, so that the page does not freeze meanwhile.
import { createScanner, SudokuError } from 'unstuck-sudoku/scanner';

/** @import { Point, Scanner } from 'unstuck-sudoku/scanner' */
/** @typedef {{file: File, corners?: Point[]}} ScanRequest `corners` are in the pixels of `picture`. */
/**
 * @typedef {object} ScanResponse
 * @property {ImageBitmap} [picture] The decoded file, scaled down if it is large.
 * @property {ReturnType<Scanner['scanImage']>} [scan]
 * @property {string} [code] Why there is no `scan`: 'undecodable', or a `SudokuError`'s code.
 * @property {string} [message] The cause of `code`.
 */

/** Larger pictures are scaled down, which saves a phone's memory and loses nothing legible. */
const MAX_PIXEL_COUNT = 6e6;

/** @type {Scanner | undefined} */
let scanner;

/**
 * The browser applies the EXIF rotation.
 * @param {File} file
 */
async function decodePicture(file) {
  const bitmap = await createImageBitmap(file);
  const scale = Math.min(1, Math.sqrt(MAX_PIXEL_COUNT / (bitmap.width * bitmap.height)));
  const [width, height] = [bitmap.width, bitmap.height].map((size) => Math.ceil(size * scale));
  const canvas = new OffscreenCanvas(width, height);
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (
    canvas.getContext('2d', { willReadFrequently: true })
  );
  context.imageSmoothingQuality = 'high';
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return {
    image: context.getImageData(0, 0, width, height),
    picture: canvas.transferToImageBitmap(),
  };
}

/** @type {(request: ScanRequest) => Promise<ScanResponse>} */
async function scanFile({ file, corners }) {
  const decoding = decodePicture(file).catch(() => undefined);
  try {
    scanner ??= await createScanner();
    const { image, picture } = (await decoding) ?? {};
    if (!image) return { code: 'undecodable' };
    return { picture, scan: scanner.scanImage(image, { corners, straighten: true }) };
  } catch (error) {
    const code = error instanceof SudokuError ? error.code : undefined;
    return { picture: (await decoding)?.picture, code, message: String(error) };
  }
}

self.onmessage = async ({ data, ports: [port] }) => {
  const response = await scanFile(data);
  port.postMessage(response, response.picture ? [response.picture] : []);
};
