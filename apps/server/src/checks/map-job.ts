import { InputError } from '@dittograph/core';
import { map } from '@dittograph/runner';
import type { Sql } from '../database/tables.ts';
import { codedOf } from '../packed.ts';
import { FinalFailure, type JobHandler } from '../queue/attempt.ts';
import { documentOf, submissionsIn } from '../submissions/submissions.ts';

export const runMap: JobHandler = async ({ job, db, machine, onProgress }) => {
  const assignment_id = job.assignment_id as string;
  const mappable = (from: Sql) =>
    submissionsIn(from, assignment_id)
      .where('role', '=', 'submission')
      .where('content', 'is not', null)
      .where('replaced_at', 'is', null);
  const documents = (
    await mappable(db.read).selectAll().orderBy('received_at').orderBy('about').execute()
  ).map(documentOf);
  const { report } = await map(documents, { ...JSON.parse(job.options), ...machine, onProgress }).catch(
    (error) => {
      throw error instanceof InputError ? new FinalFailure(codedOf(error)) : error;
    },
  );
  const { externalIds, ...rest } = report;
  const submissionIds = externalIds as string[];
  const body = JSON.stringify({ ...rest, submissionIds });
  return async (inside) => {
    const live = new Set((await mappable(inside).select('id').execute()).map(({ id }) => id));
    if (!submissionIds.every((id) => live.has(id)))
      throw new Error('A mapped submission was deleted meanwhile.');
    await inside.insertInto('maps').values({ job_id: job.id, assignment_id, body }).execute();
  };
};
