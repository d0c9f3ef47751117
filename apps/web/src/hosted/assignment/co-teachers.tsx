import { useLocation } from 'wouter';
import { call } from '../api/client.ts';
import { useGet, useMe } from '../api/queries.ts';
import type { Assignment, CoTeacher } from '../api/shapes.ts';
import { Confirm } from '../parts/confirm.tsx';
import { Field, Form } from '../parts/form.tsx';
import { Loaded } from '../parts/loaded.tsx';

/** A co-teacher may neither delete an assignment nor share it. */
export function useMayManage({ owner }: Pick<Assignment, 'owner'>): boolean {
  const me = useMe();
  return me.role === 'administrator' || me.id === owner.id;
}

export function CoTeachers({ assignment }: { assignment: Pick<Assignment, 'id' | 'title' | 'owner'> }) {
  const [me, mayManage, [, navigate]] = [useMe(), useMayManage(assignment), useLocation()];
  const path = `/v1/assignments/${assignment.id}/teachers`;
  const remove = (id: string): Promise<void> => call('DELETE', `${path}/${id}`);
  return (
    <section className="card stack" aria-label="Co-teachers">
      <h2>Co-teachers</h2>
      <Loaded query={useGet<{ items: CoTeacher[] }>(`${path}?limit=200`)} what="the co-teachers">
        {({ items }) =>
          items.map(({ id, name }) => (
            <div key={id} className="spread">
              <bdi>{name}</bdi>
              {mayManage ? (
                <Confirm action="Remove" subject={name} onConfirm={() => remove(id)}>
                  They no longer see this assignment. Their verdicts stay.
                </Confirm>
              ) : (
                id === me.id && (
                  <Confirm
                    action="Leave"
                    subject={assignment.title}
                    onConfirm={() => remove(id).then(() => navigate('/'))}
                  >
                    You will no longer see it. Your verdicts stay.
                  </Confirm>
                )
              )}
            </div>
          ))
        }
      </Loaded>
      {mayManage && (
        <Form action="Add co-teacher" onSubmit={(fields) => call('POST', path, fields)}>
          <Field
            label="A colleague's email"
            name="email"
            type="email"
            autoComplete="off"
            hint="They see its students, upload work and give verdicts."
          />
        </Form>
      )}
    </section>
  );
}
