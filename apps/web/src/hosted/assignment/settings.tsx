import { useLocation } from 'wouter';
import { call } from '../api/client.ts';
import type { AssignmentInFull } from '../api/shapes.ts';
import { Confirm } from '../parts/confirm.tsx';
import { Field, Form } from '../parts/form.tsx';
import { SaveFile } from '../parts/save-file.tsx';
import { StaleNotice } from '../parts/stale.tsx';
import { useSeen } from '../parts/use-seen.ts';
import { CoTeachers, useMayManage } from './co-teachers.tsx';

const SETTINGS = {
  compareWithArchive: "Compare with the department's archive",
  addToArchive: 'Add this work to the archive',
  meaning: 'Look for rewrites and translations',
  map: 'Draw a map of the class',
};

const EXPORTS = {
  'report.html': 'Review as one page',
  'documents.csv': 'Documents as CSV',
  'pairs.csv': 'Pairs as CSV',
  'report.json': 'Report as JSON',
};

interface Props {
  path: string;
  assignment: AssignmentInFull;
}

function SettingsForm({ path, assignment }: Props) {
  const editing = useSeen(assignment);
  const { title, kind, settings, version } = editing.seen;
  const keys = kind === 'past-work' ? [] : (Object.keys(SETTINGS) as (keyof typeof SETTINGS)[]);
  const save = (fields: Record<string, string>): Promise<void> =>
    editing.save((version) =>
      call('PATCH', path, {
        version,
        title: fields.title,
        settings: Object.fromEntries(keys.map((key) => [key, key in fields])),
      }),
    );
  return (
    <div className="card stack" onChange={editing.onEdit}>
      <StaleNotice {...editing} />
      <Form action="Save" done="Saved." onSubmit={save} version={version}>
        <Field label="Title" name="title" defaultValue={title} />
        {keys.map((key) => (
          <label key={key} className="toggle">
            <input type="checkbox" name={key} defaultChecked={settings[key]} />
            {SETTINGS[key]}
          </label>
        ))}
      </Form>
    </div>
  );
}

export function Settings({ path, assignment }: Props) {
  const [[, navigate], mayManage] = [useLocation(), useMayManage(assignment)];
  const { title, kind, report } = assignment;
  return (
    <aside className="stack" aria-label="Settings">
      <SettingsForm path={path} assignment={assignment} />
      {kind === 'past-work' && (
        <div className="card">
          <Form
            action="Set the date"
            done="Dated."
            onSubmit={(fields) => call('PATCH', `${path}/submissions`, fields)}
          >
            <Field
              label="Date of this work"
              name="submittedAt"
              type="date"
              hint="For the files that have none yet."
            />
          </Form>
        </div>
      )}
      {report && (
        <section className="card" aria-label="Export">
          <h2>Export, with all verdicts</h2>
          <div className="row">
            {Object.entries(EXPORTS).map(([name, label]) => (
              <SaveFile key={name} path={`${path}/exports/${name}`} name={name} label={label} />
            ))}
          </div>
        </section>
      )}
      <CoTeachers assignment={assignment} />
      {mayManage && (
        <div className="card spread">
          <span className="quiet">This and all its files</span>
          <Confirm
            action="Delete"
            subject={title}
            loss={`${path}/loss`}
            onConfirm={() =>
              call('DELETE', path).then(() => navigate(kind === 'past-work' ? '/archive' : '/'))
            }
          >
            Its report goes too, and its work leaves the archive. This cannot be undone.
          </Confirm>
        </div>
      )}
    </aside>
  );
}
