// The sentence model is slow, so what it makes of a file is kept, and goes when the file does.
import { bufferOf, inChunks } from '@dittograph/archive/tables';
import { ANALYZER_VERSION, type Document, type Vectors } from '@dittograph/core';
import { withVectors } from '@dittograph/runner';
import type { Sql } from '../database/tables.ts';
import type { Attempt } from '../queue/attempt.ts';
import { stillThere } from '../submissions/submissions.ts';

/** The most of the model's work that an interruption undoes: under half a minute of it. */
const DOCUMENTS_AT_ONCE = 40;

/** Another analyzer may cut a text into other sentences. */
export const vectorsFrom = (db: Sql, model: string) =>
  db.selectFrom('submission_vectors').where('model', '=', model).where('analyzer', '=', ANALYZER_VERSION);

const idsOf = (documents: Document[]): string[] => documents.map(({ externalId = '' }) => externalId);

/** The documents, with the vectors that are kept for them. The model is not asked. */
export async function withKeptVectors(db: Sql, documents: Document[], model: string): Promise<Document[]> {
  const kept = new Map<string | undefined, Vectors>();
  for (const some of inChunks(idsOf(documents))) {
    const rows = await vectorsFrom(db, model).selectAll().where('submission_id', 'in', some).execute();
    for (const { submission_id, digest, dimensions, data } of rows)
      kept.set(submission_id, { model, digest, dimensions, values: new Int8Array(bufferOf(data)) });
  }
  return documents.map((document) => ({ ...document, vectors: kept.get(document.externalId) }));
}

/** The documents, each with vectors. The model is given only those that have none yet. `onKept` runs as those are stored. */
export async function embedded(
  { db, machine, write, onProgress }: Attempt,
  documents: Document[],
  model: string,
  onKept?: (db: Sql, ids: string[]) => Promise<unknown>,
): Promise<Document[]> {
  const all = await withKeptVectors(db.read, documents, model);
  const lacking = all.filter(({ vectors }) => !vectors);
  for (let done = 0; done < lacking.length; done += DOCUMENTS_AT_ONCE) {
    onProgress({ stage: 'embedding', done, total: lacking.length });
    const some = lacking.slice(done, done + DOCUMENTS_AT_ONCE);
    const made = await withVectors(some, { threads: machine.threads });
    for (const [i, document] of some.entries()) document.vectors = made[i].vectors;
    await write(async (inside) => {
      await keepVectors(inside, some);
      await onKept?.(inside, idsOf(some));
    });
  }
  return all;
}

/** Nothing may be left of a file that was deleted while the model worked. */
async function keepVectors(db: Sql, documents: Document[]): Promise<void> {
  const live = await stillThere(db, idsOf(documents));
  for (const { externalId: submission_id = '', vectors } of documents) {
    if (!vectors || !live.has(submission_id)) continue;
    const { values, ...facts } = vectors;
    const data = Buffer.from(values.buffer, values.byteOffset, values.byteLength);
    const columns = { ...facts, analyzer: ANALYZER_VERSION, data };
    await db
      .insertInto('submission_vectors')
      .values({ submission_id, ...columns })
      .onConflict((conflict) => conflict.column('submission_id').doUpdateSet(columns))
      .execute();
  }
}
