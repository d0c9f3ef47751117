import { type Corpus, type FoundPair, type Host, type MatchTask, wordingMatcherFor } from '@dittograph/core';

/** In content words. Below the first, starting a thread costs more than it saves. */
const WORDS_A_THREAD = 300_000;
const WORDS_A_BATCH = 15_000;

function batchesOf({ content }: Corpus, tasks: MatchTask[]): MatchTask[][] {
  const batches: MatchTask[][] = [];
  let words = Infinity;
  for (const task of tasks) {
    if (words >= WORDS_A_BATCH) {
      batches.push([]);
      words = 0;
    }
    batches[batches.length - 1].push(task);
    words += content.starts[task.text + 1] - content.starts[task.text];
  }
  return batches;
}

/** Matches on this thread and, for a large corpus, on workers that read the same memory. */
export async function matchOnThreads(
  corpus: Corpus,
  tasks: MatchTask[],
  threads: number,
  pause: NonNullable<Host['pause']>,
): Promise<FoundPair[]> {
  const batches = batchesOf(corpus, tasks);
  const results: FoundPair[][] = [];
  let next = 0;
  const drain = async (match: (batch: MatchTask[]) => FoundPair[] | Promise<FoundPair[]>): Promise<void> => {
    while (next < batches.length) {
      results.push(await match(batches[next++]));
      await pause({ stage: 'matching', done: results.length, total: batches.length });
    }
  };

  const workers = Math.min(threads - 1, Math.floor(corpus.content.term.length / WORDS_A_THREAD));
  const pool = workers > 0 ? await startPool(corpus, workers) : undefined;
  try {
    // Two batches a worker, so that it need not wait for this thread to hand it the next.
    const onWorkers = pool
      ? Array.from({ length: 2 * workers }, () => drain((batch) => pool.run(batch)))
      : [];
    await Promise.all([...onWorkers, drain(wordingMatcherFor(corpus))]);
    return results.flat();
  } finally {
    next = batches.length;
    await pool?.destroy();
  }
}

async function startPool(corpus: Corpus, workers: number) {
  const { Piscina } = await import('piscina');
  return new Piscina<MatchTask[], FoundPair[]>({
    filename: new URL('../dist/match-worker.js', import.meta.url).href,
    workerData: corpus,
    minThreads: workers,
    maxThreads: workers,
    concurrentTasksPerWorker: 2,
  });
}
