// Starts a thread as a Web Worker.

const LOAD_FAILURE =
  'its script could not be loaded. Check the option workerUrl, and that the Content Security Policy allows the script (and blob: if it is on another origin)';

/** @type {Map<string, string>} Blob URLs by their source, kept for restarts of the thread. */
const loaderUrls = new Map();

/**
 * Browsers start a worker only from the page's origin. A Blob URL has that origin, so a script from
 * another one is started through a blob that imports it.
 * @param {string | URL} scriptUrl
 * @param {WorkerOptions} [options]
 */
function getSameOriginUrl(scriptUrl, options) {
  const url = new URL(scriptUrl, globalThis.document?.baseURI ?? location.href);
  if (url.origin === globalThis.origin || !url.protocol.startsWith('http')) return scriptUrl;
  const specifier = JSON.stringify(url.href);
  const source =
    options?.type === 'module' ? `import ${specifier};` : `importScripts(${specifier});`;
  const loaderUrl =
    loaderUrls.get(source) ?? URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
  loaderUrls.set(source, loaderUrl);
  return loaderUrl;
}

/**
 * Bundlers follow `new Worker(new URL(…))` only when it is written out whole with the global
 * constructor, and only that constructor sees the URL that they substitute. So it is wrapped for
 * the duration of `constructWorker`.
 * @param {() => Worker} constructWorker
 */
function createWorker(constructWorker) {
  const NativeWorker = Worker;
  globalThis.Worker = new Proxy(NativeWorker, {
    construct: (_, [scriptUrl, options]) =>
      new NativeWorker(getSameOriginUrl(scriptUrl, options), options),
  });
  try {
    return constructWorker();
  } finally {
    globalThis.Worker = NativeWorker;
  }
}

/**
 * @param {() => Worker} constructDefaultWorker
 * @returns {import('./connect.js').StartThread}
 */
export const createThreadStarter = (constructDefaultWorker) => (handleResponse, url) => {
  const worker = createWorker(
    url ? () => new Worker(url, { type: 'module' }) : constructDefaultWorker,
  );
  worker.onmessage = ({ data }) => handleResponse(data);
  worker.onerror = ({ message }) => handleResponse({ crash: message ?? LOAD_FAILURE });
  return {
    postRequest: (request) => worker.postMessage(request),
    terminate: () => worker.terminate(),
  };
};
