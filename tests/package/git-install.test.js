// An install from a git URL builds the package from source, with the cached toolchain.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { root } from '../../scripts/lib/shell.js';
import {
  collectHintsInNode,
  createConsumerProject,
  createTemporaryDirectory,
  EXPECTED_HINTS,
  executeCommand,
  scanImageInNode,
} from '../support/consumer.js';
import { SCREENSHOTS } from '../support/scanner-images.js';

// npm clones into its cache. With that as the base directory, ccache (if CMake is set to use it)
// hashes the same relative paths as in the checkout, and reuses the checkout's object files.
process.env.CCACHE_BASEDIR = executeCommand(root, 'npm', 'config', 'get', 'cache');

/** Creates a repository whose only commit is the current working tree. */
function createSnapshotRepository() {
  const repository = createTemporaryDirectory();
  const runGit = (...args) => executeCommand(repository, 'git', '--work-tree', root, ...args);
  executeCommand(repository, 'git', 'init');
  runGit('add', '--all');
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com'];
  runGit(...author, 'commit', '--no-gpg-sign', '--no-verify', '--message', 'Snapshot');
  return repository;
}

test('an install from a git URL gives hints, scans an image and contains no C++ sources', () => {
  const project = createConsumerProject(`git+${pathToFileURL(createSnapshotRepository())}`);
  assert.equal(collectHintsInNode(project), EXPECTED_HINTS);
  const { path, position } = SCREENSHOTS.shaded;
  assert.deepEqual(scanImageInNode(project, path), position);
  assert.equal(existsSync(join(project, 'node_modules/unstuck-sudoku/core')), false);
});
