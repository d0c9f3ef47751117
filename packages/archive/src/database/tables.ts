import type { AuthorIdScope } from '@dittograph/core';
import type { Kysely } from 'kysely';

/** libsql gives an ArrayBuffer, and pg a Buffer. Both take a Buffer. */
export type Bytes = ArrayBuffer | Uint8Array;

export const bufferOf = (bytes: Bytes): Buffer =>
  bytes instanceof Uint8Array
    ? Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)
    : Buffer.from(bytes);

export interface DocumentRow {
  partition: string;
  id: number;
  name: string;
  origin: string;
  author: string | null;
  /** These five are null in a row that format 1 wrote. Every later row has a `path_in_work`. */
  author_id: string | null;
  author_id_scope: AuthorIdScope | null;
  path_in_work: string | null;
  external_id: string | null;
  sha256: string | null;
  collection: string | null;
  date: string;
  /** Of the text alone. */
  digest: string;
  /** The length of `content`. */
  bytes: number;
  checksum: number;
  /** JSON in UTF-8, which can hold any string on either database. */
  content: Bytes;
}

/** A run indexes the documents with ids from `first_id` to `last_id`. */
export interface RunRow {
  partition: string;
  first_id: number;
  last_id: number;
  bytes: number;
  positions: number;
  seed_blocks: number;
  term_blocks: number;
  checksum: number;
  /** Each document's first position in the run, and its id. */
  layout: Bytes;
}

export interface HeadRow {
  partition: string;
  analyzer: number;
  documents: number;
  /** Ids are never used twice, so an old report cannot point at the wrong document. */
  last_id: number;
}

/** What is derived from one document by a sentence model. */
export interface DerivedRow {
  partition: string;
  id: number;
  checksum: number;
  data: Bytes;
}

export interface Tables {
  archive_format: { version: number };
  archive_heads: HeadRow;
  archive_documents: DocumentRow;
  archive_runs: RunRow;
  archive_blocks: { partition: string; run: number; block: number; checksum: number; data: Bytes };
  /** A document has a row in both of these or in neither. A search reads all signatures, and few vectors. */
  archive_signatures: DerivedRow & { model: string };
  archive_vectors: DerivedRow & { digest: string; dimensions: number };
}

export type Database = Kysely<Tables>;

/** One archive's rows, inside a transaction. */
export interface Store {
  db: Database;
  partition: string;
  /** Set while an archive of format 1 is only being read, which must leave it as it is. */
  isFormat1?: boolean;
}

/** Rows for one statement, which keeps its parameters and its memory bounded. */
const ROWS_A_STATEMENT = 500;

export function* inChunks<T>(items: readonly T[]): Generator<T[]> {
  for (let i = 0; i < items.length; i += ROWS_A_STATEMENT) yield items.slice(i, i + ROWS_A_STATEMENT);
}
