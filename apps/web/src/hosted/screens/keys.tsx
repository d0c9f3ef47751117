import { useState } from 'react';
import { call } from '../api/client.ts';
import type { Key } from '../api/shapes.ts';
import { Confirm } from '../parts/confirm.tsx';
import { Choice, Field, Form } from '../parts/form.tsx';
import { Empty } from '../parts/loaded.tsx';
import { ShownOnce } from '../parts/shown-once.tsx';
import { PagedTable } from '../parts/table.tsx';
import { Heading, When } from '../parts/text.tsx';

const SCOPES: Record<Key['scope'], string> = {
  upload: 'Only hand in work',
  read: 'Only read',
  full: 'Do all that its owner may',
};
const LIFETIMES = { 30: 'In 30 days', 90: 'In 90 days', 365: 'In a year', never: 'Never' };

function Expiry({ expiresAt }: Key) {
  if (expiresAt === null) return 'Never';
  return (
    <>
      <When time={expiresAt} />{' '}
      {Date.parse(expiresAt) < Date.now() && <span className="tag flag">Expired</span>}
    </>
  );
}

export function Keys() {
  const [made, setMade] = useState<Key & { key: string }>();
  async function create({ days, ...fields }: Record<string, string>): Promise<void> {
    const expiresInDays = days === 'never' ? null : Number(days);
    setMade(await call<typeof made>('POST', '/v1/keys', { ...fields, expiresInDays }));
  }
  async function revoke(id: string): Promise<void> {
    await call('DELETE', `/v1/keys/${id}`);
    if (id === made?.id) setMade(undefined);
  }
  return (
    <>
      <Heading title="API keys">
        A key lets a course system or a script use <a href="/docs">the API</a>. It acts as its owner, within
        its scope.
      </Heading>
      <div className="card">
        <Form action="Create" isInline onSubmit={create}>
          <Field label="New key" name="name" placeholder="Moodle" />
          <Choice label="It may" name="scope" choices={SCOPES} />
          <Choice label="It expires" name="days" choices={LIFETIMES} defaultValue="365" />
        </Form>
      </div>
      {made && (
        <ShownOnce key={made.id} label="The key" value={made.key}>
          Copy the key <b>{made.name}</b> now. It cannot be shown again.
        </ShownOnce>
      )}
      <PagedTable<Key>
        path="/v1/keys"
        what="keys"
        empty={<Empty title="No keys">You need none to work in the browser.</Empty>}
        columns={{
          Name: ({ name }) => <bdi>{name}</bdi>,
          Key: ({ start }) => <code>{start}…</code>,
          Owner: ({ owner }) => <bdi>{owner}</bdi>,
          May: ({ scope }) => SCOPES[scope],
          Created: ({ createdAt }) => <When time={createdAt} />,
          Expires: (key) => <Expiry {...key} />,
          Actions: ({ id, name }) => (
            <Confirm action="Revoke" subject={name} onConfirm={() => revoke(id)}>
              Whatever uses this key stops working at once.
            </Confirm>
          ),
        }}
      />
    </>
  );
}
