import type { Store } from '../database/tables.ts';
import { rowsBetween } from './load.ts';
import { damageIn, type Labels, withChecksum } from './rows.ts';

/** Changes what says which document a row is. A damaged row is left as it is, so that it still shows as damaged. */
export async function relabel(store: Store, id: number, labels: Partial<Labels>): Promise<void> {
  const [row] = await rowsBetween(store, id, id);
  if (damageIn(row)) return;
  await store.db
    .updateTable('archive_documents')
    .set({ ...labels, checksum: withChecksum({ ...row, ...labels }).checksum })
    .where('partition', '=', store.partition)
    .where('id', '=', id)
    .execute();
}
