import { useState } from 'react';
import { call } from '../api/client.ts';
import { useMe } from '../api/queries.ts';
import type { Invitation, Person } from '../api/shapes.ts';
import { Confirm } from '../parts/confirm.tsx';
import { Field, Form } from '../parts/form.tsx';
import { ShownOnce } from '../parts/shown-once.tsx';
import { PagedTable } from '../parts/table.tsx';
import { Heading } from '../parts/text.tsx';

export function People() {
  const me = useMe();
  const [invitation, setInvitation] = useState<Invitation>();
  const invite = async (path: string, body?: object): Promise<void> =>
    setInvitation(await call<Invitation>('POST', path, body));
  return (
    <>
      <Heading title="People">
        Teachers see their own assignments. Administrators see the whole department's.
      </Heading>
      <div className="card">
        <Form action="Invite" isInline onSubmit={(fields) => invite('/v1/people', fields)}>
          <Field label="Name" name="name" autoComplete="off" />
          <Field label="Email" name="email" type="email" autoComplete="off" />
          <select name="role" aria-label="Role">
            <option value="teacher">Teacher</option>
            <option value="administrator">Administrator</option>
          </select>
        </Form>
      </div>
      {invitation && (
        <ShownOnce key={invitation.link} label="Their link" value={invitation.link}>
          Send this link to <b>{invitation.person.email}</b> yourself. It lets them choose a password, once,
          within seven days.
        </ShownOnce>
      )}
      <PagedTable<Person & { hasPassword: boolean }>
        path="/v1/people"
        what="people"
        columns={{
          Name: ({ name, hasPassword }) => (
            <>
              <bdi>{name}</bdi> {!hasPassword && <span className="tag flag">No password yet</span>}
            </>
          ),
          Email: ({ email }) => email,
          Role: ({ role }) => (role === 'teacher' ? 'Teacher' : 'Administrator'),
          Actions: ({ id, name, isOperator }) =>
            id !== me.id &&
            !isOperator && (
              <>
                <Confirm
                  action="Reset"
                  subject={`access for ${name}`}
                  onConfirm={() => invite(`/v1/people/${id}/reset`)}
                >
                  Their password, sessions and API keys stop working, and you get a new link to send them.
                </Confirm>{' '}
                <Confirm action="Remove" subject={name} onConfirm={() => call('DELETE', `/v1/people/${id}`)}>
                  They can no longer sign in, and their API keys stop working. Their assignments pass to you.
                </Confirm>
              </>
            ),
        }}
      />
      {me.isOperator && (
        <section className="card">
          <h2>Add another department</h2>
          <p className="quiet">
            It shares this server and nothing else. You will not see its people or its work.
          </p>
          <Form
            action="Add"
            isInline
            onSubmit={({ department, ...administrator }) =>
              invite('/v1/departments', { name: department, administrator })
            }
          >
            <Field label="Department" name="department" />
            <Field label="Its administrator" name="name" autoComplete="off" />
            <Field label="Their email" name="email" type="email" autoComplete="off" />
          </Form>
        </section>
      )}
    </>
  );
}
