// The entry of each thread of a ThreadPool.
import { parentPort, workerData } from 'node:worker_threads';
import { runTimedJob } from './batch.js';
import { createCommand } from './commands/index.js';
import { createCliEngine } from './engine.js';

const command = createCommand(await createCliEngine(), workerData);
parentPort?.on('message', (job) => parentPort?.postMessage(runTimedJob(command, job)));
parentPort?.postMessage('ready');
