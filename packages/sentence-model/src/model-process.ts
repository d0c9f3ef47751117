// The runtime blocks the thread that calls it, and aborts its whole process if that thread is ended meanwhile. So it
// has a process of its own, which answers one request at a time and ends with its parent.
import { type Encoder, loadEncoder } from './embed/encoder.ts';
import type { Device } from './gpu/choice.ts';

export interface Request {
  device: Device;
  threads: number;
  batch: number[][];
}

export type Answer = { vectors: Float32Array[] } | { failure: string };

const [root] = process.argv.slice(2);
let loaded: { device: Device; threads: number; encoder: Encoder } | undefined;

async function encode({ device, threads, batch }: Request): Promise<Answer> {
  if (loaded?.device !== device || loaded.threads !== threads) {
    await loaded?.encoder.release();
    loaded = { device, threads, encoder: await loadEncoder(root, device, threads) };
  }
  return { vectors: await loaded.encoder.encode(batch) };
}

process.on('message', async (request: Request) => {
  process.send?.(await encode(request).catch(({ message }: Error) => ({ failure: message.split('\n')[0] })));
});
// Ctrl-C reaches both processes, and what follows is for the parent to decide.
process.on('SIGINT', () => {});
