import { type DocumentRow, inChunks, type Store } from './database/tables.ts';
import { type Copy, copiesOf, isSame } from './documents/copies.ts';
import { type Entry, entryOf, identityOf, type NewDocument, rowOf } from './documents/rows.ts';
import { currentState, runsToMerge } from './runs/maintain.ts';
import { writeHead } from './runs/state.ts';
import { reindexBetween } from './runs/stored-runs.ts';

/** What became of one document. */
export interface Receipt {
  entry: Entry;
  /** False if the archive had it already. `entry` is then as it was first stored. */
  isNew: boolean;
  /** The earliest document with exactly this text that is not known to be by the same author. */
  sameTextAs?: Entry;
}

/** Stores documents together with their index, so that neither is ever there without the other. */
export async function addBatch(store: Store, documents: NewDocument[], fullRun: number): Promise<Receipt[]> {
  const { head, runs } = await currentState(store, fullRun);
  const identities = documents.map(identityOf);
  const copies = await copiesOf(store, identities);
  const rows: DocumentRow[] = [];
  const receipts = identities.map((identity, i): Receipt => {
    const earlier = copies.get(identity.digest) as Copy[];
    const known = earlier.find((copy) => isSame(copy, identity));
    if (known) return { entry: entryOf(known), isNew: false };
    const twin = earlier.find(({ author }) => !author || author !== identity.author);
    const row = rowOf(documents[i], identity, store.partition, head.last_id + rows.length + 1);
    rows.push(row);
    earlier.push(row);
    return { entry: entryOf(row), isNew: true, sameTextAs: twin && entryOf(twin) };
  });
  if (rows.length === 0) return receipts;

  for (const some of inChunks(rows)) await store.db.insertInto('archive_documents').values(some).execute();
  const lastId = head.last_id + rows.length;
  const bytes = rows.reduce((sum, row) => sum + row.bytes, 0);
  await reindexBetween(store, runsToMerge(runs, bytes, fullRun)[0]?.first_id ?? rows[0].id, lastId);
  await writeHead(store, { ...head, documents: head.documents + rows.length, last_id: lastId });
  return receipts;
}
