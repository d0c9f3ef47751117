// Reads pages of a report, on a thread of its own so that the uploading clients do not delay its clock.
// It answers each message with the times, in milliseconds, of the reads since the one before.
import { setTimeout } from 'node:timers/promises';
import { parentPort, workerData } from 'node:worker_threads';
import { Client } from '../../apps/server/test/client.ts';

const READERS = 3;
const PAUSE_MS = 50;
const MOST_READS = 20_000;

const { url, headers, path } = workerData;
const times: number[] = [];
parentPort?.on('message', () => parentPort?.postMessage(times.splice(0)));

async function read(client: Client): Promise<void> {
  for (let i = 0; i < MOST_READS; i++) {
    const began = performance.now();
    await client.get(`${path}/report/${i % 2 ? 'pairs' : 'documents'}`);
    times.push(performance.now() - began);
    await setTimeout(PAUSE_MS);
  }
}

await Promise.all(Array.from({ length: READERS }, () => read(new Client(url, headers))));
