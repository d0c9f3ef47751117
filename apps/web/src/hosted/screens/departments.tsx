import { useState } from 'react';
import { call } from '../api/client.ts';
import type { Invitation, ListedDepartment } from '../api/shapes.ts';
import { Field, Form } from '../parts/form.tsx';
import { FormDialog } from '../parts/form-dialog.tsx';
import { TheirLink } from '../parts/invitation.tsx';
import { usageOf } from '../parts/storage.tsx';
import { PagedTable } from '../parts/table.tsx';
import { Heading } from '../parts/text.tsx';

const Administrator = ({ name, email }: { name?: string; email?: string }) => (
  <>
    <Field label="Its administrator" name="name" autoComplete="off" defaultValue={name} />
    <Field label="Their email" name="email" type="email" autoComplete="off" defaultValue={email} />
  </>
);

const Quota = ({ id, name, quotaMegabytes }: ListedDepartment) => (
  <FormDialog
    opener="Quota"
    title={`Quota for ${name}`}
    action="Save"
    onSubmit={({ quota }) =>
      call('PATCH', `/v1/departments/${id}`, { quotaMegabytes: quota ? Number(quota) : null })
    }
  >
    <Field
      label="Megabytes"
      name="quota"
      type="number"
      min={1}
      required={false}
      placeholder="No quota"
      defaultValue={quotaMegabytes ?? ''}
      hint="Past it, uploads are refused. Nothing is deleted."
    />
  </FormDialog>
);

export function Departments() {
  const [invitation, setInvitation] = useState<Invitation>();
  const invite = async (path: string, body: object): Promise<void> =>
    setInvitation(await call<Invitation>('POST', path, body));
  return (
    <>
      <Heading title="All departments">
        They share this server and nothing else. You do not see another department's work.
      </Heading>
      <div className="card">
        <Form
          action="Add"
          isInline
          onSubmit={({ department, ...administrator }) =>
            invite('/v1/departments', { name: department, administrator })
          }
        >
          <Field label="New department" name="department" />
          <Administrator />
        </Form>
      </div>
      <TheirLink invitation={invitation} />
      <PagedTable<ListedDepartment>
        path="/v1/departments"
        what="departments"
        columns={{
          Name: ({ name, isInUse }) => (
            <>
              <bdi>{name}</bdi> {!isInUse && <span className="tag flag">Invited</span>}
            </>
          ),
          Administrators: ({ administrators }) =>
            administrators.map(({ name, email }) => (
              <div key={email}>
                <bdi>{name}</bdi> <small>{email}</small>
              </div>
            )),
          Storage: usageOf,
          Actions: (department) => (
            <>
              {!department.isInUse && (
                <FormDialog
                  opener="New link"
                  title={`New link for ${department.name}`}
                  action="Invite"
                  onSubmit={(fields) => invite(`/v1/departments/${department.id}/invitation`, fields)}
                >
                  <p>The earlier link stops working.</p>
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
