import { once } from 'node:events';

const CHUNK = 1 << 16;

/** Joins small pieces, so that few writes are needed. */
export function* coalesced(pieces: Iterable<string>): Generator<string> {
  let chunk = '';
  for (const piece of pieces) {
    chunk += piece;
    if (chunk.length < CHUNK) continue;
    yield chunk;
    chunk = '';
  }
  yield chunk;
}

export async function print(pieces: Iterable<string>): Promise<void> {
  for (const chunk of coalesced(pieces))
    if (!process.stdout.write(chunk)) await once(process.stdout, 'drain');
}
