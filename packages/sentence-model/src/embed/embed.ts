import { MODEL } from '../facts.ts';
import { loadOnce, MOST_THREADS } from './load.ts';

/** About a fifth of a second's work, after which a job can be cancelled. */
const SENTENCES_A_TASK = 32;

/** Each distinct sentence, with the places where it stands. */
function placesOf(sentences: readonly string[]): [string, number[]][] {
  const places = new Map<string, number[]>();
  for (const [i, sentence] of sentences.entries())
    if (!places.get(sentence)?.push(i)) places.set(sentence, [i]);
  return [...places];
}

export async function embedWith(
  folder: string,
  threads: number,
  sentences: readonly string[],
  pause?: (done: number) => Promise<void>,
): Promise<Float32Array> {
  const { tokenize, encode } = await loadOnce(folder);
  const result = new Float32Array(sentences.length * MODEL.dimensions);
  const waiting = placesOf(sentences);
  let done = 0;

  async function drain(): Promise<void> {
    try {
      while (waiting.length > 0) {
        const task = waiting.splice(-SENTENCES_A_TASK);
        const vectors = await encode(task.map(([sentence]) => tokenize(sentence)));
        for (const [i, [, places]] of task.entries()) {
          for (const place of places) result.set(vectors[i], place * MODEL.dimensions);
          done += places.length;
        }
        await pause?.(done);
      }
    } finally {
      waiting.length = 0;
    }
  }

  // A failure is passed on only when no thread is working, so that the caller may then end the process.
  const ends = await Promise.allSettled(Array.from({ length: Math.min(threads, MOST_THREADS) }, drain));
  for (const end of ends) if (end.status === 'rejected') throw end.reason;
  return result;
}
