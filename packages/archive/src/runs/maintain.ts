import { ANALYZER_VERSION } from '@dittograph/core';
import type { RunRow, Store } from '../database/tables.ts';
import { documentsIn } from '../documents/load.ts';
import { readHead, readState, requireEveryDocument, type State, writeHead } from './state.ts';
import { dropRuns, reindexBetween } from './stored-runs.ts';

/** Small runs are merged once that makes the oldest of them this many times as large. */
const GROWTH = 8;

/**
 * The latest runs, which new documents should be merged with. A full run is never merged again, so a document
 * is indexed a bounded number of times, in bounded memory, however large the archive grows.
 */
export function runsToMerge(runs: readonly RunRow[], newBytes: number, fullRun: number): RunRow[] {
  let first = runs.length;
  let total = newBytes;
  for (let i = runs.length - 1; i >= 0 && runs[i].bytes < fullRun && total < fullRun; i--) {
    total += runs[i].bytes;
    if (total >= fullRun || total >= GROWTH * runs[i].bytes) first = i;
  }
  return runs.slice(first);
}

/** Makes the whole index anew from the texts, trusting nothing of the old one. Gives their number. */
export async function rebuild(store: Store, fullRun: number): Promise<number> {
  const documents = await documentsIn(store).select(['id', 'bytes']).orderBy('id').execute();
  await dropRuns(store);
  for (let first = 0, last = 0, bytes = 0; last < documents.length; last++) {
    bytes += documents[last].bytes;
    if (bytes < fullRun && last + 1 < documents.length) continue;
    await reindexBetween(store, documents[first].id, documents[last].id);
    [first, bytes] = [last + 1, 0];
  }
  const head = await readHead(store);
  await writeHead(store, {
    ...head,
    analyzer: ANALYZER_VERSION,
    documents: documents.length,
    last_id: Math.max(head.last_id, documents.at(-1)?.id ?? 0),
  });
  return documents.length;
}

/** The state for a writer to build on: one index never mixes two analyzers. */
export async function currentState(store: Store, fullRun: number): Promise<State> {
  const state = await readState(store);
  if (state.head.analyzer === ANALYZER_VERSION) return state;
  await requireEveryDocument(store, state.head);
  await rebuild(store, fullRun);
  return readState(store);
}
