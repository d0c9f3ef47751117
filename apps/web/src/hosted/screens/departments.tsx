import { useState } from 'react';
import { useTranslator } from '../../language/use-translator.tsx';
import { call } from '../api/client.ts';
import type { Invitation, ListedDepartment } from '../api/shapes.ts';
import { ADMIN } from '../messages/administration.messages.ts';
import { COMMON } from '../messages/common.messages.ts';
import { WHAT } from '../messages/what.messages.ts';
import { Field, Form } from '../parts/form.tsx';
import { FormDialog } from '../parts/form-dialog.tsx';
import { TheirLink } from '../parts/invitation.tsx';
import { usageOf } from '../parts/storage.tsx';
import { PagedTable } from '../parts/table.tsx';
import { Heading } from '../parts/text.tsx';

function Administrator({ name, email }: { name?: string; email?: string }) {
  const t = useTranslator();
  return (
    <>
      <Field label={t(ADMIN.itsAdministrator)} name="name" autoComplete="off" defaultValue={name} />
      <Field label={t(ADMIN.theirEmail)} name="email" type="email" autoComplete="off" defaultValue={email} />
    </>
  );
}

function Quota({ id, name, quotaMegabytes }: ListedDepartment) {
  const t = useTranslator();
  return (
    <FormDialog
      opener={t(ADMIN.quota)}
      title={t(ADMIN.quotaFor, { name })}
      action={t(COMMON.save)}
      onSubmit={({ quota }) =>
        call('PATCH', `/v1/departments/${id}`, { quotaMegabytes: quota ? Number(quota) : null })
      }
    >
      <Field
        label={t(ADMIN.megabytes)}
        name="quota"
        type="number"
        min={1}
        required={false}
        placeholder={t(ADMIN.noQuota)}
        defaultValue={quotaMegabytes ?? ''}
        hint={t(ADMIN.quotaHint)}
      />
    </FormDialog>
  );
}

export function Departments() {
  const t = useTranslator();
  const [invitation, setInvitation] = useState<Invitation>();
  const invite = async (path: string, body: object): Promise<void> =>
    setInvitation(await call<Invitation>('POST', path, body));
  return (
    <>
      <Heading title={t(COMMON.departments)}>{t(ADMIN.aboutDepartments)}</Heading>
      <div className="card">
        <Form
          action={t(COMMON.add)}
          isInline
          onSubmit={({ department, ...administrator }) =>
            invite('/v1/departments', { name: department, administrator })
          }
        >
          <Field label={t(ADMIN.newDepartment)} name="department" />
          <Administrator />
        </Form>
      </div>
      <TheirLink invitation={invitation} />
      <PagedTable<ListedDepartment>
        path="/v1/departments"
        what={WHAT.departments}
        columns={{
          [t(COMMON.name)]: ({ name, isInUse }) => (
            <>
              <bdi>{name}</bdi> {!isInUse && <span className="tag flag">{t(ADMIN.invited)}</span>}
            </>
          ),
          [t(ADMIN.administrators)]: ({ administrators }) =>
            administrators.map(({ name, email }) => (
              <div key={email}>
                <bdi>{name}</bdi> <small>{email}</small>
              </div>
            )),
          [t(ADMIN.storage)]: (department) => usageOf(t, department),
          Actions: (department) => (
            <>
              {!department.isInUse && (
                <FormDialog
                  opener={t(ADMIN.newLink)}
                  title={t(ADMIN.newLinkFor, { name: department.name })}
                  action={t(ADMIN.invite)}
                  onSubmit={(fields) => invite(`/v1/departments/${department.id}/invitation`, fields)}
                >
                  <p>{t(ADMIN.linkEnds)}</p>
                  <Administrator {...department.administrators[0]} />
                </FormDialog>
              )}{' '}
              <Quota {...department} />
            </>
          ),
        }}
      />
    </>
  );
}
