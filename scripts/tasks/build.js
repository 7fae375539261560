// npm run build [-- --dev] [--package]
import { copyFileSync, globSync, mkdirSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { buildPreset } from '../lib/cmake.js';
import { root, runCommand } from '../lib/shell.js';
import { splitModule } from '../lib/split-module.js';
import { bundleThread, bundleVendorLibraries } from '../lib/vendor-bundle.js';
import { bundleWebEntries } from '../lib/web-bundles.js';

/**
 * Builds the CMake target `dev` or `release`, copies its output files to wasm/dist, and adds the bundles.
 * @param {{dev?: boolean}} options
 */
export async function buildPackage({ dev }) {
  const target = dev ? 'dev' : 'release';
  const buildDirectory = await buildPreset('wasm', target);
  const linkDirectory = join(buildDirectory, 'wasm', target);
  const outputDirectory = join(root, 'wasm/dist');
  const temporaryPath = join(buildDirectory, `output-${process.pid}.tmp`);
  await bundleVendorLibraries(linkDirectory);
  mkdirSync(outputDirectory, { recursive: true });
  for (const name of globSync('*.{js,wasm,d.ts,txt}', { cwd: linkDirectory })) {
    // A rename is atomic, so a running test never reads a partial file.
    copyFileSync(join(linkDirectory, name), temporaryPath);
    renameSync(temporaryPath, join(outputDirectory, name));
  }
  await splitModule();
  await bundleThread();
  await bundleWebEntries();
}

export const buildSite = () =>
  runCommand(process.execPath, ['node_modules/vite/bin/vite.js', 'build']);

/** @param {string[]} args */
export default async function runBuild(args) {
  const { values } = parseArgs({
    args,
    options: { dev: { type: 'boolean' }, package: { type: 'boolean' } },
  });
  await buildPackage(values);
  if (!values.package) await buildSite();
}
