import type { Vectors } from '@dittograph/core';
import { type DocumentRow, inChunks, type Store } from './database/tables.ts';
import { type Copy, copiesOf, hasAuthorId, hasSameAuthor, isSame } from './documents/copies.ts';
import { relabel } from './documents/relabel.ts';
import { type Entry, entryOf, type Labels, labelsOf, type NewDocument, rowOf } from './documents/rows.ts';
import { currentState, runsToMerge } from './runs/maintain.ts';
import type { AnalysisHost } from './runs/run.ts';
import { writeHead } from './runs/state.ts';
import { reindexBetween } from './runs/stored-runs.ts';
import { storeVectors } from './vectors/stored-vectors.ts';

/** What became of one document. */
export interface Receipt {
  entry: Entry;
  /** False if the archive had it already. `entry` then has the name, collection and date it was first given. */
  isNew: boolean;
  /** The earliest document with exactly this text that is not known to be by the same author. */
  sameTextAs?: Entry;
}

/** Stores documents together with their index, so that neither is ever there without the other. */
export async function addBatch(
  store: Store,
  documents: NewDocument[],
  fullRun: number,
  host?: AnalysisHost,
): Promise<Receipt[]> {
  const { head, runs } = await currentState(store, fullRun);
  const labelled = documents.map(labelsOf);
  const copies = await copiesOf(store, labelled);
  const rows: DocumentRow[] = [];
  const receipts: Receipt[] = [];
  const vectors = new Map<number, Vectors>();
  for (const [i, labels] of labelled.entries()) {
    const earlier = copies.get(labels.digest) as Copy[];
    const known = earlier.find((copy) => isSame(copy, labels));
    if (known) {
      if (known.id <= head.last_id) await learnAuthorId(store, known, labels);
      receipts.push({ entry: entryOf(known), isNew: false });
      continue;
    }
    const twin = earlier.find((copy) => !hasSameAuthor(copy, labels));
    const row = rowOf(documents[i], labels, store.partition, head.last_id + rows.length + 1);
    rows.push(row);
    earlier.push(row);
    if (documents[i].vectors) vectors.set(row.id, documents[i].vectors);
    receipts.push({ entry: entryOf(row), isNew: true, sameTextAs: twin && entryOf(twin) });
  }
  if (rows.length === 0) return receipts;

  for (const some of inChunks(rows)) await store.db.insertInto('archive_documents').values(some).execute();
  await storeVectors(store, vectors);
  const lastId = head.last_id + rows.length;
  const bytes = rows.reduce((sum, row) => sum + row.bytes, 0);
  await reindexBetween(store, runsToMerge(runs, bytes, fullRun)[0]?.first_id ?? rows[0].id, lastId, host);
  await writeHead(store, { ...head, documents: head.documents + rows.length, last_id: lastId });
  return receipts;
}

/** A document that was stored with no id gains one when it is added again. An id is never replaced. */
async function learnAuthorId(store: Store, stored: Copy, labels: Labels): Promise<void> {
  if (hasAuthorId(stored) || !hasAuthorId(labels)) return;
  const { name: _name, origin: _origin, ...learnt } = labels;
  await relabel(store, stored.id, learnt);
  Object.assign(stored, learnt);
}
