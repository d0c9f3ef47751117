import { authorOf } from '@dittograph/core';
import { coded } from '@dittograph/core/server-codes';
import { createRoute, z } from '@hono/zod-openapi';
import type { Actor } from '../accounts/people.ts';
import { assignmentFor, assignmentWithId, changed } from '../assignments/assignments.ts';
import { essaySubject, record } from '../audit/record.ts';
import { pageOf } from '../database/paging.ts';
import type { AssignmentRow, Sql, StudentRow } from '../database/tables.ts';
import type { App, Services } from '../http/services.ts';
import { packed } from '../packed.ts';
import { found, Problem } from '../problem.ts';
import { giveFiles, joinStudents, settleStudent } from '../students/give-files.ts';
import { studentsPage } from '../students/list.ts';
import { addStudent, studentFor, studentWithId } from '../students/students.ts';
import { aboutOf, LISTED, submissionFor, submissionsIn } from '../submissions/submissions.ts';
import { keyOf } from '../uploads/sent-as.ts';
import { verdictsOn } from '../verdicts/verdicts.ts';
import { answers, answersNothing, ById, Id, json, line, Paged, page } from './shapes.ts';
import { Submission, submissionOf } from './submissions.ts';

const Student = z
  .object({
    id: Id,
    name: z.string(),
    isNamed: z.boolean().describe("If false, the name is their file's"),
    files: z
      .array(
        Submission.extend({ isConfirmed: z.boolean().describe('It, or a pair of it, has that verdict') }),
      )
      .describe('Every version, newest first'),
  })
  .openapi('Student');

const Question = z
  .object({
    submission: Submission,
    other: Submission.describe('The file whose student may have written it'),
    percent: z.int().describe('How much of one of the two matches the other'),
    isHeld: z.boolean().describe('The report lists it as not checked, until the answer'),
  })
  .openapi('Question');

const Owner = z
  .strictObject({
    studentId: Id.describe('A student of this assignment'),
    author: line(200).describe('Or a name. The student is added if they are new'),
    authorId: line(200).describe('With or for the name: a lasting id, such as a student number'),
  })
  .partial()
  .refine(
    ({ studentId, author, authorId }) => !studentId !== !(author || authorId),
    packed(coded('give-student-or-name')),
  );

const Answers = z.strictObject({
  answers: z.array(z.strictObject({ submissionId: Id, otherId: Id, isSameStudent: z.boolean() })).max(200),
});

async function ownerIn(
  db: Sql,
  assignmentId: string,
  { studentId, author, authorId }: z.infer<typeof Owner>,
) {
  if (studentId) {
    const student = await studentWithId(db, studentId);
    return found('student', student?.assignment_id === assignmentId ? student : undefined);
  }
  const named = {
    author: author ?? authorId,
    authorId,
    authorIdScope: authorId ? ('lasting' as const) : undefined,
  };
  const students = await db
    .selectFrom('students')
    .selectAll()
    .where('assignment_id', '=', assignmentId)
    .execute();
  const namesakes = students.filter(
    (row) => !authorId && authorOf(aboutOf(row))?.name === authorOf(named)?.name,
  );
  const known =
    namesakes.length === 1 ? namesakes[0] : students.find((row) => row.author_key === keyOf(named));
  return known ?? addStudent(db, assignmentId, named);
}

async function join(
  db: Sql,
  actor: Actor,
  assignment: AssignmentRow,
  ...given: [StudentRow, StudentRow, [string, string]?]
) {
  if (given[0].id === given[1].id) return;
  const { student, moved } = await joinStudents(db, ...given);
  const essays = moved.map(({ id }) => id);
  await record(db, actor, 'assigned', {
    type: 'student',
    id: student.id,
    label: '',
    detail: coded('joined-students'),
    assignment,
    essays,
  });
}

const tags = ['Students'];

