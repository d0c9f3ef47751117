import { createHash } from 'node:crypto';
import { crc32 } from 'node:zlib';
import type { ArchivedDocument, Document } from '@dittograph/core';
import { ArchiveError } from '../archive-error.ts';
import { bufferOf, type DocumentRow } from '../database/tables.ts';
import { requireDate } from './dates.ts';

/** A document to store. Its date is `submittedAt`, or else the day on which it is added. */
export interface NewDocument extends Document {
  collection?: string;
}

/** What an archive says of a document, short of its text. */
export interface Entry {
  id: number;
  name: string;
  author?: string;
  collection?: string;
  date: string;
  /** Its stored size. */
  bytes: number;
}

export const ENTRY_COLUMNS = ['id', 'name', 'author', 'collection', 'date', 'bytes'] as const;
export type EntryRow = Pick<DocumentRow, (typeof ENTRY_COLUMNS)[number]>;

export const entryOf = ({ id, name, author, collection, date, bytes }: EntryRow): Entry => ({
  id,
  name,
  author: author ?? undefined,
  collection: collection ?? undefined,
  date,
  bytes,
});

/** A label that either database gives back unchanged. */
export const storable = (label: string): string => label.normalize().replace(/[\0\p{Cs}]/gu, '\ufffd');

export type Identity = Pick<DocumentRow, 'origin' | 'author' | 'digest'>;

/** Authors are known by name, because a course system's ids change from one assignment to the next. */
export const identityOf = ({ name, origin, authorId, author = authorId, text }: Document): Identity => ({
  origin: storable(origin ?? name),
  author: author ? storable(author) : null,
  digest: createHash('sha256').update(text).digest('base64url'),
});

export function rowOf(document: NewDocument, identity: Identity, partition: string, id: number): DocumentRow {
  const { name, collection, submittedAt, text, pages, blockQuotes } = document;
  const content = Buffer.from(JSON.stringify({ text, pages, blockQuotes }));
  const row = {
    ...identity,
    partition,
    id,
    name: storable(name),
    collection: collection ? storable(collection) : null,
    date: requireDate(submittedAt ?? new Date().toISOString().slice(0, 10)),
    bytes: content.length,
    content,
  };
  return { ...row, checksum: checksumOf(row) };
}

function checksumOf(row: Omit<DocumentRow, 'checksum'>): number {
  const { id, name, origin, author, collection, date, digest, bytes } = row;
  const labels = JSON.stringify([id, name, origin, author, collection, date, digest, bytes]);
  return crc32(bufferOf(row.content), crc32(labels)) | 0;
}

export const damageIn = (row: DocumentRow): string | undefined =>
  checksumOf(row) === row.checksum ? undefined : `document ${row.id} (${row.name}) is damaged`;

export function documentOf(row: DocumentRow): ArchivedDocument {
  const damage = damageIn(row);
  if (damage) throw new ArchiveError(`${damage}. Remove it and add it again, or restore a backup.`);
  const { id, name, author, collection, date } = entryOf(row);
  const content: Pick<Document, 'text' | 'pages' | 'blockQuotes'> = JSON.parse(
    bufferOf(row.content).toString(),
  );
  return { id, name, author, collection, submittedAt: date, ...content };
}
