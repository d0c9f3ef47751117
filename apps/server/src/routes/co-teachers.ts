import type { Coded } from '@dittograph/core';
import { coded } from '@dittograph/core/server-codes';
import { createRoute, z } from '@hono/zod-openapi';
import { type Person, people } from '../accounts/people.ts';
import { assignmentFor, managedAssignment } from '../assignments/assignments.ts';
import { record, type Subject } from '../audit/record.ts';
import { pageOf } from '../database/paging.ts';
import type { AssignmentRow, Sql } from '../database/tables.ts';
import { signedIn } from '../http/guards.ts';
import type { App, Services } from '../http/services.ts';
import { found, Problem } from '../problem.ts';
import { answers, answersNothing, ById, bySignIn, Email, Id, json, Paged, page } from './shapes.ts';

const CoTeacher = z.object({ id: Id, name: z.string(), email: z.string() }).openapi('CoTeacher');

const coTeacherOf = ({ id, name, email }: Person): z.infer<typeof CoTeacher> => ({ id, name, email });

const coTeachersOf = (db: Sql, assignmentId: string) =>
  people(db).innerJoin('co_teachers', 'user_id', 'members.id').where('assignment_id', '=', assignmentId);

const subjectOf = ({ id, title }: AssignmentRow, detail: Coded): Subject => ({
  type: 'assignment',
  id,
  label: title,
  detail,
});

const tags = ['Co-teachers'];

export function addCoTeachers(app: App, { db }: Services): void {
  app.openapi(
    createRoute({
      method: 'get',
      path: '/v1/assignments/{id}/teachers',
      tags,
      summary:
        "An assignment's co-teachers. They may do all that its own teacher may, but delete or share it",
      request: { params: ById, query: Paged },
      responses: answers(200, 'A page', page(CoTeacher)),
    }),
    async (c) => {
      const { id } = await assignmentFor(db.read, c.var.actor, c.req.valid('param').id);
      const query = coTeachersOf(db.read, id).orderBy('name').orderBy('email');
      return c.json(await pageOf(query, c.req.valid('query'), coTeacherOf), 200);
    },
  );

  app.openapi(
    createRoute({
      method: 'post',
      path: '/v1/assignments/{id}/teachers',
      tags,
      ...bySignIn,
      summary: 'Add someone of your department as a co-teacher',
      request: { params: ById, body: json(z.strictObject({ email: Email }), { email: 'tam@example.edu' }) },
      responses: answers(201, 'The co-teacher', CoTeacher),
    }),
    async (c) => {
      const [actor, { email }] = [signedIn(c), c.req.valid('json')];
      const added = await db.write(actor.department_id, async (inside) => {
        const assignment = await managedAssignment(inside, actor, c.req.valid('param').id);
        const person = await people(inside)
          .where('department_id', '=', actor.department_id)
          .where('email', '=', email)
          .executeTakeFirst();
        if (!person) throw new Problem(422, coded('no-such-colleague'));
        if (person.id === assignment.owner_id) throw new Problem(409, coded('already-theirs'));
        const isNew = await inside
          .insertInto('co_teachers')
          .values({ assignment_id: assignment.id, user_id: person.id })
          .onConflict((conflict) => conflict.doNothing())
          .returning('user_id')
          .executeTakeFirst();
        if (isNew)
          await record(inside, actor, 'changed', subjectOf(assignment, coded('added-co-teacher', { email })));
        return person;
      });
      return c.json(coTeacherOf(added), 201);
    },
  );

  app.openapi(
    createRoute({
      method: 'delete',
      path: '/v1/assignments/{id}/teachers/{person}',
      tags,
      ...bySignIn,
      summary: 'Remove a co-teacher, or leave. Their verdicts stay',
      request: { params: ById.extend({ person: Id }) },
      responses: answersNothing('They no longer see it'),
    }),
    async (c) => {
      const [actor, { id, person }] = [signedIn(c), c.req.valid('param')];
      await db.write(actor.department_id, async (inside) => {
        const assignment = await (person === actor.id ? assignmentFor : managedAssignment)(inside, actor, id);
        const { email } = found(
          'co-teacher',
          await coTeachersOf(inside, id).where('user_id', '=', person).executeTakeFirst(),
        );
        await inside
          .deleteFrom('co_teachers')
          .where('assignment_id', '=', id)
          .where('user_id', '=', person)
          .execute();
        await record(inside, actor, 'changed', subjectOf(assignment, coded('removed-co-teacher', { email })));
      });
      return c.body(null, 204);
    },
  );
}
