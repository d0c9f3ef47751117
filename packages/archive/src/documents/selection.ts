import { InputError, requireWholeNumber } from '@dittograph/core';
import type { Store } from '../database/tables.ts';
import { requireDate } from './dates.ts';
import { documentsIn } from './load.ts';
import { ENTRY_COLUMNS, type Entry, entryOf, storable } from './rows.ts';

/** The documents that meet every condition given. */
export interface Selection {
  ids?: readonly number[];
  /** As `list` gives it. */
  name?: string;
  author?: string;
  authorId?: string;
  collection?: string;
  /** Dated before this day. */
  before?: string;
}

export function requireCondition({ ids, name, author, authorId, collection, before }: Selection): void {
  if ([ids, name, author, authorId, collection, before].some((condition) => condition !== undefined)) return;
  throw new InputError('Say which documents to remove: by id, name, author, collection or age.');
}

export async function select(store: Store, selection: Selection): Promise<Entry[]> {
  const { ids, before } = selection;
  let query = documentsIn(store).select(ENTRY_COLUMNS).orderBy('id');
  const { name, author, authorId: author_id, collection } = selection;
  const labels = { name, author, author_id, collection };
  for (const column of ['name', 'author', 'author_id', 'collection'] as const) {
    const wanted = labels[column];
    if (wanted !== undefined) query = query.where(column, '=', storable(wanted));
  }
  for (const id of ids ?? []) requireWholeNumber('An id', id, 1);
  const wanted = ids && new Set(ids);
  const day = before === undefined ? undefined : requireDate(before).slice(0, 10);
  // Compared here, because a server's collation need not order dates by their characters.
  return (await query.execute())
    .filter(({ id, date }) => (!wanted || wanted.has(id)) && (!day || date < day))
    .map(entryOf);
}
