import { useLocation } from 'wouter';
import { useTranslator } from '../../language/use-translator.tsx';
import { call } from '../api/client.ts';
import { useGet, useMe } from '../api/queries.ts';
import type { Assignment, CoTeacher } from '../api/shapes.ts';
import { ASSIGNMENT } from '../messages/assignment.messages.ts';
import { COMMON } from '../messages/common.messages.ts';
import { WHAT } from '../messages/what.messages.ts';
import { Confirm } from '../parts/confirm.tsx';
import { Field, Form } from '../parts/form.tsx';
import { Loaded } from '../parts/loaded.tsx';

/** A co-teacher may neither delete an assignment nor share it. */
export function useMayManage({ owner }: Pick<Assignment, 'owner'>): boolean {
  const me = useMe();
  return me.role === 'administrator' || me.id === owner.id;
}

export function CoTeachers({ assignment }: { assignment: Pick<Assignment, 'id' | 'title' | 'owner'> }) {
  const t = useTranslator();
  const [me, mayManage, [, navigate]] = [useMe(), useMayManage(assignment), useLocation()];
  const path = `/v1/assignments/${assignment.id}/teachers`;
  const remove = (id: string): Promise<void> => call('DELETE', `${path}/${id}`);
  return (
    <section className="card stack" aria-label={t(ASSIGNMENT.coTeachers)}>
      <h2>{t(ASSIGNMENT.coTeachers)}</h2>
      <Loaded query={useGet<{ items: CoTeacher[] }>(`${path}?limit=200`)} what={WHAT.coTeachers}>
        {({ items }) =>
          items.map(({ id, name }) => (
            <div key={id} className="spread">
              <bdi>{name}</bdi>
              {mayManage ? (
                <Confirm action={t(COMMON.remove)} subject={name} onConfirm={() => remove(id)}>
                  {t(ASSIGNMENT.removal)}
                </Confirm>
              ) : (
                id === me.id && (
                  <Confirm
                    action={t(ASSIGNMENT.leave)}
                    subject={assignment.title}
                    onConfirm={() => remove(id).then(() => navigate('/'))}
                  >
                    {t(ASSIGNMENT.leaving)}
                  </Confirm>
                )
              )}
            </div>
          ))
        }
      </Loaded>
      {mayManage && (
        <Form action={t(ASSIGNMENT.addCoTeacher)} onSubmit={(fields) => call('POST', path, fields)}>
          <Field
            label={t(ASSIGNMENT.colleaguesEmail)}
            name="email"
            type="email"
            autoComplete="off"
            hint={t(ASSIGNMENT.coTeachersMay)}
          />
        </Form>
      )}
    </section>
  );
}
