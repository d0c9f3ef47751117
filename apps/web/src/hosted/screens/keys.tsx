import type { Message } from '@dittograph/core/messages';
import { useState } from 'react';
import { optionsOf, rich, useTranslator } from '../../language/use-translator.tsx';
import { call } from '../api/client.ts';
import type { Key } from '../api/shapes.ts';
import { COMMON } from '../messages/common.messages.ts';
import { PROGRAMS } from '../messages/programs.messages.ts';
import { WHAT } from '../messages/what.messages.ts';
import { Confirm } from '../parts/confirm.tsx';
import { Choice, Field, Form } from '../parts/form.tsx';
import { Empty } from '../parts/loaded.tsx';
import { ShownOnce } from '../parts/shown-once.tsx';
import { PagedTable } from '../parts/table.tsx';
import { Heading, When } from '../parts/text.tsx';

const SCOPES: Record<Key['scope'], Message> = {
  upload: PROGRAMS.onlyUpload,
  read: PROGRAMS.onlyRead,
  full: PROGRAMS.everything,
};
const LIFETIMES = {
  30: PROGRAMS.inMonth,
  90: PROGRAMS.inQuarter,
  365: PROGRAMS.inYear,
  never: PROGRAMS.never,
};

function Expiry({ expiresAt }: Key) {
  const t = useTranslator();
  if (expiresAt === null) return t(PROGRAMS.never);
  return (
    <>
      <When time={expiresAt} />{' '}
      {Date.parse(expiresAt) < Date.now() && <span className="tag flag">{t(PROGRAMS.expired)}</span>}
    </>
  );
}

export function Keys() {
  const t = useTranslator();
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
      <Heading title={t(COMMON.keys)}>
        {rich(t, PROGRAMS.aboutKeys, { link: (text) => <a href="/docs">{text}</a> })}
      </Heading>
      <div className="card">
        <Form action={t(COMMON.create)} isInline onSubmit={create}>
          <Field label={t(PROGRAMS.newKey)} name="name" placeholder="Moodle" />
          <Choice label={t(PROGRAMS.itMay)} name="scope" choices={optionsOf(t, SCOPES)} />
          <Choice
            label={t(PROGRAMS.itExpires)}
            name="days"
            choices={optionsOf(t, LIFETIMES)}
            defaultValue="365"
          />
        </Form>
      </div>
      {made && (
        <ShownOnce key={made.id} label={t(PROGRAMS.theKey)} value={made.key}>
          {rich(t, PROGRAMS.copyKey, { name: made.name })}
        </ShownOnce>
      )}
      <PagedTable<Key>
        path="/v1/keys"
        what={WHAT.keys}
        empty={<Empty title={t(PROGRAMS.noKeys)}>{t(PROGRAMS.needNoKey)}</Empty>}
        columns={{
          [t(COMMON.name)]: ({ name }) => <bdi>{name}</bdi>,
          [t(PROGRAMS.key)]: ({ start }) => <code>{start}…</code>,
          [t(COMMON.owner)]: ({ owner }) => <bdi>{owner}</bdi>,
          [t(PROGRAMS.may)]: ({ scope }) => t(SCOPES[scope]),
          [t(COMMON.created)]: ({ createdAt }) => <When time={createdAt} />,
          [t(PROGRAMS.expires)]: (key) => <Expiry {...key} />,
          Actions: ({ id, name }) => (
            <Confirm action={t(PROGRAMS.revoke)} subject={name} onConfirm={() => revoke(id)}>
              {t(PROGRAMS.revoking)}
            </Confirm>
          ),
        }}
      />
    </>
  );
}
