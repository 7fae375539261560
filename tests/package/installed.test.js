// The packed package, installed in another project and used in each way that the docs promise.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { promisify } from 'node:util';
import * as esbuild from 'esbuild';
import { publint } from 'publint';
import { formatMessage } from 'publint/utils';
import * as vite from 'vite';
import webpack from 'webpack';
import { launchChromium } from '../../scripts/lib/browsers.js';
import { serve } from '../../scripts/lib/server.js';
import { root } from '../../scripts/lib/shell.js';
import { BUG } from '../support/boards.js';
import {
  collectHintsInNode,
  createConsumerProject,
  createTemporaryDirectory,
  EXPECTED_HINTS,
  executeCommand,
  scanImageInNode,
} from '../support/consumer.js';
import { SCREENSHOTS } from '../support/scanner-images.js';

const packDirectory = createTemporaryDirectory();
const tarball = executeCommand(
  root,
  'npm',
  'pack',
  '--silent',
  '--ignore-scripts',
  '--pack-destination',
  packDirectory,
);
const project = createConsumerProject(join(packDirectory, tarball));
const browser = await launchChromium();
after(() => browser.close());

const createPolicyHeaders = (scripts = '') => ({
  'Content-Security-Policy': `default-src 'none'; img-src data:; connect-src 'self'; script-src 'self' 'wasm-unsafe-eval' ${scripts}`,
});

async function assertPageHints(url) {
  const page = await browser.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  await page.goto(url);
  const hints = await page.locator('output:not(:empty)').textContent().catch(String);
  await page.close();
  assert.deepEqual({ hints, errors }, { hints: EXPECTED_HINTS, errors: [] });
}

async function assertDirectoryHints(directory, headers, file = '') {
  const server = await serve(directory, { base: '/games/', headers });
  await assertPageHints(server.url + file).finally(server.close);
}

test('it gives hints in Node', () => {
  assert.equal(collectHintsInNode(project), EXPECTED_HINTS);
});

test('it scans an image in Node', () => {
  const { path, position } = SCREENSHOTS.shaded;
  assert.deepEqual(scanImageInNode(project, path), position);
});

test('it gives hints in Node from a CommonJS bundle, away from node_modules', async () => {
  const outdir = createTemporaryDirectory();
  const contents = `import { collectHints } from './hints.js';
    collectHints({ workerUrl: __dirname + '/thread.js' }).then(console.log);`;
  const options = { bundle: true, platform: 'node', format: 'cjs', logLevel: 'error' };
  await esbuild.build({
    ...options,
    stdin: { contents, resolveDir: project },
    outfile: join(outdir, 'main.js'),
  });
  const entryPoints = { thread: 'unstuck-sudoku/worker/thread' };
  await esbuild.build({ ...options, absWorkingDir: project, entryPoints, outdir });
  assert.equal(executeCommand(outdir, process.execPath, 'main.js'), EXPECTED_HINTS);
});

test('publint reports no problem in the installed files', async () => {
  const pkgDir = join(project, 'node_modules/unstuck-sudoku');
  const { messages, pkg } = await publint({ pkgDir, pack: false, level: 'warning' });
  assert.deepEqual(
    messages.map((message) => formatMessage(message, pkg, { color: false })),
    [],
  );
});

test('the types of every entry point resolve, according to attw', () => {
  // Thread scripts and .wasm files export nothing, so they have no types.
  const { exports } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const untypedEntries = Object.keys(exports).filter((name) => /(\/thread|\.wasm)$/.test(name));
  const flags = ['--profile', 'esm-only', '--exclude-entrypoints', ...untypedEntries];
  const args = [join(packDirectory, tarball), '--no-definitely-typed', ...flags];
  const attw = join(root, 'node_modules/.bin/attw');
  const { status, stdout } = spawnSync(attw, args, { encoding: 'utf8' });
  assert.equal(status, 0, stdout);
});

