import { once } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { WORKER_URL } from '../built-files.ts';
import { type Call, instantiate, type Program } from './cpu-program.ts';

export interface Thread {
  /** Runs whichever of the tasks no other thread takes first. */
  share(tasks: Call[][]): Promise<unknown>;
  close(): Promise<unknown>;
}

export function thisThread(program: Program, signal?: AbortSignal): Thread {
  const runNext = instantiate(program);
  return {
    async share(tasks) {
      // Through the event loop, so that a cancellation gets its turn.
      do await setImmediate(signal?.throwIfAborted());
      while (runNext(tasks));
    },
    close: async () => {},
  };
}

export function workerThread(program: Program): Thread {
  // The host's own flags, such as --input-type, can be illegal in a worker.
  const worker = new Worker(WORKER_URL, { workerData: program, execArgv: [] });
  let failure: unknown;
  worker.on('error', (error) => {
    failure = error;
  });
  return {
    async share(tasks) {
      if (failure) throw failure;
      worker.postMessage(tasks);
      return once(worker, 'message');
    },
    close: () => worker.terminate(),
  };
}
