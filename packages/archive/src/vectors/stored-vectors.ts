// Vectors are derived from the texts, so any that are missing, damaged or another model's can be made again.
import { crc32 } from 'node:zlib';
import { signaturesOf, type Vectors } from '@dittograph/core';
import { bufferOf, type DerivedRow, inChunks, type Store } from '../database/tables.ts';

const TABLES = ['archive_signatures', 'archive_vectors'] as const;
const ROWS_AT_ONCE = 1000;

type Checked = Pick<DerivedRow, 'id' | 'checksum' | 'data'>;

const checksumOf = ({ id, data }: Omit<Checked, 'checksum'>): number => crc32(bufferOf(data), id) | 0;
const isWhole = (row: Checked): boolean => checksumOf(row) === row.checksum;

/** By the documents' ids. They replace what those had. */
export async function storeVectors(store: Store, byId: ReadonlyMap<number, Vectors>): Promise<void> {
  const { db, partition } = store;
  const rowOf = (id: number, { buffer, byteOffset, byteLength }: ArrayBufferView): DerivedRow => {
    const data = Buffer.from(buffer, byteOffset, byteLength);
    return { partition, id, checksum: checksumOf({ id, data }), data };
  };
  await eraseVectors(store, [...byId.keys()]);
  for (const some of inChunks([...byId])) {
    await db
      .insertInto('archive_signatures')
      .values(some.map(([id, vectors]) => ({ ...rowOf(id, signaturesOf(vectors)), model: vectors.model })))
      .execute();
    await db
      .insertInto('archive_vectors')
      .values(
        some.map(([id, { values, digest, dimensions }]) => ({ ...rowOf(id, values), digest, dimensions })),
      )
      .execute();
  }
}

export async function eraseVectors({ db, partition }: Store, ids: readonly number[]): Promise<void> {
  for (const table of TABLES)
    for (const some of inChunks(ids))
      await db.deleteFrom(table).where('partition', '=', partition).where('id', 'in', some).execute();
}

/** Of these documents, those that have whole vectors from this model. */
export async function loadVectors(
  store: Store,
  ids: readonly number[],
  model: string,
): Promise<Map<number, Vectors>> {
  const loaded = new Map<number, Vectors>();
  for (const some of store.isFormat1 ? [] : inChunks(ids)) {
    const rows = await store.db
      .selectFrom('archive_vectors as v')
      .innerJoin('archive_signatures as s', (join) =>
        join.onRef('s.partition', '=', 'v.partition').onRef('s.id', '=', 'v.id'),
      )
      .selectAll('v')
      .where('v.partition', '=', store.partition)
      .where('v.id', 'in', some)
      .where('s.model', '=', model)
      .execute();
    for (const { id, digest, dimensions, data } of rows.filter(isWhole))
      loaded.set(id, { model, digest, dimensions, values: new Int8Array(bufferOf(data)) });
  }
  return loaded;
}

async function* pagesOf(
  store: Store,
  table: (typeof TABLES)[number],
  model?: string,
): AsyncGenerator<Checked[]> {
  for (let after = 0; !store.isFormat1; ) {
    const rows = await store.db
      .selectFrom(table)
      .select(['id', 'checksum', 'data'])
      .where('partition', '=', store.partition)
      .where('id', '>', after)
      .$if(model !== undefined, (query) => query.where('model', '=', model as string))
      .orderBy('id')
      .limit(ROWS_AT_ONCE)
      .execute();
    if (rows.length === 0) return;
    yield rows;
    after = rows[rows.length - 1].id;
  }
}

/** The whole signatures from this model, a page at a time. */
export async function* signaturesIn(
  store: Store,
  model: string,
): AsyncGenerator<{ id: number; signatures: Int32Array }[]> {
  for await (const rows of pagesOf(store, 'archive_signatures', model))
    yield rows
      .filter(isWhole)
      .map(({ id, data }) => ({ id, signatures: new Int32Array(new Uint8Array(bufferOf(data)).buffer) }));
}

/** The ids of the documents whose vectors or signatures fail their checksums. */
export async function damagedVectors(store: Store): Promise<number[]> {
  const ids = new Set<number>();
  for (const table of TABLES)
    for await (const rows of pagesOf(store, table))
      for (const row of rows) if (!isWhole(row)) ids.add(row.id);
  return [...ids];
}

/** The ids of the documents that have none from this model. */
export async function lackingVectors(store: Store, model: string): Promise<number[]> {
  const { db, partition, isFormat1 } = store;
  const embedded = db
    .selectFrom('archive_signatures as s')
    .select('s.id')
    .where('s.partition', '=', partition)
    .where('s.model', '=', model);
  const all = db.selectFrom('archive_documents').select('id').where('partition', '=', partition);
  const rows = await (isFormat1 ? all : all.except(embedded)).orderBy('id').execute();
  return rows.map(({ id }) => id);
}
