import { partsOf } from '@dittograph/core';
import { inChunks, type Store } from '../database/tables.ts';
import { documentsIn } from './load.ts';
import { ENTRY_COLUMNS, type EntryRow, LABEL_COLUMNS, type Labels } from './rows.ts';

export type Copy = EntryRow & Labels;

export const COPY_COLUMNS = [...new Set([...ENTRY_COLUMNS, ...LABEL_COLUMNS])];

/** The stored documents with each of these texts, by digest, oldest first. */
export async function copiesOf(store: Store, documents: Labels[]): Promise<Map<string, Copy[]>> {
  const copies = new Map(documents.map(({ digest }): [string, Copy[]] => [digest, []]));
  for (const row of await copiesWith(store, 'digest', [...copies.keys()])) copies.get(row.digest)?.push(row);
  return copies;
}

/** The stored documents with any of these values, oldest first. */
export async function copiesWith(
  store: Store,
  column: 'id' | 'digest' | 'date',
  values: (number | string)[],
): Promise<Copy[]> {
  const found: Copy[][] = [];
  for (const some of inChunks(values)) {
    found.push(await documentsIn(store).select(COPY_COLUMNS).where(column, 'in', some).execute());
  }
  return found.flat().sort((x, y) => x.id - y.id);
}

/** Whether its author's id means anything outside the check in which it was given. */
export const hasAuthorId = ({ author_id_scope }: Labels): boolean =>
  author_id_scope === 'lasting' || author_id_scope === 'assignment';

export const hasSameAuthor = (x: Labels, y: Labels): boolean =>
  hasAuthorId(x) && hasAuthorId(y) && x.author_id === y.author_id;

/**
 * Whether a stored text is this very document, and not somebody's copy of it. A name proves nothing: next year has
 * its own "Group A", with its own essay.docx. So with no id to go by, only the full origin will do.
 */
export function isSame(stored: Labels, document: Labels): boolean {
  if (stored.external_id !== null || document.external_id !== null)
    return stored.external_id === document.external_id;
  if (hasAuthorId(stored) && hasAuthorId(document))
    return hasSameAuthor(stored, document) && stored.path_in_work === document.path_in_work;
  if (stored.path_in_work === null && hasAuthorId(document) && isFromSameExport(stored, document))
    return true;
  const haveOtherAuthors = stored.author && document.author && stored.author !== document.author;
  return stored.origin === document.origin && !haveOtherAuthors;
}

/** Format 1 kept no ids, but a course system writes them into the part of a name that leads to the author's work. */
function isFromSameExport(stored: Labels, { name, path_in_work }: Labels): boolean {
  const own = partsOf(path_in_work as string);
  const parts = partsOf(name);
  const isFlat = parts.at(-own.length) !== own[0];
  const length = own.length + Number(!isFlat);
  const ending = parts.slice(-length);
  return /\d/.test(ending[0]) && ending.join('/') === partsOf(stored.name).slice(-length).join('/');
}