export function addStudents(app: App, { db, queue }: Services): void {
  app.openapi(
    createRoute({
      method: 'get',
      path: '/v1/assignments/{id}/students',
      tags,
      summary: 'Its students by name, each with their files',
      request: {
        params: ById,
        query: Paged.extend({
          search: line(200).optional().describe("Part of a name, an id, or a file's name or reference"),
        }),
      },
      responses: answers(200, 'A page', page(Student)),
    }),
    async (c) => {
      const { id } = await assignmentFor(db.read, c.var.actor, c.req.valid('param').id);
      const { total, items } = await studentsPage(db.read, id, c.req.valid('query'));
      const verdicts = await verdictsOn(
        db.read,
        items.flatMap(({ files }) => files.map((file) => file.id)),
      );
      const confirmed = new Set(
        verdicts.flatMap(({ assignment_id, decision, a, b }) =>
          assignment_id === id && decision === 'confirmed' ? [a, b] : [],
        ),
      );
      const students = items.map(({ files, ...student }) => ({
        ...student,
        files: files.map((file) => ({ ...submissionOf(file), isConfirmed: confirmed.has(file.id) })),
      }));
      return c.json({ total, items: students }, 200);
    },
  );

  app.openapi(
    createRoute({
      method: 'put',
      path: '/v1/submissions/{id}/student',
      tags,
      summary:
        "Say whose a file is. It becomes a version of that student's file of the same name, if they have one",
      request: { params: ById, body: json(Owner, { author: 'Mai Trần', authorId: '20261001' }) },
      responses: answersNothing('It is theirs, and the assignment is checked again'),
    }),
    async (c) => {
      const { actor } = c.var;
      await db.write(actor.department_id, async (inside) => {
        const row = await submissionFor(inside, actor, c.req.valid('param').id);
        if (row.role !== 'submission') throw new Problem(409, coded('no-students-file', { role: row.role }));
        const student = await ownerIn(inside, row.assignment_id, c.req.valid('json'));
        await settleStudent(inside, student.id);
        await giveFiles(inside, [row], student);
        const assignment = await assignmentWithId(inside, row.assignment_id);
        await record(inside, actor, 'assigned', essaySubject(row.id, assignment, coded('said-whose')));
        await changed(inside, queue, assignment.id);
      });
      return c.body(null, 204);
    },
  );

  app.openapi(
    createRoute({
      method: 'post',
      path: '/v1/students/{id}/join',
      tags,
      summary: 'Make one student of two. To part them again, say whose each file is',
      request: {
        params: ById,
        body: json(z.strictObject({ studentId: Id }), { studentId: 'id-of-the-other' }),
      },
      responses: answersNothing('They are one, and the assignment is checked again'),
    }),
    async (c) => {
      const { actor } = c.var;
      await db.write(actor.department_id, async (inside) => {
        const student = await studentFor(inside, actor, c.req.valid('param').id);
        const assignment = await assignmentWithId(inside, student.assignment_id);
        await join(
          inside,
          actor,
          assignment,
          student,
          await ownerIn(inside, assignment.id, c.req.valid('json')),
        );
        await changed(inside, queue, assignment.id);
      });
      return c.body(null, 204);
    },
  );

  app.openapi(
    createRoute({
      method: 'get',
      path: '/v1/assignments/{id}/questions',
      tags,
      summary: 'The files that match another in the class, and may be by the same student',
      request: { params: ById, query: Paged },
      responses: answers(200, 'A page', page(Question)),
    }),
    async (c) => {
      const questions = await db.snapshot(async (inside) => {
        const { id } = await assignmentFor(inside, c.var.actor, c.req.valid('param').id);
        const all = inside.selectFrom('questions').selectAll().where('assignment_id', '=', id);
        const { total, items } = await pageOf(
          all.orderBy('submission_id'),
          c.req.valid('query'),
          (row) => row,
        );
        const ids = ['', ...items.flatMap(({ submission_id, other_id }) => [submission_id, other_id])];
        const rows = await submissionsIn(inside, id).select(LISTED).where('id', 'in', ids).execute();
        const fileWith = (wanted: string) =>
          submissionOf(
            found(
              'submission',
              rows.find((row) => row.id === wanted),
            ),
          );
        return {
          total,
          items: items.map(({ submission_id, other_id, percent, is_held }) => ({
            submission: fileWith(submission_id),
            other: fileWith(other_id),
            percent,
            isHeld: is_held === 1,
          })),
        };
      });
      return c.json(questions, 200);
    },
  );

  app.openapi(
    createRoute({
      method: 'post',
      path: '/v1/assignments/{id}/answers',
      tags,
      summary:
        "Answer questions. The same student's file becomes a version of the other. Another student's is scored",
      request: { params: ById, body: json(Answers, { answers: [] }) },
      responses: answersNothing('The assignment is checked again'),
    }),
    async (c) => {
      const [{ actor }, given] = [c.var, c.req.valid('json').answers];
      await db.write(actor.department_id, async (inside) => {
        const assignment = await assignmentFor(inside, actor, c.req.valid('param').id);
        const open = await inside
          .selectFrom('questions')
          .selectAll()
          .where('assignment_id', '=', assignment.id)
          .execute();
        const asked = new Map(open.map(({ submission_id, other_id }) => [submission_id, other_id]));
        if (given.some(({ submissionId, otherId }) => asked.get(submissionId) !== otherId))
          throw new Problem(409, coded('question-changed'));
        for (const { submissionId, otherId, isSameStudent } of given) {
          const [file, other] = [
            await submissionFor(inside, actor, submissionId),
            await submissionFor(inside, actor, otherId),
          ];
          const studentOf = (row: typeof file) => studentFor(inside, actor, row.student_id as string);
          if (isSameStudent)
            await join(inside, actor, assignment, await studentOf(file), await studentOf(other), [
              file.file_id,
              other.file_id,
            ]);
          else {
            await settleStudent(inside, file.student_id as string);
            await record(
              inside,
              actor,
              'assigned',
              essaySubject(file.id, assignment, coded('said-anothers')),
            );
          }
          await inside.deleteFrom('questions').where('submission_id', '=', file.id).execute();
        }
        if (given.length > 0) await changed(inside, queue, assignment.id);
      });
      return c.body(null, 204);
    },
  );
}
