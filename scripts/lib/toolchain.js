// Finds or installs the tools in emsdk.lock. docs/development.md lists the installation methods.
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import which from 'which';
import { installCached } from './cache.js';
import { readCommandOutput, root, runCommand, TaskError } from './shell.js';

/** @type {Record<string, string>} */
const pinnedVersions = JSON.parse(readFileSync(join(root, 'emsdk.lock'), 'utf8'));
const EMSDK_URL = 'https://github.com/emscripten-core/emsdk.git';
const EMSCRIPTEN_REMEDY = `Put Emscripten ${pinnedVersions.emscripten} on PATH (see https://emscripten.org), or install micromamba, and try again.`;

/**
 * The path of the first of `names` that is an executable.
 * @param {(string | undefined)[]} names
 */
export const findProgram = (...names) =>
  names.map((name) => name && which.sync(name, { nothrow: true })).find(Boolean) || undefined;

const condaPath = findProgram('micromamba', process.env.MAMBA_EXE, 'conda', process.env.CONDA_EXE);

/** @param {string} program */
const getVersion = (program, flag = '--version') =>
  /\d+(\.\d+)*/.exec(readCommandOutput(program, [flag]))?.[0] ?? '0';

/** @type {(version: string, minimumVersion: string) => boolean} */
const isVersionAtLeast = (version, minimumVersion) =>
  version.localeCompare(minimumVersion, 'en', { numeric: true }) >= 0;

function findPython() {
  const path = findProgram('python3', 'python');
  if (!path) throw new TaskError('The build requires Python 3. Install it and try again.');
  return path;
}

/**
 * Installs the pinned version of the tool `name` from conda-forge, and returns its prefix.
 * @param {string} name
 * @param {string} remedy
 */
function installFromConda(name, remedy) {
  const version = pinnedVersions[name];
  const flags = ['--yes', '--quiet', '--override-channels', '--channel', 'conda-forge'];
  const specifier = `${name}=${version}`;
  return installCached(`conda-${name}-${version}`, (prefix) =>
    runCommand(String(condaPath), ['create', ...flags, '--prefix', prefix, specifier], { remedy }),
  );
}

/**
 * Installs the pinned version of the tool `name` from PyPI, and returns its prefix.
 * @param {string} name
 * @param {string} remedy
 */
function installFromPypi(name, remedy) {
  const version = pinnedVersions[name];
  return installCached(`pip-${name}-${version}`, async (prefix) => {
    await runCommand(findPython(), ['-m', 'venv', prefix], { remedy });
    const args = ['install', '--quiet', `${name}==${version}.*`];
    await runCommand(join(prefix, 'bin/pip'), args, { remedy });
  });
}

function findEmscriptenOnPath() {
  if (getVersion('emcc', '-dumpversion') !== pinnedVersions.emscripten) return undefined;
  // conda-forge's emcc depends on a Binaryen version that fails in an optimised link.
  const optimizerPath = join(readCommandOutput('em-config', ['BINARYEN_ROOT']), 'bin/wasm-opt');
  if (!isVersionAtLeast(getVersion(optimizerPath), pinnedVersions.binaryen)) return undefined;
  return readCommandOutput('em-config', ['EMSCRIPTEN_ROOT']);
}

async function installEmscriptenFromConda() {
  const prefix = await installFromConda('emscripten', EMSCRIPTEN_REMEDY);
  const binaryenPrefix = await installFromConda('binaryen', EMSCRIPTEN_REMEDY);
  const directory = join(prefix, `lib/emscripten-${pinnedVersions.emscripten}`);
  // emcc reads the .emscripten in its own directory, so builds need no environment variables.
  const configPath = join(directory, '.emscripten');
  const config = `LLVM_ROOT = ${JSON.stringify(join(prefix, 'bin'))}
NODE_JS = ${JSON.stringify(join(prefix, 'bin/node'))}
BINARYEN_ROOT = ${JSON.stringify(binaryenPrefix)}
`;
  if (!existsSync(configPath) || readFileSync(configPath, 'utf8') !== config) {
    writeFileSync(`${configPath}.${process.pid}`, config);
    renameSync(`${configPath}.${process.pid}`, configPath);
  }
  return directory;
}

async function installEmscriptenFromEmsdk() {
  const version = pinnedVersions.emscripten;
  const options = { remedy: EMSCRIPTEN_REMEDY };
  const sdkDirectory = await installCached(`emsdk-${version}`, async (directory) => {
    const cloneArgs = ['clone', '--depth=1', '--branch', version, EMSDK_URL, directory];
    await runCommand('git', cloneArgs, options);
    for (const action of ['install', 'activate']) {
      await runCommand(findPython(), [join(directory, 'emsdk.py'), action, version], options);
    }
  });
  return join(sdkDirectory, 'upstream/emscripten');
}

/** The directory of the pinned Emscripten's emcc.py. */
export async function resolveEmscripten() {
  const install = condaPath ? installEmscriptenFromConda : installEmscriptenFromEmsdk;
  return findEmscriptenOnPath() ?? install();
}

/**
 * The path of the program `name` in the Binaryen that Emscripten uses.
 * @param {string} name
 */
export async function resolveBinaryenTool(name) {
  const args = [join(await resolveEmscripten(), 'em-config.py'), 'BINARYEN_ROOT'];
  return join(readCommandOutput(findPython(), args), 'bin', name);
}

/**
 * The path of the tool `name`: from PATH if its version is compatible, else from conda-forge, else
 * from PyPI.
 * @param {string} name
 * @param {(version: string) => boolean} isCompatible
 */
async function resolveTool(name, isCompatible) {
  const version = pinnedVersions[name];
  const path = findProgram(`${name}-${version}`, name);
  if (path && isCompatible(getVersion(path))) return path;
  const install = condaPath ? installFromConda : installFromPypi;
  return join(await install(name, `Put ${name} ${version} on PATH.`), 'bin', name);
}

export const resolveCmake = () =>
  resolveTool('cmake', (version) => isVersionAtLeast(version, pinnedVersions.cmake));

export const resolveNinja = () =>
  resolveTool('ninja', (version) => isVersionAtLeast(version, '1.11'));

/**
 * A formatter's output changes between versions, so only the pinned one is compatible.
 * @param {'clang-format' | 'ruff'} name
 */
export const resolveFormatter = (name) =>
  resolveTool(name, (version) => version.startsWith(`${pinnedVersions[name]}.`));

// clang-tidy reads headers that Clang precompiled, so both must come from one LLVM installation.
export const CLANG = `clang++-${pinnedVersions['clang-tidy']}`;
export const CLANG_TIDY = `clang-tidy-${pinnedVersions['clang-tidy']}`;

/** Whether the default C++ compiler has a version that the top CMakeLists.txt accepts. */
export function hasNativeCompiler() {
  const path = findProgram(process.env.CXX, 'c++');
  if (!path) return false;
  const isClang = readCommandOutput(path, ['--version']).includes('clang');
  return isVersionAtLeast(getVersion(path, '-dumpversion'), isClang ? '22' : '16');
}
