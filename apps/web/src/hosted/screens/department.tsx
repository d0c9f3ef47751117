import { counted } from '@dittograph/core/review';
import { useState } from 'react';
import { call } from '../api/client.ts';
import { useMe } from '../api/queries.ts';
import type { AuditEntry } from '../api/shapes.ts';
import { Confirm } from '../parts/confirm.tsx';
import { Field, Form } from '../parts/form.tsx';
import { Empty } from '../parts/loaded.tsx';
import { OwnStorage } from '../parts/storage.tsx';
import { PagedTable } from '../parts/table.tsx';
import { Heading, When } from '../parts/text.tsx';

const change = (policy: object): Promise<void> => call('PATCH', '/v1/department', policy);

function Retention() {
  const { retentionDays } = useMe().department;
  const [typed, setTyped] = useState(String(retentionDays ?? ''));
  // Whatever is no number reaches the server as 0, and is refused.
  const days = typed.trim() === '' ? null : Number(typed) || 0;
  const period = days === null ? 'no retention period' : `a retention period of ${counted(days, 'day')}`;
  return (
    <div className="inline">
      <Field
        label="Days to keep submissions"
        inputMode="numeric"
        placeholder="No limit"
        required={false}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      <Confirm action="Set" subject={period} onConfirm={() => change({ retentionDays: days })}>
        {days === null
          ? 'Submissions are kept until someone deletes them.'
          : 'Submissions that arrived longer ago are deleted now, with their verdicts. Others follow as they come of age. This cannot be undone.'}
      </Confirm>
    </div>
  );
}

export function Department() {
  const { name, retentionDays } = useMe().department;
  return (
    <>
      <Heading title="Department">
        Submissions are kept{' '}
        {retentionDays ? `for ${counted(retentionDays, 'day')}` : 'until someone deletes them'}.
      </Heading>
      <div className="halves">
        <div className="card">
          <Form action="Rename" done="Saved." isInline onSubmit={change}>
            <Field label="Name" name="name" defaultValue={name} />
          </Form>
        </div>
        <div className="card">
          <Retention />
        </div>
      </div>
      <OwnStorage />
      <h2>Audit log</h2>
      <PagedTable<AuditEntry>
        path="/v1/audit"
        what="the audit log"
        empty={
          <Empty title="Nothing is recorded yet">
            Who views, exports or deletes something will show here.
          </Empty>
        }
        columns={{
          When: ({ at }) => <When time={at} />,
          Who: ({ who, key }) => (
            <>
              {who} {key && <small>with the key {key}</small>}
            </>
          ),
          Did: ({ action }) => action.replace('-', ' '),
          What: ({ subject }) => (
            <>
              <span className="quiet">{subject.type}</span> <bdi>{subject.label}</bdi>{' '}
              {subject.detail && <small>{subject.detail}</small>}
            </>
          ),
        }}
      />
    </>
  );
}
