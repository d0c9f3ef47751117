// An assignment's roster is one of its files. The latest counts.
import { identityOf } from '@dittograph/core';
import { type Roster, readRoster } from '@dittograph/ingest';
import type { Sql } from '../database/tables.ts';
import { aboutOf, documentOf, submissionsIn } from './submissions.ts';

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
    .select(['id', 'about'])
    .execute();
  const attributed = roster.attributing(rows.map(aboutOf));
  for (const row of rows) {
    const before = aboutOf(row);
    const { text: _, ...about } = attributed({ ...before, text: '' });
    if (about.author === before.author && about.authorId === before.authorId) continue;
    const { content } = await db
      .selectFrom('submissions')
      .select('content')
      .where('id', '=', row.id)
      .executeTakeFirstOrThrow();
    const identity = content && identityOf({ ...about, text: JSON.parse(content).text });
    await db
      .updateTable('submissions')
      .set({ about: JSON.stringify(about), identity })
      .where('id', '=', row.id)
      .execute();
  }
}
