import { createHash } from 'node:crypto';
import { crc32 } from 'node:zlib';
import { type ArchivedDocument, authorOf, type Document, pathInWorkOf } from '@dittograph/core';
import { ArchiveError } from '../archive-error.ts';
import { bufferOf, type DocumentRow } from '../database/tables.ts';
import { requireDate } from './dates.ts';

/** A document to store. Its date is `submittedAt`, or else the day on which it is added. */
export interface NewDocument extends Document {
  collection?: string;
}

/** What an archive says of a document, short of its text. */
export interface Entry
  extends Pick<Document, 'name' | 'author' | 'authorId' | 'authorIdScope' | 'externalId'> {
  id: number;
  collection?: string;
  date: string;
  /** Its stored size. */
  bytes: number;
}

export const ENTRY_COLUMNS = [
  'id',
  'name',
  'author',
  'author_id',
  'author_id_scope',
  'external_id',
  'collection',
  'date',
  'bytes',
] as const;
export type EntryRow = Pick<DocumentRow, (typeof ENTRY_COLUMNS)[number]>;

export const entryOf = (row: EntryRow): Entry => ({
  id: row.id,
  name: row.name,
  author: row.author ?? undefined,
  authorId: row.author_id ?? undefined,
  authorIdScope: row.author_id_scope ?? undefined,
  externalId: row.external_id ?? undefined,
  collection: row.collection ?? undefined,
  date: row.date,
  bytes: row.bytes,
});

/** A label that either database gives back unchanged. */
export const storable = (label: string): string => label.normalize().replace(/[\0\p{Cs}]/gu, '\ufffd');

export const LABEL_COLUMNS = [
  'name',
  'origin',
  'author',
  'author_id',
  'author_id_scope',
  'path_in_work',
  'external_id',
  'sha256',
  'digest',
] as const;

/** What says which document a row is. */
export type Labels = Pick<DocumentRow, (typeof LABEL_COLUMNS)[number]>;

export function labelsOf(document: Document): Labels {
  const { name, origin = name, externalId, sha256, text } = document;
  const author = authorOf(document);
  const column = (label?: string): string | null => (label ? storable(label) : null);
  return {
    name: storable(name),
    origin: storable(origin),
    author: column(author?.name),
    author_id: column(author?.id),
    author_id_scope: author?.scope ?? null,
    path_in_work: storable(pathInWorkOf(document)),
    external_id: column(externalId),
    sha256: column(sha256),
    digest: createHash('sha256').update(text).digest('base64url'),
  };
}

export function rowOf(document: NewDocument, labels: Labels, partition: string, id: number): DocumentRow {
  const { collection, submittedAt, text, pages, blockQuotes, question } = document;
  const content = Buffer.from(JSON.stringify({ text, pages, blockQuotes, question }));
  return withChecksum({
    ...labels,
    partition,
    id,
    collection: collection ? storable(collection) : null,
    date: requireDate(submittedAt ?? new Date().toISOString().slice(0, 10)),
    bytes: content.length,
    content,
  });
}

export const withChecksum = (row: Omit<DocumentRow, 'checksum'>): DocumentRow => ({
  ...row,
  checksum: checksumOf(row),
});

function checksumOf(row: Omit<DocumentRow, 'checksum'>): number {
  const { id, name, origin, author, collection, date, digest, bytes } = row;
  const added = [row.author_id, row.author_id_scope, row.path_in_work, row.external_id, row.sha256];
  // A row of format 1 has none of them, and so keeps its checksum.
  const later = added.every((label) => label === null) ? [] : added;
  const labels = JSON.stringify([id, name, origin, author, collection, date, digest, bytes, ...later]);
  return crc32(bufferOf(row.content), crc32(labels)) | 0;
}

export const damageIn = (row: DocumentRow): string | undefined =>
  checksumOf(row) === row.checksum ? undefined : `document ${row.id} (${row.name}) is damaged`;

export function documentOf(row: DocumentRow): ArchivedDocument {
  const damage = damageIn(row);
  if (damage) throw new ArchiveError(`${damage}. Remove it and add it again, or restore a backup.`);
  const { date, bytes: _, ...entry } = entryOf(row);
  const content: Pick<Document, 'text' | 'pages' | 'blockQuotes' | 'question'> = JSON.parse(
    bufferOf(row.content).toString(),
  );
  const [pathInWork, sha256] = [row.path_in_work ?? undefined, row.sha256 ?? undefined];
  return { ...entry, pathInWork, sha256, submittedAt: date, ...content };
}

/** A document's text as it was read, with the SHA-256 of the file that it was read from. */
export type StoredText = Entry & Pick<Document, 'text' | 'pages' | 'sha256'>;

export function storedTextOf(row: DocumentRow): StoredText {
  const { text, pages, sha256 } = documentOf(row);
  return { ...entryOf(row), sha256, pages, text };
}
