// What a Web Worker or a Node worker thread runs. It has no dynamic import, which some bundlers
// refuse in a worker.
import { assembleEngine } from '../engine/assemble.js';
import { createFormatCalls } from '../formats/calls.js';
import { createRequestHandler, serveRequests } from './request-handler.js';

serveRequests(
  createRequestHandler((compiledModule, messages) =>
    assembleEngine(compiledModule, messages, { createFormatCalls, keepsStepsEncoded: true }),
  ),
);
