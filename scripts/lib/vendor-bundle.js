// The package must load through an import map that names only its own entry points, so the
// libraries that it uses are bundled into one file, which it imports by relative path.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { root } from './shell.js';

const VENDOR_PATH = 'src/formats/vendor/index.js';
const LICENSE_FILE_NAME = 'THIRD-PARTY-LICENSES.txt';

/**
 * @param {string} entryPath Relative to wasm/.
 * @param {string} outputDirectory
 * @param {string} fileName
 */
async function bundleScript(entryPath, outputDirectory, fileName) {
  // Vite sets NODE_ENV, which the tests' processes must not inherit.
  const hadNodeEnv = 'NODE_ENV' in process.env;
  await build({
    root,
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    build: {
      outDir: outputDirectory,
      emptyOutDir: false,
      license: entryPath === VENDOR_PATH && { fileName: LICENSE_FILE_NAME },
      rolldownOptions: {
        input: join(root, 'wasm', entryPath),
        preserveEntrySignatures: 'strict',
        output: { entryFileNames: fileName, postBanner: `/*! See ${LICENSE_FILE_NAME} */` },
      },
    },
  });
  if (!hadNodeEnv) delete process.env.NODE_ENV;
}

/**
 * Writes vendor.js, vendor.d.ts and the bundled libraries' licenses to `outputDirectory`.
 * @param {string} outputDirectory
 */
export async function bundleVendorLibraries(outputDirectory) {
  await bundleScript(VENDOR_PATH, outputDirectory, 'vendor.js');
  writeFileSync(join(outputDirectory, 'vendor.d.ts'), `export * from '../${VENDOR_PATH}';\n`);
}

/** Writes wasm/dist/thread.js, for the worker in Node. The rest of wasm/dist must exist. */
export const bundleThread = () =>
  bundleScript('src/worker/thread.js', join(root, 'wasm/dist'), 'thread.js');
