import type { ArchivedDocument } from '@dittograph/core';
import { damagedIndex } from '../archive-error.ts';
import { type DocumentRow, inChunks, type Store } from '../database/tables.ts';
import { documentOf } from './rows.ts';

export const documentsIn = ({ db, partition }: Store) =>
  db.selectFrom('archive_documents').where('partition', '=', partition);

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
