import { installedModelName } from '@dittograph/runner';
import type { Database } from '../database/database.ts';
import { faultOf, type Log } from '../log.ts';
import type { Queue } from '../queue/jobs.ts';
import { hasBacklog, startOnBacklog } from './backlog.ts';

/** Looking for the model costs a few file sizes. */
const LOOK_MS = 5000;
/** Looking for a backlog reads every assignment. One can come from a worker that has no model. */
const BACKLOG_MS = 3_600_000;

/** Notices a model that is installed while the server runs. Gives a function that stops it. */
export async function watchModel(db: Database, queue: Queue, log: Log): Promise<() => void> {
  let last: { model?: string; at: number } = { at: 0 };
  async function look(): Promise<void> {
    const model = await installedModelName();
    if (model === last.model && Date.now() - last.at < BACKLOG_MS) return;
    last = { model, at: Date.now() };
    if (!model) return;
    for (const { id } of await db.read.selectFrom('departments').select('id').execute())
      if (await hasBacklog(db.read, id, model))
        await db.write(id, (inside) => startOnBacklog(inside, queue, id, model));
  }
  const lookSafely = (): Promise<void> =>
    look().catch((error) => {
      last = { at: 0 };
      log.warn({ fault: faultOf(error) }, 'looking for the model failed');
    });
  await lookSafely();
  const timer = setInterval(lookSafely, LOOK_MS);
  return () => clearInterval(timer);
}
