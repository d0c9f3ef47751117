import { counted, number } from '@dittograph/core/review';
import { useState } from 'react';
import { call } from '../api/client.ts';
import { useMe } from '../api/queries.ts';
import type { Department as Policy } from '../api/shapes.ts';
import { Confirm } from '../parts/confirm.tsx';
import { Field, Form } from '../parts/form.tsx';
import { StaleNotice } from '../parts/stale.tsx';
import { OwnStorage } from '../parts/storage.tsx';
import { Heading } from '../parts/text.tsx';
import { useSeen } from '../parts/use-seen.ts';
import { AuditLog } from './audit-log.tsx';

const MOST_DAYS = 36_500;

function Retention({ seen, onChange }: { seen: Policy; onChange(policy: object): Promise<void> }) {
  const [typed, setTyped] = useState(String(seen.retentionDays ?? ''));
  // Any other unit is refused: "3 years" must never delete all but three days' work.
  const days = typed.trim() === '' ? null : Number(/^\s*(\d+)\s*(days?)?\s*$/i.exec(typed)?.[1]);
  const isValid = days === null || (days >= 1 && days <= MOST_DAYS);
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
      {!isValid && <p role="alert">Give a number of days from 1 to {number(MOST_DAYS)}.</p>}
      {isValid && (
        <Confirm
          action="Set"
          subject={`${period} for ${seen.name}`}
          loss={days === null ? undefined : `/v1/department/loss?retentionDays=${days}`}
          onConfirm={() => onChange({ retentionDays: days })}
        >
          {days === null
            ? 'Submissions are kept until someone deletes them.'
            : 'Submissions that arrived longer ago are deleted now, with their verdicts. Others follow as they come of age. This cannot be undone.'}
        </Confirm>
      )}
    </div>
  );
}

export function Department() {
  const { department } = useMe();
  const editing = useSeen(department);
  const { seen } = editing;
  const change = (policy: object): Promise<void> =>
    editing.save((version) => call('PATCH', '/v1/department', { ...policy, version }));
  return (
    <>
      <Heading title="Department">
        Submissions are kept{' '}
        {department.retentionDays
          ? `for ${counted(department.retentionDays, 'day')}`
          : 'until someone deletes them'}
        .
      </Heading>
      <StaleNotice {...editing} />
      <div className="halves" onChange={editing.onEdit}>
        <div className="card">
          <Form action="Rename" done="Saved." isInline onSubmit={change} version={seen.version}>
            <Field label="Name" name="name" defaultValue={seen.name} />
          </Form>
        </div>
        <div className="card">
          <Retention key={seen.version} seen={seen} onChange={change} />
        </div>
      </div>
      <OwnStorage />
      <AuditLog />
    </>
  );
}
