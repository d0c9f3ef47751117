import type { Vectors } from '@dittograph/core';
import { installedModelName } from '@dittograph/runner';
import { unarchivedIn } from '../archiving/in-step.ts';
import { recheck, settingsOf } from '../assignments/assignments.ts';
import type { Sql } from '../database/tables.ts';
import type { JobHandler } from '../queue/attempt.ts';
import { documentOf } from '../submissions/submissions.ts';
import { checkedWithout, wantingVectors, withoutVectors } from './backlog.ts';
import { embedded } from './kept-vectors.ts';

/** Gives vectors to a department's files and to its archive, and then has the reports that missed them made again. */
export const runEmbedding: JobHandler = async (attempt) => {
  const { db, job, queue, machine, onProgress } = attempt;
  const model = await installedModelName(machine);
  if (!model) return undefined;
  for (const { id } of await wantingVectors(db.read, job.department_id)) {
    const rows = await withoutVectors(db.read, id, model).selectAll().execute();
    await embedded(attempt, rows.map(documentOf), model, archiveAgain);
  }
  const archive = await db.archiveOf(job.department_id);
  const batches = archive.embed(model, async (documents) =>
    (await embedded(attempt, documents, model, archiveAgain)).map(({ vectors }) => vectors as Vectors),
  );
  for await (const progress of batches) onProgress({ stage: 'storing', ...progress });

  return async (inside) => {
    const due = new Set((await checkedWithout(inside, job.department_id, model)).map(({ id }) => id));
    for (const row of await wantingVectors(inside, job.department_id))
      if (settingsOf(row).addToArchive && (await unarchivedIn(inside, row.id).limit(1).executeTakeFirst()))
        due.add(row.id);
    for (const id of due) await recheck(inside, queue, id);
  };
};

/** With vectors, archived work may match other classes anew. Its assignment's next check finds out which. */
const archiveAgain = (db: Sql, ids: string[]): Promise<unknown> =>
  db.updateTable('submissions').set({ archiving: null }).where('id', 'in', ids).execute();
