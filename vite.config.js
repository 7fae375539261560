// Builds web/ and the compiled package into dist/site.
import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build, defineConfig } from 'vite';
import { getManifest } from 'workbox-build';
import { createNoscriptPlugin } from './scripts/lib/noscript-plugin.js';

const root = join(import.meta.dirname, 'web');
/** The browser minimums that docs/page.md states. */
const target = ['chrome111', 'firefox115', 'safari16.4'];

/**
 * WebKit evaluates a worker's entry script again if a chunk imports it, which would reset the
 * engine. So the entry's static imports are a chunk of their own, and nothing imports the entry.
 * @type {import('vite').Rolldown.CodeSplittingGroup}
 */
const WORKER_IMPORTS = {
  name: 'worker-imports',
  tags: ['$initial'],
  test: (id) => !/\/(lazy-thread|scan-worker)\.js$/.test(id),
};

/**
 * A translation's chunks get a directory of their own, which the service worker caches on demand.
 * @param {{facadeModuleId?: string | null}} chunk
 */
function getChunkFileName({ facadeModuleId }) {
  const code = /\/(?:messages|lessons)\/([a-z]{2})(?:\/index)?\.js$/.exec(
    facadeModuleId ?? '',
  )?.[1];
  const directory = code && code !== 'en' ? `assets/languages/${code}` : 'assets';
  return `${directory}/[name]-[hash].js`;
}

/**
 * Lists every file of the site with its hash. With `integrity`, a file of another version fails
 * the service worker's installation instead of entering its cache.
 * @param {string} siteDirectory
 */
async function createPrecacheManifest(siteDirectory) {
  const { manifestEntries } = await getManifest({
    globDirectory: siteDirectory,
    globPatterns: ['**/*'],
    maximumFileSizeToCacheInBytes: Number.MAX_SAFE_INTEGER,
    // These names contain a content hash, so the HTTP cache can supply what the page has loaded.
    dontCacheBustURLsMatching: /^assets\//,
  });
  return manifestEntries.map((entry) => ({
    ...entry,
    integrity: `sha256-${hash('sha256', readFileSync(join(siteDirectory, entry.url)), 'base64')}`,
  }));
}

/**
 * Builds the service worker once the site is written, with the list of its files.
 * @returns {import('vite').Plugin}
 */
const createServiceWorkerPlugin = () => ({
  name: 'service-worker',
  async writeBundle({ dir = '' }) {
    const outDir = resolve(dir);
    const manifestEntries = await createPrecacheManifest(outDir);
    await build({
      configFile: false,
      root,
      publicDir: false,
      logLevel: 'warn',
      define: { 'self.PRECACHE_MANIFEST': JSON.stringify(manifestEntries) },
      build: {
        target,
        outDir,
        emptyOutDir: false,
        rolldownOptions: {
          input: join(root, 'app/offline/service-worker.js'),
          output: { format: 'iife', entryFileNames: 'service-worker.js' },
        },
      },
    });
  },
});

export default defineConfig({
  root,
  base: './',
  // This entry downloads what the first hint does not need on first use. The elements keep the other.
  resolve: {
    alias: [{ find: /^unstuck-sudoku\/worker$/, replacement: 'unstuck-sudoku/worker/lazy' }],
  },
  worker: {
    format: 'es',
    rolldownOptions: { output: { codeSplitting: { groups: [WORKER_IMPORTS] } } },
  },
  build: {
    target,
    outDir: join(import.meta.dirname, 'dist/site'),
    emptyOutDir: true,
    // The Content Security Policy allows no data: URL.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: { output: { chunkFileNames: getChunkFileName } },
  },
  plugins: [createNoscriptPlugin(), createServiceWorkerPlugin()],
});
