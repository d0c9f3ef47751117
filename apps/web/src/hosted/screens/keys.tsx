import { useState } from 'react';
import { call } from '../api/client.ts';
import type { Key } from '../api/shapes.ts';
import { Confirm } from '../parts/confirm.tsx';
import { Field, Form } from '../parts/form.tsx';
import { Empty } from '../parts/loaded.tsx';
import { ShownOnce } from '../parts/shown-once.tsx';
import { PagedTable } from '../parts/table.tsx';
import { Heading, When } from '../parts/text.tsx';

export function Keys() {
  const [made, setMade] = useState<Key & { key: string }>();
  async function revoke(id: string): Promise<void> {
    await call('DELETE', `/v1/keys/${id}`);
    if (id === made?.id) setMade(undefined);
  }
  return (
    <>
      <Heading title="API keys">
        A key lets a course system or a script use <a href="/docs">the API</a>. It sees all that its owner
        sees.
      </Heading>
      <div className="card">
        <Form
          action="Create"
          isInline
          onSubmit={async (fields) => setMade(await call<typeof made>('POST', '/v1/keys', fields))}
        >
          <Field label="New key" name="name" placeholder="Moodle" />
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
          Created: ({ createdAt }) => <When time={createdAt} />,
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
