// Runs the command line in a temporary directory.
import { spawn, spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../scripts/lib/shell.js';
import { BUG, CLASHING, EMPTY } from './boards.js';
import { createTemporaryDirectory } from './consumer.js';

export const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
const cliPath = join(root, manifest.bin['unstuck-sudoku']);
const cwd = createTemporaryDirectory();

export function runCli(args, input = '', flags = []) {
  const options = { cwd, input, encoding: 'utf8', maxBuffer: 2 ** 28 };
  const result = spawnSync(process.execPath, [...flags, cliPath, ...args], options);
  return { ...result, lines: result.stdout.split('\n').slice(0, -1) };
}

export const runJson = (args, input) =>
  runCli([...args, '--json'], input).lines.map((line) => JSON.parse(line));
export const spawnCli = (...args) => spawn(process.execPath, [cliPath, ...args], { cwd });

export function writeFile(name, text) {
  writeFileSync(join(cwd, name), text);
  return name;
}

export const bank = writeFile('bank.txt', [BUG, EMPTY, BUG.slice(1), CLASHING, BUG].join('\n'));
