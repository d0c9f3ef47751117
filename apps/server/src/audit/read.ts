import { inChunks } from '@dittograph/archive/tables';
import type { Coded } from '@dittograph/core';
import { authorOf, CSV_START, csvRow, finderOf } from '@dittograph/core';
import { coded, inEnglish } from '@dittograph/core/server-codes';
import type { Sql, Tables } from '../database/tables.ts';
import { Problem } from '../problem.ts';
import { namesOf } from '../students/list.ts';
import { aboutOf, referenceOf } from '../submissions/submissions.ts';
import type { ACTIONS, Subject } from './record.ts';

export interface AuditFilter {
  action?: (typeof ACTIONS)[number];
  who?: string;
  assignment?: string;
  /** A student's name or id, a file's name, or an essay's reference. */
  essay?: string;
  from?: string;
  to?: string;
}

export interface Essay {
  submissionId: string;
  reference: string;
  author?: string;
  /** Absent once a deleted student's name has lapsed. */
  name?: string;
  isDeleted: boolean;
}

export interface AuditEntry extends Pick<Subject, 'assignment'> {
  at: string;
  action: (typeof ACTIONS)[number];
  who: string;
  key?: string;
  subject: Pick<Subject, 'type' | 'id' | 'label'> & { detail?: string; coded?: Coded };
  essays: Essay[];
}

/** Both databases take so many values in one statement. */
const MOST_ESSAYS_FOUND = 10_000;

/** Where the names of a department's essays are: with them, or for a while after their deletion. */
const namesIn = (db: Sql, department: string) => ({
  live: db
    .selectFrom('submissions')
    .innerJoin('assignments', 'assignments.id', 'assignment_id')
    .select(['submissions.id', 'about'])
    .where('department_id', '=', department),
  erased: db
    .selectFrom('erased_names')
    .select(['submission_id as id', 'about'])
    .where('department_id', '=', department),
});

async function essaysFound(db: Sql, department: string, search: string): Promise<string[]> {
  const finds = finderOf(search);
  const { live, erased } = namesIn(db, department);
  const found = [...(await live.execute()), ...(await erased.execute())].filter((row) =>
    finds(() => namesOf(row)),
  );
  if (found.length > MOST_ESSAYS_FOUND) throw new Problem(400, coded('search-too-wide'));
  return found.map(({ id }) => id);
}

/** Newest first. `isWanted` tells the essays that were searched for from others of the same entry. */
export async function entriesWith(db: Sql, department: string, filter: AuditFilter) {
  const { action, who, assignment, essay, from, to } = filter;
  let query = db.selectFrom('audit_log').selectAll().where('department_id', '=', department);
  if (action) query = query.where('action', '=', action);
  if (who) query = query.where('who', 'like', `%${who.toLowerCase()}%`);
  if (assignment) query = query.where('assignment_id', '=', assignment);
  if (from) query = query.where('at', '>=', new Date(from).toISOString());
  if (to) query = query.where('at', '<', new Date(to).toISOString());
  const ids = new Set(essay ? await essaysFound(db, department, essay) : []);
  const isWanted = ({ submissionId }: Essay): boolean =>
    !essay || ids.has(submissionId) || submissionId.startsWith(essay);
  if (essay) {
    // A reference still finds an essay whose name has lapsed.
    const start = /^[\da-f-]{4,36}$/.test(essay) ? `${essay}%` : '';
    const links = db.selectFrom('audit_essays').select('entry_id');
    query = query.where(
      'id',
      'in',
      links.where((eb) => eb('submission_id', 'in', ['', ...ids]).or('submission_id', 'like', start)),
    );
  }
  return { query: query.orderBy('at', 'desc').orderBy('id'), isWanted };
}

/** Entries with the names of the essays that they concern. */
export async function entriesOf(
  db: Sql,
  department: string,
  rows: Tables['audit_log'][],
): Promise<AuditEntry[]> {
  if (rows.length === 0) return [];
  const links = await db
    .selectFrom('audit_essays')
    .selectAll()
    .where(
      'entry_id',
      'in',
      rows.map(({ id }) => id),
    )
    .orderBy('submission_id')
    .execute();
  const known = new Map<string, Pick<Essay, 'author' | 'name' | 'isDeleted'>>();
  const { live, erased } = namesIn(db, department);
  for (const some of inChunks([...new Set(links.map(({ submission_id }) => submission_id))])) {
    const [gone, here] = [
      erased.where('submission_id', 'in', some),
      live.where('submissions.id', 'in', some),
    ];
    for (const query of [gone, here])
      for (const row of await query.execute()) {
        const about = aboutOf(row);
        known.set(row.id, { author: authorOf(about)?.name, name: about.name, isDeleted: query === gone });
      }
  }
  const byEntry = new Map(rows.map(({ id }): [string, Essay[]] => [id, []]));
  for (const { entry_id, submission_id: submissionId } of links)
    byEntry.get(entry_id)?.push({
      submissionId,
      reference: referenceOf(submissionId),
      isDeleted: true,
      ...known.get(submissionId),
    });
  return rows.map(({ id, at, action, entry }) => {
    const { subject, ...rest } = JSON.parse(entry);
    const essays = byEntry.get(id) as Essay[];
    const label =
      subject.label || (essays.length === 1 ? (essays[0].name ?? `Essay ${essays[0].reference}`) : '');
    const detail = subject.coded ? inEnglish(subject.coded) : subject.detail;
    return { at, action, ...rest, subject: { ...subject, label, detail }, essays };
  });
}

const ENTRIES_AT_ONCE = 200;

/** A row for each essay of each entry, so that a spreadsheet can be filtered by student. */
export async function* auditCsv(
  db: Sql,
  department: string,
  { query, isWanted }: Awaited<ReturnType<typeof entriesWith>>,
): AsyncGenerator<string> {
  yield CSV_START + csvRow('at who key action type label detail assignment student file essay'.split(' '));
  for (let last: Tables['audit_log'] | undefined; ; ) {
    const { at = '9', id = '' } = last ?? {};
    const later = query.where('at', '<=', at).where((eb) => eb('at', '<', at).or('id', '>', id));
    const rows = await later.limit(ENTRIES_AT_ONCE).execute();
    if (rows.length === 0) return;
    for (const { at, who, key, action, subject, assignment, essays } of await entriesOf(
      db,
      department,
      rows,
    )) {
      const cells = [at, who, key, action, subject.type, subject.label, subject.detail, assignment?.title];
      yield (essays.length > 0 ? essays.filter(isWanted) : [undefined])
        .map((essay) => csvRow([...cells, essay?.author, essay?.name, essay?.reference]))
        .join('');
    }
    last = rows.at(-1);
  }
}
