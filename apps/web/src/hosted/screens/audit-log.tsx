import { number } from '@dittograph/core/review';
import { useState } from 'react';
import { Link } from 'wouter';
import { withFilter } from '../api/client.ts';
import { useGet } from '../api/queries.ts';
import type { Assignment, AuditEntry } from '../api/shapes.ts';
import { Choice, Field } from '../parts/form.tsx';
import { Empty } from '../parts/loaded.tsx';
import { SaveFile } from '../parts/save-file.tsx';
import { PagedTable } from '../parts/table.tsx';
import { When } from '../parts/text.tsx';

const ACTIONS: Record<AuditEntry['action'], string> = {
  viewed: 'viewed',
  exported: 'exported',
  uploaded: 'uploaded',
  replaced: 'replaced',
  assigned: 'assigned',
  decided: 'decided on',
  deleted: 'deleted',
  created: 'created',
  changed: 'changed',
  'reset-access': 'reset access for',
};

const ESSAYS_SHOWN = 3;

function Essays({ essays, essayCount }: AuditEntry) {
  const more = essayCount - ESSAYS_SHOWN;
  return (
    <>
      {essays.slice(0, ESSAYS_SHOWN).map(({ submissionId, reference, author, name, isDeleted }) => {
        const label = (
          <bdi>
            {[author, name?.replace(/^.*\//s, '')].filter(Boolean).join(': ') || `Essay ${reference}`}
          </bdi>
        );
        return (
          <div key={submissionId} title={`Essay ${reference}`}>
            {isDeleted ? label : <Link href={`/essays/${submissionId}`}>{label}</Link>}
          </div>
        );
      })}
      {more > 0 && <small>and {number(more)} more</small>}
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
      <h2>Audit log</h2>
      <search className="card inline" aria-label="Filters of the audit log">
        <Field label="Student or essay" type="search" {...bound('essay')} />
        <Field label="Who" type="search" {...bound('who')} />
        <Choice label="Did" choices={{ '': 'anything', ...ACTIONS }} {...bound('action')} />
        <Choice
          label="In"
          choices={{
            '': 'any assignment',
            ...Object.fromEntries(assignments.map(({ id, title }) => [id, title])),
          }}
          {...bound('assignment')}
        />
        <Field label="From" type="date" {...bound('from')} />
        <Field label="To" type="date" {...bound('to')} />
        <SaveFile path={withFilter('/v1/audit.csv', filter)} name="audit.csv" label="Export as CSV" />
      </search>
      <PagedTable<AuditEntry>
        path="/v1/audit"
        filter={filter}
        what="the audit log"
        empty={
          <Empty title="No entry is found">Who views, judges, exports or deletes something shows here.</Empty>
        }
        columns={{
          When: ({ at }) => <When time={at} />,
          Who: ({ who, key }) => (
            <>
              {who} {key && <small>with the key {key}</small>}
            </>
          ),
          Did: ({ action, subject, assignment, essayCount }) => (
            <>
              {ACTIONS[action]} <span className="quiet">{subject.type}</span>{' '}
              {!assignment && essayCount === 0 && <bdi>{subject.label}</bdi>}{' '}
              {subject.detail && <small>{subject.detail}</small>}
            </>
          ),
          'Whose essay': (entry) => <Essays {...entry} />,
          Assignment: ({ assignment }) => assignment && <bdi>{assignment.title}</bdi>,
        }}
      />
    </>
  );
}
