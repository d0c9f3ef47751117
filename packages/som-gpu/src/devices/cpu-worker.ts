import { parentPort, workerData } from 'node:worker_threads';
import { type Call, instantiate } from './cpu-program.ts';

const run = instantiate(workerData);
parentPort?.on('message', (calls: Call[]) => parentPort?.postMessage(run(calls)));
