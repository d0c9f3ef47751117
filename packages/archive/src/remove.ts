import { ANALYZER_VERSION } from '@dittograph/core';
import { inChunks, type Store } from './database/tables.ts';
import type { Entry } from './documents/rows.ts';
import { type Selection, select } from './documents/selection.ts';
import { rebuild } from './runs/maintain.ts';
import { readState, requireEveryDocument, writeHead } from './runs/state.ts';
import { reindexBetween } from './runs/stored-runs.ts';
import { eraseVectors } from './vectors/stored-vectors.ts';

/** Deletes documents, and builds their runs again without them. Not even their hashes are left. */
export async function removeSelected(store: Store, selection: Selection, fullRun: number): Promise<Entry[]> {
  const { db, partition } = store;
  const entries = await select(store, selection);
  if (entries.length === 0) return entries;
  const ids = entries.map(({ id }) => id);
  for (const some of inChunks(ids))
    await db
      .deleteFrom('archive_documents')
      .where('partition', '=', partition)
      .where('id', 'in', some)
      .execute();
  await eraseVectors(store, ids);

  const { head, runs } = await readState(store);
  const left = { ...head, documents: head.documents - ids.length };
  await requireEveryDocument(store, left);
  await writeHead(store, left);
  if (head.analyzer !== ANALYZER_VERSION) await rebuild(store, fullRun);
  else {
    for (const { first_id, last_id } of runs)
      if (ids.some((id) => id >= first_id && id <= last_id)) await reindexBetween(store, first_id, last_id);
  }
  return entries;
}
