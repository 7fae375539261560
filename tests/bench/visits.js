// First visits in Chromium: to the page, and to a site that loads the elements from another origin.
import { mkdtempDisposableSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { launchChromium } from '../../scripts/lib/browsers.js';
import { serve } from '../../scripts/lib/server.js';
import { root } from '../../scripts/lib/shell.js';
import { buildSite } from '../../scripts/tasks/build.js';

export const SITE_DIRECTORY = join(root, 'dist/site');

function renderTable(board) {
  const cells = [...board.givens].map((given, cell) =>
    Number(given)
      ? `<td>${given}`
      : `<td><input size="1" value="${Number(board.placed?.[cell]) || ''}">`,
  );
  const rows = cells.map((cell, index) => (index % 9 === 0 ? `<tr>${cell}` : cell));
  return `<style>td { height: 36px }</style><table id="grid">${rows.join('')}</table>`;
}

/** Starts the servers and the browser, which `resources` then owns. */
export async function startHosts(resources, engine) {
  await buildSite();
  const { path } = resources.use(mkdtempDisposableSync(join(tmpdir(), 'unstuck-host-')));
  const startServer = async (directory, headers) =>
    resources.adopt(await serve(directory, { headers }), ({ close }) => close()).url;
  const siteUrl = await startServer(SITE_DIRECTORY);
  const hostUrl = await startServer(path);
  const cdnUrl = await startServer(join(root, 'wasm/dist/elements'), {
    'Access-Control-Allow-Origin': '*',
  });

  /** The URL at which `subject`, 'page' or an element's name, shows `board`. */
  function createUrl(subject, board) {
    if (!board) return siteUrl;
    const text = engine.format(board, 'lossless');
    if (subject === 'page') return `${siteUrl}#p=${text}`;
    const body =
      subject === 'unstuck-game'
        ? `<unstuck-game puzzle="${text}"></unstuck-game>`
        : `${renderTable(board)}<unstuck-hint for="grid" board="${text}"></unstuck-hint>`;
    const script = `<script type="module" src="${cdnUrl}elements.js"></script>`;
    writeFileSync(join(path, 'index.html'), `<!doctype html><html lang="en">${script}${body}`);
    return hostUrl;
  }

  return { browser: resources.use(await launchChromium()), createUrl };
}
