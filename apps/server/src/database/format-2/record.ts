// Gives the files of format 1 their students, and takes the students' names out of the audit log's own rows.
import { randomUUID } from 'node:crypto';
import { inChunks } from '@dittograph/archive/tables';
import { authorshipOf, keyOf, sentAs } from '../../uploads/sent-as.ts';
import { type Changes, of } from '../changes.ts';
import { type About, now, type Sql } from '../tables.ts';

export const record: Changes = () => [
  `create table students (
    id text primary key, assignment_id ${of('assignments')}, author_key text, about text not null,
    is_settled integer not null)`,
  'create index students_by_key on students (assignment_id, author_key)',
  'alter table submissions add column student_id text references students (id) on delete cascade',
  'alter table submissions add column author_key text',
  `alter table submissions add column path text not null default '""'`,
  "alter table submissions add column file_id text not null default ''",
  'alter table submissions add column replaced_at text',
  'alter table submissions add column archiving text',
  'create index submissions_by_student on submissions (student_id)',
  'create index submissions_by_file on submissions (file_id)',
  'create index submissions_by_author on submissions (assignment_id, author_key)',
  'create index submissions_by_archiving on submissions (assignment_id, archiving)',
  'create index submissions_by_standing on submissions (assignment_id, role, replaced_at)',
  'alter table uploads add column sent_by text',
  `create table questions (
    submission_id ${of('submissions')} primary key, assignment_id ${of('assignments')}, other_id ${of('submissions')},
    percent integer not null, is_held integer not null)`,
  'create index questions_by_assignment on questions (assignment_id)',
  'create index questions_by_other on questions (other_id)',
  `create table kept_verdicts (
    id text primary key, assignment_id ${of('assignments')}, submission_id ${of('submissions')},
    other_title text not null, decision text not null, note text not null, decided_by text not null, at text not null)`,
  'create index kept_verdicts_by_submission on kept_verdicts (submission_id)',
  'create index kept_verdicts_by_assignment on kept_verdicts (assignment_id)',
  'alter table audit_log add column assignment_id text',
  "alter table audit_log add column who text not null default ''",
  // No reference to the submission: an entry outlasts it.
  `create table audit_essays (entry_id ${of('audit_log')}, submission_id text not null, primary key (entry_id, submission_id))`,
  'create index audit_essays_by_submission on audit_essays (submission_id)',
  `create table erased_names (
    submission_id text primary key, department_id ${of('departments')}, about text not null, erased_at text not null)`,
  // They were to join the next check unasked.
  `update uploads set state = 'cancelled' where state = 'waiting' and not exists (
    select 1 from jobs where jobs.assignment_id = uploads.assignment_id and kind = 'check' and jobs.state in ('queued', 'running'))`,
  giveStudents,
  upgradeAuditLog,
];

async function giveStudents(db: Sql): Promise<void> {
  for (const { id: assignment_id, settings } of await db.selectFrom('assignments').selectAll().execute()) {
    const students = new Map<string | null, string>();
    const rows = await db
      .selectFrom('submissions')
      .select(({ selectFrom }) => [
        ...(['id', 'role', 'about', 'identity'] as const),
        selectFrom('upload_files')
          .innerJoin('uploads', 'uploads.id', 'upload_id')
          .select('options')
          .whereRef('submission_id', '=', 'submissions.id')
          .orderBy('uploads.created_at')
          .limit(1)
          .as('options'),
      ])
      .where('assignment_id', '=', assignment_id)
      // A skipped file of an export has only its author's name, so those with ids come first.
      .orderBy((eb) => eb('identity', 'is', null))
      .execute();
    const byName = new Map<string | undefined, string>();
    const files = new Map<string, string>();
    for (const { id, role, identity, options, ...row } of rows) {
      const about: About = JSON.parse(row.about);
      const { path, slot, author_key } = sentAs(about, {
        role,
        name: JSON.parse(options ?? '{}').name ?? '',
      });
      const isNameOnly = !identity && about.author && !about.authorId;
      let student_id =
        (isNameOnly && byName.get(about.author)) || (author_key && students.get(author_key)) || null;
      if (role !== 'submission') student_id = null;
      else if (!student_id) {
        student_id = randomUUID();
        // Their files have been scored, and perhaps judged, as they are.
        const student = {
          about: JSON.stringify(authorshipOf(about)),
          author_key: keyOf(about),
          is_settled: 1,
        };
        await db
          .insertInto('students')
          .values({ id: student_id, assignment_id, ...student })
          .execute();
        students.set(author_key, student_id);
        byName.set(about.author, student_id);
      }
      const file_id = (author_key && files.get(slot)) || randomUUID();
      files.set(slot, file_id);
      const isArchived = identity && role === 'submission' && JSON.parse(settings).addToArchive;
      await db
        .updateTable('submissions')
        .set({ student_id, author_key, path, slot, file_id, archiving: isArchived ? 'done' : null })
        .where('id', '=', id)
        .execute();
    }
  }
}

const ID = / ?\b([\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})\b/g;

async function upgradeAuditLog(db: Sql): Promise<void> {
  const ids = (await db.selectFrom('audit_log').select('id').execute()).map(({ id }) => id);
  for (const some of inChunks(ids)) {
    for (const { id, department_id, entry } of await db
      .selectFrom('audit_log')
      .selectAll()
      .where('id', 'in', some)
      .execute()) {
      const { subject, ...doer } = JSON.parse(entry);
      const essays = new Set<string>(Array.from(`${subject.detail}`.matchAll(ID), ([, essay]) => essay));
      let assignment = ['assignment', 'report'].includes(subject.type)
        ? { id: subject.id, title: subject.label }
        : undefined;
      if (subject.type === 'submission') {
        essays.add(subject.id);
        assignment = await db
          .selectFrom('submissions')
          .innerJoin('assignments', 'assignments.id', 'assignment_id')
          .select(['assignments.id', 'title'])
          .where('submissions.id', '=', subject.id)
          .executeTakeFirst();
        const name = {
          submission_id: subject.id,
          department_id,
          about: JSON.stringify({ name: subject.label }),
        };
        if (!assignment)
          await db
            .insertInto('erased_names')
            .values({ ...name, erased_at: now() })
            .onConflict((conflict) => conflict.doNothing())
            .execute();
        subject.label = '';
      }
      subject.detail = subject.detail?.replace(ID, '');
      const upgraded = {
        entry: JSON.stringify({ ...doer, subject, assignment }),
        who: doer.who,
        assignment_id: assignment?.id,
      };
      await db.updateTable('audit_log').set(upgraded).where('id', '=', id).execute();
      for (const submission_id of essays)
        await db.insertInto('audit_essays').values({ entry_id: id, submission_id }).execute();
    }
  }
}
