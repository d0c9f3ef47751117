import type { Actor } from '../accounts/people.ts';
import type { Database } from '../database/database.ts';
import { record, type Subject } from './record.ts';

/** Paging through a report is one viewing of it. */
const SAME_VIEWING_MS = 600_000;

/** Await it before showing anything, so that no viewing goes unrecorded. */
export type Viewed = (actor: Actor, subject: Subject) => Promise<void>;

export function viewRecorder(db: Database): Viewed {
  const recent = new Set<string>();
  return async (actor, subject) => {
    const viewing = [
      actor.key?.id ?? actor.id,
      subject.type,
      subject.id,
      JSON.stringify(subject.detail),
      subject.essays,
    ].join(' ');
    if (recent.has(viewing)) return;
    await db.write(actor.department_id, (inside) => record(inside, actor, 'viewed', subject));
    recent.add(viewing);
    setTimeout(() => recent.delete(viewing), SAME_VIEWING_MS).unref();
  };
}
