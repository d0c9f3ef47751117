import { parentPort, workerData } from 'node:worker_threads';
import { type Call, instantiate } from './cpu-program.ts';

const runNext = instantiate(workerData);
parentPort?.on('message', (tasks: Call[][]) => {
  while (runNext(tasks));
  parentPort?.postMessage('done');
});
