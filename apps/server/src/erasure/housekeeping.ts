import { type Database, WHOLE_SERVER } from '../database/database.ts';
import { DAY_MS, now } from '../database/tables.ts';
import { LIMITS } from '../limits.ts';
import type { Queue } from '../queue/jobs.ts';
import { orphanedChunks } from '../uploads/receive.ts';
import { requestPurge } from './erase.ts';
import { applyRetention } from './retention.ts';

const KEEP_JOBS_MS = 30 * DAY_MS;

/** Safe to run on several servers at once. */
export async function keepHouse(db: Database, queue: Queue): Promise<void> {
  for (const { id } of await db.read.selectFrom('departments').select('id').execute()) {
    await db.write(id, async (inside) => {
      await applyRetention(inside, queue, id);
      const jobs = inside.deleteFrom('jobs').where('department_id', '=', id);
      await jobs.where('finished_at', '<', now(-KEEP_JOBS_MS)).execute();
      // Deleted work must not stay in the archive because a purge once failed.
      const failed = await jobs
        .where('kind', '=', 'purge')
        .where('state', '=', 'failed')
        .returning('id')
        .execute();
      if (failed.length > 0) await requestPurge(inside, queue, id);
    });
  }
  await db.write(WHOLE_SERVER, async (inside) => {
    await inside
      .deleteFrom('erased_names')
      .where('erased_at', '<', now(-LIMITS.erasedNameDays * DAY_MS))
      .execute();
    await orphanedChunks(inside).where('created_at', '<', now(-DAY_MS)).execute();
    for (const table of ['links', 'sessions'] as const)
      await inside.deleteFrom(table).where('expires_at', '<', now()).execute();
    await inside.deleteFrom('deliveries').where('created_at', '<', now(-KEEP_JOBS_MS)).execute();
  });
}
