import type { Vectors } from '@dittograph/core';
import { installedModelName } from '@dittograph/runner';
import { changed } from '../assignments/assignments.ts';
import type { JobHandler } from '../queue/attempt.ts';
import { latestCheckOf } from '../queue/jobs.ts';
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
    await embedded(attempt, rows.map(documentOf), model);
  }
  const archive = await db.archiveOf(job.department_id);
  const batches = archive.embed(model, async (documents) =>
    (await embedded(attempt, documents, model)).map(({ vectors }) => vectors as Vectors),
  );
  for await (const progress of batches) onProgress({ stage: 'storing', ...progress });

  return async (inside) => {
    for (const { id } of await checkedWithout(inside, job.department_id, model)) {
      // A check that failed or was cancelled is its teacher's to start again.
      const state = (await latestCheckOf(inside, id))?.state;
      if (state !== 'failed' && state !== 'cancelled') await changed(inside, queue, id);
    }
  };
};
