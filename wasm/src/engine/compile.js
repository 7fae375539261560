// Obtains the compiled module. The entry points differ only in where its bytes come from.
import { validateOptionNames } from '../arguments/options.js';
import { createArgumentError } from '../arguments/validation.js';
import { SudokuError } from '../errors.js';

/**
 * Reads the .wasm file at `url`, or the package's own.
 * @typedef {(url: string | URL | undefined) => Promise<BufferSource>} ReadWasm
 */

const OPTION_NAMES = ['wasmUrl', 'wasmModule', 'workerUrl', 'messages'];
/** The magic number and version 1, which is also the smallest valid module. */
const WASM_HEADER = [0, 97, 115, 109, 1, 0, 0, 0];
/** A module with one function type, whose parameter is a 128-bit vector. */
const SIMD_PROBE = [...WASM_HEADER, 1, 5, 1, 96, 1, 123, 0];

/**
 * @param {string} name
 * @param {unknown} value
 */
function validateUrl(name, value) {
  if (value === undefined || typeof value === 'string' || value instanceof URL) return value;
  throw createArgumentError(name, 'a string or a URL', value);
}

/**
 * @param {unknown} options The argument of any `createEngine`.
 * @param {readonly string[]} names The options that this one takes.
 */
export function validateEngineOptions(options = {}, names = OPTION_NAMES) {
  const values = validateOptionNames(options, names, new Set(names));
  const { wasmModule, messages } = values;
  if (typeof WebAssembly === 'undefined') {
    throw new SudokuError('engine-unavailable', 'WebAssembly is missing or disabled here.');
  }
  if (wasmModule !== undefined && !(wasmModule instanceof WebAssembly.Module)) {
    throw createArgumentError('wasmModule', 'a WebAssembly.Module', wasmModule);
  }
  const wasmUrl = validateUrl('wasmUrl', values.wasmUrl);
  if (wasmModule && wasmUrl !== undefined) {
    throw new SudokuError('invalid-option', 'pass either wasmUrl or wasmModule, not both');
  }
  return { wasmUrl, wasmModule, workerUrl: validateUrl('workerUrl', values.workerUrl), messages };
}

/** @param {string | URL} url */
export async function downloadFile(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`HTTP status ${response.status}`);
  return response.arrayBuffer();
}

/**
 * @param {string} name
 * @param {unknown} cause
 */
export const createReadError = (name, cause) =>
  new SudokuError(
    'engine-unavailable',
    `Could not read ${name}: ${cause}. The option wasmUrl sets the location of unstuck.wasm.`,
    { cause },
  );

/** @type {ReadWasm} For a caller that always has a URL. */
export const downloadWasm = (url) =>
  downloadFile(String(url)).catch((cause) => {
    throw createReadError(String(url), cause);
  });

/**
 * Says why `WebAssembly.compile` rejected `source`.
 * @param {BufferSource} source
 */
function diagnoseCompileError(source) {
  const bytes = ArrayBuffer.isView(source)
    ? new Uint8Array(source.buffer, source.byteOffset, source.byteLength)
    : new Uint8Array(source);
  if (WASM_HEADER.some((byte, index) => bytes[index] !== byte)) {
    return 'The file is not WebAssembly; the server may have sent a page in its place.';
  }
  if (!WebAssembly.validate(Uint8Array.from(SIMD_PROBE))) {
    return 'This runtime does not support WebAssembly SIMD.';
  }
  if (!WebAssembly.validate(bytes)) return 'The file is truncated or damaged.';
  return "This runtime refuses to compile WebAssembly. Allow 'wasm-unsafe-eval' in the Content Security Policy, or pass a compiled wasmModule.";
}

/**
 * @param {ReadWasm} readWasm
 * @param {ReturnType<typeof validateEngineOptions>} options
 */
export async function compileModule(readWasm, { wasmUrl, wasmModule }) {
  if (wasmModule) return wasmModule;
  const source = await readWasm(wasmUrl);
  try {
    return await WebAssembly.compile(source);
  } catch (cause) {
    const name = wasmUrl ?? 'unstuck.wasm';
    const message = `Could not compile ${name}. ${diagnoseCompileError(source)} (${cause})`;
    throw new SudokuError('engine-unavailable', message, { cause });
  }
}
