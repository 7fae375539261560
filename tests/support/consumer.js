// A project outside the checkout that has installed the package.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempDisposableSync, realpathSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { root } from '../../scripts/lib/shell.js';

/** The result of `collectHints()` in fixtures/consumer. */
export const EXPECTED_HINTS = 'AbortError bug-plus-1 bug-plus-1';

/** A directory, with spaces in its name, that is removed when the test process exits. */
export function createTemporaryDirectory() {
  const { path, remove } = mkdtempDisposableSync(join(realpathSync(tmpdir()), 'unstuck test '));
  process.on('exit', remove);
  return path;
}

/** Runs `command` in `cwd`, and returns its trimmed stdout. */
export const executeCommand = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, encoding: 'utf8', stdio: 'pipe' }).trim();

/** Copies fixtures/consumer, installs the npm `specifier` there, and returns the directory. */
export function createConsumerProject(specifier) {
  const directory = createTemporaryDirectory();
  cpSync(join(root, 'tests/package/fixtures/consumer'), directory, { recursive: true });
  writeFileSync(join(directory, 'package.json'), '{"private": true, "type": "module"}');
  executeCommand(directory, 'npm', 'install', '--no-audit', '--prefer-offline', specifier);
  return directory;
}

export function collectHintsInNode(directory) {
  const script = "console.log(await (await import('./hints.js')).collectHints())";
  return executeCommand(directory, process.execPath, '--eval', script);
}

/** The position that the installed scanner reads from the image file at `path`. */
export function scanImageInNode(directory, path) {
  const script = `const { createScanner } = await import('unstuck-sudoku/scanner');
    const { default: sharp } = await import('sharp');
    const { data, info } = await sharp(process.argv[1]).ensureAlpha().raw().toBuffer({ resolveWithObject: true });
    const { position } = (await createScanner()).scanImage({ data, width: info.width, height: info.height });
    console.log(JSON.stringify(position));`;
  return JSON.parse(executeCommand(directory, process.execPath, '--eval', script, path));
}
