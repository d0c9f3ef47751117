// Adding up a department's storage takes a pass over its files, which is too slow for every upload. So a count is kept
// that only grows, and is made exact when it reaches the quota. A deletion then needs to know nothing of it.
import { coded } from '@dittograph/core/server-codes';
import { sql } from 'kysely';
import type { Sql } from '../database/tables.ts';
import { MB } from '../limits.ts';
import { Problem } from '../problem.ts';

const quotaOf = (db: Sql, department: string) =>
  db.selectFrom('quotas').selectAll().where('department_id', '=', department).executeTakeFirst();

const textBytes = sql<number | string | null>`sum(octet_length(content))`;

async function storedBytes(db: Sql, department: string): Promise<number> {
  const assignments = db.selectFrom('assignments').select('id').where('department_id', '=', department);
  const { texts, uploads } = await db
    .selectNoFrom(({ selectFrom }) => [
      selectFrom('submissions')
        .select(textBytes.as('sum'))
        .where('assignment_id', 'in', assignments)
        .as('texts'),
      selectFrom('uploads')
        .select(({ fn }) => fn.sum('bytes').as('sum'))
        .where('assignment_id', 'in', assignments)
        .where('id', 'in', db.selectFrom('upload_chunks').select('upload_id'))
        .as('uploads'),
    ])
    .executeTakeFirstOrThrow();
  return Number(texts) + Number(uploads);
}

export const storageOf = async (db: Sql, department: string) => ({
  storedBytes: await storedBytes(db, department),
  quotaMegabytes: (await quotaOf(db, department))?.megabytes ?? null,
});

export async function setQuota(db: Sql, department_id: string, megabytes: number | null): Promise<void> {
  await db.deleteFrom('quotas').where('department_id', '=', department_id).execute();
  if (megabytes === null) return;
  const counted_bytes = await storedBytes(db, department_id);
  await db.insertInto('quotas').values({ department_id, megabytes, counted_bytes }).execute();
}

export class OverQuota extends Problem {
  constructor(megabytes: number) {
    super(413, coded('over-quota', { most: megabytes }));
  }
}

/** Call under the department's lock, after storing at most so many bytes. It throws if they do not fit. */
async function charge(db: Sql, department: string, added: () => Promise<number> | number): Promise<void> {
  const quota = await quotaOf(db, department);
  if (!quota) return;
  let counted_bytes = Number(quota.counted_bytes) + (await added());
  if (counted_bytes > quota.megabytes * MB) counted_bytes = await storedBytes(db, department);
  if (counted_bytes > quota.megabytes * MB) throw new OverQuota(quota.megabytes);
  await db.updateTable('quotas').set({ counted_bytes }).where('department_id', '=', department).execute();
}

export const chargeForUpload = (db: Sql, department: string, bytes: number): Promise<void> =>
  charge(db, department, () => bytes);

/** Once an upload has been read: a zip's texts can be much larger than the zip. */
export const chargeForTexts = (db: Sql, department: string, uploadId: string): Promise<void> =>
  charge(db, department, async () => {
    const { sum } = await db
      .selectFrom('upload_files')
      .innerJoin('submissions', 'submissions.id', 'submission_id')
      .select(textBytes.as('sum'))
      .where('upload_files.upload_id', '=', uploadId)
      .executeTakeFirstOrThrow();
    return Number(sum);
  });
