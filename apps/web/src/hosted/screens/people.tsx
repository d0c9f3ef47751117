import type { Message } from '@dittograph/core/messages';
import { useState } from 'react';
import { optionsOf, useTranslator } from '../../language/use-translator.tsx';
import { call } from '../api/client.ts';
import { useMe } from '../api/queries.ts';
import type { Colleague, Invitation } from '../api/shapes.ts';
import { ADMIN } from '../messages/administration.messages.ts';
import { COMMON } from '../messages/common.messages.ts';
import { WHAT } from '../messages/what.messages.ts';
import { Confirm } from '../parts/confirm.tsx';
import { Choice, Field, Form } from '../parts/form.tsx';
import { FormDialog } from '../parts/form-dialog.tsx';
import { TheirLink } from '../parts/invitation.tsx';
import { PagedTable } from '../parts/table.tsx';
import { Heading } from '../parts/text.tsx';

const ROLES: Record<Colleague['role'], Message> = {
  teacher: COMMON.teacher,
  administrator: ADMIN.administrator,
};

function Edit({ person, isSelf }: { person: Colleague; isSelf: boolean }) {
  const t = useTranslator();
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
    <FormDialog
      opener={t(ADMIN.edit)}
      title={t(ADMIN.editPerson, { name: person.name })}
      action={t(COMMON.save)}
      onSubmit={save}
    >
      <Field label={t(COMMON.name)} name="name" defaultValue={person.name} />
      <Field
        label={t(COMMON.email)}
        name="email"
        type="email"
        defaultValue={person.email}
        hint={person.hasJoined ? t(ADMIN.signsInWith) : t(ADMIN.needsNewLink)}
      />
      {!isSelf && (
        <Choice label={t(ADMIN.role)} name="role" choices={optionsOf(t, ROLES)} defaultValue={person.role} />
      )}
    </FormDialog>
  );
}

export function People() {
  const t = useTranslator();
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
          <Confirm action={t(ADMIN.reset)} subject={t(ADMIN.accessFor, { name })} onConfirm={reset}>
            {t(ADMIN.resetting)}
          </Confirm>
        ) : (
          <Confirm action={t(ADMIN.newLink)} subject={t(ADMIN.forPerson, { name })} onConfirm={reset}>
            {t(ADMIN.theirLinkEnds)}
          </Confirm>
        )}{' '}
        <Confirm
          action={t(COMMON.remove)}
          subject={name}
          onConfirm={() => call('DELETE', `/v1/people/${id}`)}
        >
          {t(ADMIN.removal)}
        </Confirm>
      </>
    );
  }
  return (
    <>
      <Heading title={t(COMMON.people)}>{t(ADMIN.aboutPeople)}</Heading>
      <div className="card">
        <Form action={t(ADMIN.invite)} isInline onSubmit={(fields) => invite('/v1/people', fields)}>
          <Field label={t(COMMON.name)} name="name" autoComplete="off" />
          <Field label={t(COMMON.email)} name="email" type="email" autoComplete="off" />
          <Choice label={t(ADMIN.role)} name="role" choices={optionsOf(t, ROLES)} />
        </Form>
      </div>
      <TheirLink invitation={invitation} />
      <PagedTable<Colleague>
        path="/v1/people"
        what={WHAT.people}
        columns={{
          [t(COMMON.name)]: ({ name, hasJoined }) => (
            <>
              <bdi>{name}</bdi> {!hasJoined && <span className="tag flag">{t(ADMIN.invited)}</span>}
            </>
          ),
          [t(COMMON.email)]: ({ email }) => <bdi>{email}</bdi>,
          [t(ADMIN.role)]: ({ role }) => t(ROLES[role]),
          Actions: actionsFor,
        }}
      />
    </>
  );
}
