// A student belongs to one assignment, and owns files there. A file that names nobody has a student of its own.
import { randomUUID } from 'node:crypto';
import type { Authorship } from '@dittograph/core';
import type { Actor } from '../accounts/people.ts';
import { assignmentsOf } from '../assignments/assignments.ts';
import type { Sql, StudentRow } from '../database/tables.ts';
import { found } from '../problem.ts';
import { authorshipOf, keyOf } from '../uploads/sent-as.ts';

export const studentWithId = (db: Sql, id: string): Promise<StudentRow | undefined> =>
  db.selectFrom('students').selectAll().where('id', '=', id).executeTakeFirst();

/** The student of this id or name, or else the one to whom a teacher has given that author's files. */
export async function studentWithKey(
  db: Sql,
  assignmentId: string,
  key: string | null,
): Promise<StudentRow | undefined> {
  if (key === null) return undefined;
  const students = db.selectFrom('students').selectAll('students');
  return (
    (await students
      .where('assignment_id', '=', assignmentId)
      .where('author_key', '=', key)
      .executeTakeFirst()) ??
    students
      .innerJoin('submissions', 'student_id', 'students.id')
      .where('submissions.assignment_id', '=', assignmentId)
      .where('submissions.author_key', '=', key)
      .orderBy('received_at', 'desc')
      .executeTakeFirst()
  );
}

export async function addStudent(db: Sql, assignment_id: string, author: Authorship): Promise<StudentRow> {
  const about = JSON.stringify(authorshipOf(author));
  const student = { id: randomUUID(), assignment_id, author_key: keyOf(author), about, is_settled: 0 };
  await db.insertInto('students').values(student).execute();
  return student;
}

/** The id of the student's file at this path. */
export async function fileAt(db: Sql, studentId: string, path: string): Promise<string | undefined> {
  const theirs = db.selectFrom('submissions').select('file_id').where('student_id', '=', studentId);
  return (await theirs.where('path', '=', path).orderBy('received_at', 'desc').executeTakeFirst())?.file_id;
}

export const dropEmptyStudents = (db: Sql, assignmentId: string): Promise<unknown> =>
  db
    .deleteFrom('students')
    .where('assignment_id', '=', assignmentId)
    .where(({ not, exists, selectFrom }) =>
      not(exists(selectFrom('submissions').select('id').whereRef('student_id', '=', 'students.id'))),
    )
    .execute();

export async function studentFor(db: Sql, actor: Actor, id: string): Promise<StudentRow> {
  const students = assignmentsOf(db, actor).innerJoin('students', 'assignment_id', 'assignments.id');
  return found(
    'student',
    await students.selectAll('students').where('students.id', '=', id).executeTakeFirst(),
  );
}
