import { useState } from 'react';
import { useTranslator } from '../../language/use-translator.tsx';
import { call } from '../api/client.ts';
import { useMe } from '../api/queries.ts';
import type { Department as Policy } from '../api/shapes.ts';
import { ADMIN } from '../messages/administration.messages.ts';
import { COMMON } from '../messages/common.messages.ts';
import { Confirm } from '../parts/confirm.tsx';
import { Field, Form } from '../parts/form.tsx';
import { StaleNotice } from '../parts/stale.tsx';
import { OwnStorage } from '../parts/storage.tsx';
import { Heading } from '../parts/text.tsx';
import { useSeen } from '../parts/use-seen.ts';
import { AuditLog } from './audit-log.tsx';

const MOST_DAYS = 36_500;
const DAYS = /^\s*(\d+)\s*(days?|ngày|يوم|يومًا|يوما|أيام)?\s*$/i;

/** An Arabic keyboard may type digits of its own. */
const inLatinDigits = (text: string): string =>
  text.replace(/[٠-٩]/g, (digit) => String(digit.charCodeAt(0) - '٠'.charCodeAt(0)));

function Retention({ seen, onChange }: { seen: Policy; onChange(policy: object): Promise<void> }) {
  const t = useTranslator();
  const [typed, setTyped] = useState(String(seen.retentionDays ?? ''));
  // Any other unit is refused: "3 years" must never delete all but three days' work.
  const days = typed.trim() === '' ? null : Number(DAYS.exec(inLatinDigits(typed))?.[1]);
  const isValid = days === null || (days >= 1 && days <= MOST_DAYS);
  const period =
    days === null ? t(ADMIN.noPeriod, { name: seen.name }) : t(ADMIN.period, { days, name: seen.name });
  return (
    <div className="inline">
      <Field
        label={t(ADMIN.days)}
        inputMode="numeric"
        placeholder={t(ADMIN.noLimit)}
        required={false}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      {!isValid && <p role="alert">{t(ADMIN.giveDays, { most: MOST_DAYS })}</p>}
      {isValid && (
        <Confirm
          action={t(ADMIN.set)}
          subject={period}
          loss={days === null ? undefined : `/v1/department/loss?retentionDays=${days}`}
          onConfirm={() => onChange({ retentionDays: days })}
        >
          {days === null ? t(ADMIN.keptForever) : t(ADMIN.shortening)}
        </Confirm>
      )}
    </div>
  );
}

export function Department() {
  const t = useTranslator();
  const { department } = useMe();
  const editing = useSeen(department);
  const { seen } = editing;
  const change = (policy: object): Promise<void> =>
    editing.save((version) => call('PATCH', '/v1/department', { ...policy, version }));
  return (
    <>
      <Heading title={t(COMMON.department)}>
        {department.retentionDays
          ? t(ADMIN.keptFor, { days: department.retentionDays })
          : t(ADMIN.keptForever)}
      </Heading>
      <StaleNotice {...editing} />
      <div className="halves" onChange={editing.onEdit}>
        <div className="card">
          <Form
            action={t(ADMIN.rename)}
            done={t(COMMON.saved)}
            isInline
            onSubmit={change}
            version={seen.version}
          >
            <Field label={t(COMMON.name)} name="name" defaultValue={seen.name} />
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
