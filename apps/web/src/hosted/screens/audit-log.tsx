import type { Message } from '@dittograph/core/messages';
import { say } from '@dittograph/core/server-codes';
import { useState } from 'react';
import { Link } from 'wouter';
import { optionsOf, useTranslator } from '../../language/use-translator.tsx';
import { withFilter } from '../api/client.ts';
import { useGet } from '../api/queries.ts';
import type { Assignment, AuditEntry } from '../api/shapes.ts';
import { AUDIT } from '../messages/audit.messages.ts';
import { COMMON } from '../messages/common.messages.ts';
import { WHAT } from '../messages/what.messages.ts';
import { Choice, Field } from '../parts/form.tsx';
import { Empty } from '../parts/loaded.tsx';
import { SaveFile } from '../parts/save-file.tsx';
import { PagedTable } from '../parts/table.tsx';
import { doerOf, When } from '../parts/text.tsx';

const ACTIONS: Record<AuditEntry['action'], Message> = {
  viewed: AUDIT.viewed,
  exported: AUDIT.exported,
  uploaded: AUDIT.uploaded,
  replaced: AUDIT.replaced,
  assigned: AUDIT.assigned,
  decided: AUDIT.decided,
  deleted: AUDIT.deleted,
  created: AUDIT.created,
  changed: AUDIT.changed,
  'reset-access': AUDIT.reset,
};

const ESSAYS_SHOWN = 3;

function Essays({ essays, essayCount }: AuditEntry) {
  const t = useTranslator();
  const more = essayCount - ESSAYS_SHOWN;
  return (
    <>
      {essays.slice(0, ESSAYS_SHOWN).map(({ submissionId, reference, author, name, isDeleted }) => {
        const label = (
          <bdi>
            {[author, name?.replace(/^.*\//s, '')].filter(Boolean).join(': ') ||
              t(COMMON.essayCalled, { reference })}
          </bdi>
        );
        return (
          <div key={submissionId} title={t(COMMON.essayCalled, { reference })}>
            {isDeleted ? label : <Link href={`/essays/${submissionId}`}>{label}</Link>}
          </div>
        );
      })}
      {more > 0 && <small>{t(AUDIT.more, { count: more })}</small>}
    </>
  );
}

/** Midnight in the reader's own zone. */
function startOf(day: string, laterDays = 0): string {
  const time = new Date(`${day}T00:00`);
  time.setDate(time.getDate() + laterDays);
  return time.toJSON() ?? '';
}

export function AuditLog() {
  const t = useTranslator();
  const [typed, setTyped] = useState({ essay: '', who: '', action: '', assignment: '', from: '', to: '' });
  const filter = { ...typed, from: startOf(typed.from), to: startOf(typed.to, 1) };
  const assignments = useGet<{ items: Assignment[] }>('/v1/assignments?limit=200').data?.items ?? [];
  const bound = (key: keyof typeof typed) => ({
    required: false,
    value: typed[key],
    onChange: ({ target }: { target: { value: string } }) => setTyped({ ...typed, [key]: target.value }),
  });
  return (
    <>
      <h2>{t(AUDIT.title)}</h2>
      <search className="card inline" aria-label={t(AUDIT.filters)}>
        <Field label={t(AUDIT.essay)} type="search" {...bound('essay')} />
        <Field label={t(AUDIT.who)} type="search" {...bound('who')} />
        <Choice
          label={t(AUDIT.did)}
          choices={{ '': t(AUDIT.anything), ...optionsOf(t, ACTIONS) }}
          {...bound('action')}
        />
        <Choice
          label={t(AUDIT.in)}
          choices={{
            '': t(AUDIT.anyAssignment),
            ...Object.fromEntries(assignments.map(({ id, title }) => [id, title])),
          }}
          {...bound('assignment')}
        />
        <Field label={t(AUDIT.from)} type="date" {...bound('from')} />
        <Field label={t(AUDIT.to)} type="date" {...bound('to')} />
        <SaveFile path={withFilter('/v1/audit.csv', filter)} name="audit.csv" label={t(AUDIT.export)} />
      </search>
      <PagedTable<AuditEntry>
        path="/v1/audit"
        filter={filter}
        what={WHAT.auditLog}
        empty={<Empty title={t(AUDIT.none)}>{t(AUDIT.about)}</Empty>}
        columns={{
          [t(AUDIT.when)]: ({ at }) => <When time={at} />,
          [t(AUDIT.who)]: ({ who, key }) => (
            <>
              <bdi>{doerOf(t, who)}</bdi> {key && <small>{t(AUDIT.withKey, { key })}</small>}
            </>
          ),
          [t(AUDIT.did)]: ({ action, subject, assignment, essayCount }) => (
            <>
              {t(ACTIONS[action])}{' '}
              <span className="quiet">
                {t(AUDIT.subject, { type: subject.type.replace('audit log', 'log') })}
              </span>{' '}
              {!assignment && essayCount === 0 && <bdi>{subject.label}</bdi>}{' '}
              {subject.detail && (
                <small>
                  <bdi>{say(t, subject.coded, subject.detail)}</bdi>
                </small>
              )}
            </>
          ),
          [t(AUDIT.whoseEssay)]: (entry) => <Essays {...entry} />,
          [t(COMMON.assignment)]: ({ assignment }) => assignment && <bdi>{assignment.title}</bdi>,
        }}
      />
    </>
  );
}
