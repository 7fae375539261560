import type { WorkerEngine, WorkerOptions } from './index.js';

export type * from './index.js';
export { SudokuError } from './index.js';

/** Starts the engine on its own thread with only what hints need. The rest loads on first use. */
export function createEngine(options?: Pick<WorkerOptions, 'messages'>): Promise<WorkerEngine>;
