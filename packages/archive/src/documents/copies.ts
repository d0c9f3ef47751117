import { inChunks, type Store } from '../database/tables.ts';
import { ENTRY_COLUMNS, type EntryRow, type Identity } from './rows.ts';

export type Copy = EntryRow & Identity;

/** The stored documents with each of these texts, by digest, oldest first. */
export async function copiesOf(
  { db, partition }: Store,
  identities: Identity[],
): Promise<Map<string, Copy[]>> {
  const copies = new Map(identities.map(({ digest }): [string, Copy[]] => [digest, []]));
  for (const digests of inChunks([...copies.keys()])) {
    const rows = await db
      .selectFrom('archive_documents')
      .select([...ENTRY_COLUMNS, 'origin', 'digest'])
      .where('partition', '=', partition)
      .where('digest', 'in', digests)
      .execute();
    for (const row of rows.sort((x, y) => x.id - y.id)) copies.get(row.digest)?.push(row);
  }
  return copies;
}

const fileName = ({ origin }: Identity): string => origin.replace(/^.*[\\/]/s, '');

/**
 * Whether two equal texts are one document. With no author to go by, only the full origin will do: two
 * students' files may both be called essay.docx, and taking them for one would hide a copy.
 */
export const isSame = (x: Identity, y: Identity): boolean =>
  x.author && y.author ? x.author === y.author && fileName(x) === fileName(y) : x.origin === y.origin;
