import type { ArchiveShortlist, Host, Vectors } from '@dittograph/core';
import { damagedIndex } from '../archive-error.ts';
import type { Store } from '../database/tables.ts';
import { loadVectors, signaturesIn } from '../vectors/stored-vectors.ts';

/** The vectors of the documents that come closest in meaning, by id, and how many documents could be searched. */
export async function nearestInMeaning(
  store: Store,
  shortlist: ArchiveShortlist,
  { total, leftOut }: { total: number; leftOut: ReadonlySet<number> },
  pause?: Host['pause'],
): Promise<{ vectors: Map<number, Vectors>; searched: number }> {
  let searched = 0;
  for await (const page of signaturesIn(store, shortlist.model)) {
    await pause?.({ stage: 'searching', done: searched, total });
    shortlist.read(page.filter(({ id }) => !leftOut.has(id)));
    searched += page.length;
  }
  const { ids, model } = shortlist;
  const vectors = await loadVectors(store, ids, model);
  if (vectors.size < ids.length) throw damagedIndex('some vectors are missing or fail their checksum');
  return { vectors, searched };
}
