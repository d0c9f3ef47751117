import { bringInStep } from '../archiving/in-step.ts';
import type { JobHandler } from '../queue/attempt.ts';

/** On SQLite it also writes the file anew, so that no trace of what was deleted is left there. */
export const runPurge: JobHandler = async (attempt) => {
  const archive = await attempt.db.archiveOf(attempt.job.department_id);
  await archive.remove({ ids: await bringInStep(attempt, archive) });
  return undefined;
};
