import { useState } from 'react';
import { call } from '../api/client.ts';
import { useMe } from '../api/queries.ts';
import type { Colleague, Invitation } from '../api/shapes.ts';
import { Confirm } from '../parts/confirm.tsx';
import { Choice, Field, Form } from '../parts/form.tsx';
import { FormDialog } from '../parts/form-dialog.tsx';
import { TheirLink } from '../parts/invitation.tsx';
import { PagedTable } from '../parts/table.tsx';
import { Heading } from '../parts/text.tsx';

const ROLES: Record<Colleague['role'], string> = { teacher: 'Teacher', administrator: 'Administrator' };

function Edit({ person, isSelf }: { person: Colleague; isSelf: boolean }) {
  // Only what was changed here is sent, so that an old tab does not give a role back.
  const save = (fields: Record<string, string>): Promise<void> =>
    call(
      'PATCH',
      `/v1/people/${person.id}`,
      Object.fromEntries(
        Object.entries(fields).filter(([field, value]) => value !== person[field as keyof Colleague]),
      ),
    );
  return (
    <FormDialog opener="Edit" title={`Edit ${person.name}`} action="Save" onSubmit={save}>
      <Field label="Name" name="name" defaultValue={person.name} />
      <Field
        label="Email"
        name="email"
        type="email"
        defaultValue={person.email}
        hint={person.hasJoined ? 'They sign in with this.' : 'If you change it, they need a new link.'}
      />
      {!isSelf && <Choice label="Role" name="role" choices={ROLES} defaultValue={person.role} />}
    </FormDialog>
  );
}

export function People() {
  const me = useMe();
  const [invitation, setInvitation] = useState<Invitation>();
  const invite = async (path: string, body?: object): Promise<void> =>
    setInvitation(await call<Invitation>('POST', path, body));
  function actionsFor(person: Colleague) {
    const { id, name, isOperator, hasJoined } = person;
    if (id === me.id) return <Edit person={person} isSelf />;
    if (isOperator) return null;
    const reset = (): Promise<void> => invite(`/v1/people/${id}/reset`);
    return (
      <>
        <Edit person={person} isSelf={false} />{' '}
        {hasJoined ? (
          <Confirm action="Reset" subject={`access for ${name}`} onConfirm={reset}>
            Their password, sessions, API keys and webhooks stop working, and you get a new link to send them.
          </Confirm>
        ) : (
          <Confirm action="New link" subject={`for ${name}`} onConfirm={reset}>
            Their earlier link stops working.
          </Confirm>
        )}{' '}
        <Confirm action="Remove" subject={name} onConfirm={() => call('DELETE', `/v1/people/${id}`)}>
          They can no longer sign in, and their API keys and webhooks stop working. Their assignments pass to
          you.
        </Confirm>
      </>
    );
  }
  return (
    <>
      <Heading title="People">
        Teachers see their own assignments and those that they co-teach. Administrators see the whole
        department's.
      </Heading>
      <div className="card">
        <Form action="Invite" isInline onSubmit={(fields) => invite('/v1/people', fields)}>
          <Field label="Name" name="name" autoComplete="off" />
          <Field label="Email" name="email" type="email" autoComplete="off" />
          <Choice label="Role" name="role" choices={ROLES} />
        </Form>
      </div>
      <TheirLink invitation={invitation} />
      <PagedTable<Colleague>
        path="/v1/people"
        what="people"
        columns={{
          Name: ({ name, hasJoined }) => (
            <>
              <bdi>{name}</bdi> {!hasJoined && <span className="tag flag">Invited</span>}
            </>
          ),
          Email: ({ email }) => email,
          Role: ({ role }) => ROLES[role],
          Actions: actionsFor,
        }}
      />
    </>
  );
}