test("the README's relative links lead to installed files", () => {
  const packageDirectory = join(project, 'node_modules/unstuck-sudoku');
  const readme = readFileSync(join(packageDirectory, 'README.md'), 'utf8');
  const paths = [...readme.matchAll(/\]\((?!\w+:)([^)#]+)/g)].map(([, path]) => path);
  assert.ok(paths.includes('docs/api.md'));
  assert.deepEqual(
    paths.filter((path) => !existsSync(join(packageDirectory, path))),
    [],
  );
});

test('the module is built without assertions', () => {
  const bytes = readFileSync(join(project, 'node_modules/unstuck-sudoku/wasm/dist/unstuck.wasm'));
  assert.doesNotMatch(bytes.toString('latin1'), /core\/[\w/]+\.[ch]pp/);
});

test('npx runs the command line', () => {
  assert.match(executeCommand(project, 'npx', '--no', 'unstuck-sudoku', 'hint', BUG), /BUG\+1/);
});

const createImportMap = (wasmDirectory) =>
  JSON.stringify({
    imports: {
      'unstuck-sudoku': `${wasmDirectory}/src/browser.js`,
      'unstuck-sudoku/worker': `${wasmDirectory}/src/worker/browser.js`,
      'unstuck-sudoku/messages/en': `${wasmDirectory}/messages/en.js`,
    },
  });

test('it gives hints in a page with no bundler, under a strict policy', async () => {
  const importMap = createImportMap('./node_modules/unstuck-sudoku/wasm');
  const page = readFileSync(join(project, 'index.html'), 'utf8');
  const mappedPage = page.replace(
    '<output>',
    `<script type="importmap">${importMap}</script><output>`,
  );
  writeFileSync(join(project, 'import-map.html'), mappedPage);
  const hash = createHash('sha256').update(importMap).digest('base64');
  await assertDirectoryHints(project, createPolicyHeaders(`'sha256-${hash}'`), 'import-map.html');
});

/** Serves `directory` from one origin, and from another a page that loads its page.js. */
async function assertCrossOriginHints(directory, createScripts) {
  const cdn = await serve(directory, { headers: { 'Access-Control-Allow-Origin': '*' } });
  const site = createTemporaryDirectory();
  const page = readFileSync(join(project, 'index.html'), 'utf8');
  writeFileSync(join(site, 'index.html'), page.replace(/<script.*/, createScripts(cdn.url)));
  const policy = `default-src 'none'; img-src data:; connect-src ${cdn.url}; script-src ${cdn.url} 'nonce-test' 'wasm-unsafe-eval'; worker-src blob: ${cdn.url}`;
  await assertDirectoryHints(site, { 'Content-Security-Policy': policy }).finally(cdn.close);
}

test('it gives hints from another origin, worker included', async () => {
  await assertCrossOriginHints(project, (url) => {
    const importMap = createImportMap(`${url}node_modules/unstuck-sudoku/wasm`);
    return `<script type="importmap" nonce="test">${importMap}</script>
      <script type="module" src="${url}page.js"></script>`;
  });
});

test(`it gives hints under the development server of Vite ${vite.version}`, async () => {
  const server = { host: '127.0.0.1', port: 0 };
  const optimizeDeps = { entries: 'index.html', force: true };
  const devServer = await vite.createServer({
    root: project,
    logLevel: 'error',
    server,
    optimizeDeps,
  });
  await devServer.listen();
  await assertPageHints(devServer.resolvedUrls.local[0]).finally(() => devServer.close());
});

test(`it gives hints built by Vite ${vite.version}, under a strict policy`, async () => {
  await vite.build({ root: project, base: './', logLevel: 'error', build: { outDir: 'vite' } });
  await assertDirectoryHints(join(project, 'vite'), createPolicyHeaders());
});

test('it gives hints built by webpack, under a strict policy and from another origin', async () => {
  const output = { path: join(project, 'webpack'), filename: 'page.js' };
  const config = { mode: 'production', context: project, entry: './page.js', output };
  const { compilation } = await promisify(webpack)({ ...config, performance: false });
  assert.deepEqual([...compilation.errors, ...compilation.warnings], []);
  const page = readFileSync(join(project, 'index.html'), 'utf8');
  writeFileSync(join(output.path, 'index.html'), page.replace('type="module"', 'defer'));
  await assertDirectoryHints(output.path, createPolicyHeaders());
  await assertCrossOriginHints(output.path, (url) => `<script src="${url}page.js"></script>`);
});

for (const [module, moduleResolution] of [
  ['nodenext', 'nodenext'],
  ['esnext', 'bundler'],
]) {
  test(`its types check in a strict project that resolves as ${moduleResolution}`, () => {
    const strict = { strict: true, exactOptionalPropertyTypes: true, skipLibCheck: false };
    const compilerOptions = { ...strict, module, moduleResolution, target: 'es2022', noEmit: true };
    const config = { compilerOptions, files: ['typed.ts', 'elements.ts'] };
    writeFileSync(join(project, 'tsconfig.json'), JSON.stringify(config));
    assert.equal(executeCommand(project, join(root, 'node_modules/.bin/tsc')), '');
  });
}
