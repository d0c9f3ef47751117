import type { ArchivedDocument } from '@dittograph/core';
import { sql } from 'kysely';
import { damagedIndex } from '../archive-error.ts';
import { ADDED_IN_FORMAT_2 } from '../database/migrations.ts';
import { type DocumentRow, inChunks, type Store } from '../database/tables.ts';
import { documentOf } from './rows.ts';

const MISSING = ADDED_IN_FORMAT_2.map((column) => `cast(null as text) as ${column}`).join(', ');

export function documentsIn({ db, partition, isFormat1 }: Store) {
  const rows = isFormat1 ? `(select *, ${MISSING} from archive_documents)` : 'archive_documents';
  return db.selectFrom(sql.raw<DocumentRow>(rows).as('documents')).where('partition', '=', partition);
}

export const rowsBetween = (store: Store, firstId: number, lastId: number): Promise<DocumentRow[]> =>
  documentsIn(store).selectAll().where('id', '>=', firstId).where('id', '<=', lastId).orderBy('id').execute();

export async function loadDocuments(store: Store, ids: readonly number[]): Promise<ArchivedDocument[]> {
  const documents: ArchivedDocument[] = [];
  for (const some of inChunks(ids)) {
    const rows = await documentsIn(store).selectAll().where('id', 'in', some).execute();
    if (rows.length < some.length) throw damagedIndex('it lists a document that is missing');
    documents.push(...rows.map(documentOf));
  }
  return documents;
}
