import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { root } from '../../../scripts/lib/shell.js';
import { findBoardAfterSingles } from '../hints.js';
import { computeSum } from '../measure.js';
import { SITE_DIRECTORY, startHosts } from '../visits.js';

const getGzippedKilobytes = (bytes) => gzipSync(bytes, { level: 9 }).length / 1000;

/** The package's browser entry point as one minified script. */
async function bundleEngine() {
  const input = join(root, 'wasm/src/browser.js');
  const { output } = await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, rolldownOptions: { input, preserveEntrySignatures: 'strict' } },
  });
  return output.map(({ code = '' }) => code).join('');
}

/**
 * The kilobytes that the page and its workers download until the first hint is shown. The service
 * worker, which then caches the rest in the background, is blocked.
 */
async function measureFirstVisit(browser, url) {
  await using context = await browser.newContext({ serviceWorkers: 'block' });
  const urls = new Set();
  context.on('request', (request) => urls.add(request.url()));
  const page = await context.newPage();
  await page.goto(url);
  await page.getByRole('button', { name: 'Hint', exact: true }).click();
  await page.getByRole('button', { name: 'Apply' }).waitFor();
  const fileUrls = [...urls].filter((fileUrl) => fileUrl.startsWith('http'));
  if (!fileUrls.some((fileUrl) => fileUrl.endsWith('.wasm'))) {
    throw new Error(`No request for a .wasm file was recorded on ${url}`);
  }
  const files = await Promise.all(fileUrls.map(async (fileUrl) => (await fetch(fileUrl)).bytes()));
  return computeSum(files.map(getGzippedKilobytes));
}

export default async function measureSizes({ engine }) {
  await using resources = new AsyncDisposableStack();
  const { browser, createUrl } = await startHosts(resources, engine);
  const board = findBoardAfterSingles(engine, engine.generate({ level: 'expert', seed: 1 }).givens);
  const measureVisit = (...values) => measureFirstVisit(browser, createUrl(...values));
  const wasmSize = getGzippedKilobytes(readFileSync(join(root, 'wasm/dist/unstuck.wasm')));
  const scriptSize = getGzippedKilobytes(await bundleEngine());
  const siteFileSizes = globSync('**', { cwd: SITE_DIRECTORY, withFileTypes: true })
    .filter((entry) => entry.isFile() && !/\.(png|svg)$/.test(entry.name))
    .map(({ parentPath, name }) => getGzippedKilobytes(readFileSync(join(parentPath, name))));
  const rows = [
    ['wasm', wasmSize],
    ['glue, wrapper and messages, minified', scriptSize],
    ['the engine: both of those', wasmSize + scriptSize],
    ['a first visit, up to the first hint', await measureVisit('page')],
    ['the same by a link to an expert position', await measureVisit('page', board)],
    ['`<unstuck-hint>`, up to the first hint', await measureVisit('unstuck-hint', board)],
    ['the whole site, without pictures', computeSum(siteFileSizes)],
  ];
  return [{ title: 'Gzipped size', columns: ['part', 'KB'], rows }];
}
