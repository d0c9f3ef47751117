import { on } from 'node:events';
import { type MessagePort, parentPort } from 'node:worker_threads';
import { ROUTINES, type Routine } from '@dittograph/core';
import { READING } from './reading.ts';
import { type Results, type Share, take, WORKER } from './share.ts';

const routines = new Map([...ROUTINES, READING].map((routine) => [routine.name, routine]));

/** All results go back in one message, so that what they have in common, such as a vocabulary, is copied once. */
async function resultsOf({ routine, common, batches, takers }: Share): Promise<Results> {
  const results: Results = [];
  let work: ((batch: unknown) => unknown) | undefined;
  for (const [index, batch] of batches) {
    if (!take(takers, index, WORKER)) break;
    work ??= (routines.get(routine) as Routine<unknown, unknown, unknown>).start(common);
    results.push([index, await work(batch)]);
  }
  return results;
}

const port = parentPort as MessagePort;
for await (const [share] of on(port, 'message')) port.postMessage(await resultsOf(share));
