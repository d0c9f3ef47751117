import { setImmediate } from 'node:timers/promises';
import { MODEL } from '../facts.ts';
import { batchesOf } from './batches.ts';
import { type Loaded, loadOnce } from './load.ts';

/** A smaller batch waits for the weights to come from memory, and a larger one outgrows the caches. */
const TOKENS_A_THREAD = 256;
const MOST_TOKENS = 2048;
const SENTENCES_A_TURN = 500;

interface Distinct {
  ids: number[];
  places: number[];
}

async function distinctOf(sentences: readonly string[], { tokenize }: Loaded): Promise<Distinct[]> {
  const distinct = new Map<string, Distinct>();
  for (const [place, sentence] of sentences.entries()) {
    const entry = distinct.get(sentence) ?? { ids: tokenize(sentence), places: [] };
    entry.places.push(place);
    distinct.set(sentence, entry);
    if (place % SENTENCES_A_TURN === 0) await setImmediate();
  }
  return [...distinct.values()];
}

export async function embedWith(
  folder: string,
  threads: number,
  sentences: readonly string[],
  pause?: (done: number) => Promise<void>,
): Promise<Float32Array> {
  const model = await loadOnce(folder);
  const tokens = model.device === 'gpu' ? MOST_TOKENS : Math.min(threads * TOKENS_A_THREAD, MOST_TOKENS);
  const batches = batchesOf(await distinctOf(sentences, model), tokens);
  const result = new Float32Array(sentences.length * MODEL.dimensions);
  let done = 0;
  for (const batch of batches) {
    const vectors = await model.encode(
      batch.map(({ ids }) => ids),
      threads,
    );
    for (const [i, { places }] of batch.entries()) {
      for (const place of places) result.set(vectors[i], place * MODEL.dimensions);
      done += places.length;
    }
    await pause?.(done);
  }
  return result;
}
