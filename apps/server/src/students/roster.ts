// An assignment's roster is one of its files. The latest counts.
import { type Roster, readRoster } from '@dittograph/ingest';
import type { Sql } from '../database/tables.ts';
import { aboutOf, documentOf, submissionsIn } from '../submissions/submissions.ts';
import { keyOf, slotOf } from '../uploads/sent-as.ts';
import { giveFiles } from './give-files.ts';
import { addStudent, studentWithKey } from './students.ts';

export async function rosterOf(db: Sql, assignmentId: string): Promise<Roster | undefined> {
  const row = await submissionsIn(db, assignmentId)
    .selectAll()
    .where('role', '=', 'roster')
    .where('content', 'is not', null)
    .orderBy('received_at', 'desc')
    .executeTakeFirst();
  return row && readRoster(documentOf(row));
}

/** Gives authors to the work that came before the roster did. */
export async function attributeEarlierWork(db: Sql, assignmentId: string, roster: Roster): Promise<void> {
  const rows = await submissionsIn(db, assignmentId)
    .where('role', '=', 'submission')
    .select(['id', 'about', 'path'])
    .execute();
  const attributed = roster.attributing(rows.map(aboutOf));
  for (const row of rows) {
    const before = aboutOf(row);
    const { text: _, ...about } = attributed({ ...before, text: '' });
    if (about.author === before.author && about.authorId === before.authorId) continue;
    const author_key = keyOf(about);
    const student =
      (await studentWithKey(db, assignmentId, author_key)) ?? (await addStudent(db, assignmentId, about));
    // As if it had come after the roster, so that it is known when it is sent again.
    const sent = { author_key, slot: slotOf('submission', author_key, JSON.parse(row.path)) };
    const file = db.updateTable('submissions').set(sent).where('id', '=', row.id);
    await giveFiles(db, await file.returningAll().execute(), student);
  }
}
