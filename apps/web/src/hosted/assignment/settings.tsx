import { useLocation } from 'wouter';
import { useTranslator } from '../../language/use-translator.tsx';
import { call } from '../api/client.ts';
import type { AssignmentInFull } from '../api/shapes.ts';
import { ASSIGNMENT } from '../messages/assignment.messages.ts';
import { COMMON } from '../messages/common.messages.ts';
import { Confirm } from '../parts/confirm.tsx';
import { Field, Form } from '../parts/form.tsx';
import { SaveFile } from '../parts/save-file.tsx';
import { StaleNotice } from '../parts/stale.tsx';
import { useSeen } from '../parts/use-seen.ts';
import { CoTeachers, useMayManage } from './co-teachers.tsx';

const SETTINGS = {
  compareWithArchive: ASSIGNMENT.compareWithArchive,
  addToArchive: ASSIGNMENT.addToArchive,
  meaning: ASSIGNMENT.meaning,
  map: ASSIGNMENT.map,
};

const EXPORTS = {
  'report.html': ASSIGNMENT.asPage,
  'documents.csv': ASSIGNMENT.documentsCsv,
  'pairs.csv': ASSIGNMENT.pairsCsv,
  'report.json': ASSIGNMENT.asJson,
};

interface Props {
  path: string;
  assignment: AssignmentInFull;
}

function SettingsForm({ path, assignment }: Props) {
  const t = useTranslator();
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
      <Form action={t(COMMON.save)} done={t(COMMON.saved)} onSubmit={save} version={version}>
        <Field label={t(COMMON.title)} name="title" defaultValue={title} />
        {keys.map((key) => (
          <label key={key} className="toggle">
            <input type="checkbox" name={key} defaultChecked={settings[key]} />
            {t(SETTINGS[key])}
          </label>
        ))}
      </Form>
    </div>
  );
}

export function Settings({ path, assignment }: Props) {
  const t = useTranslator();
  const [[, navigate], mayManage] = [useLocation(), useMayManage(assignment)];
  const { title, kind, report } = assignment;
  return (
    <aside className="stack" aria-label={t(ASSIGNMENT.settings)}>
      <SettingsForm path={path} assignment={assignment} />
      {kind === 'past-work' && (
        <div className="card">
          <Form
            action={t(ASSIGNMENT.setDate)}
            done={t(ASSIGNMENT.dated)}
            onSubmit={(fields) => call('PATCH', `${path}/submissions`, fields)}
          >
            <Field
              label={t(ASSIGNMENT.dateOfWork)}
              name="submittedAt"
              type="date"
              hint={t(ASSIGNMENT.forUndated)}
            />
          </Form>
        </div>
      )}
      {report && (
        <section className="card" aria-label={t(ASSIGNMENT.export)}>
          <h2>{t(ASSIGNMENT.exportAll)}</h2>
          <div className="row">
            {Object.entries(EXPORTS).map(([name, label]) => (
              <SaveFile key={name} path={`${path}/exports/${name}`} name={name} label={t(label)} />
            ))}
          </div>
        </section>
      )}
      <CoTeachers assignment={assignment} />
      {mayManage && (
        <div className="card spread">
          <span className="quiet">{t(ASSIGNMENT.everything)}</span>
          <Confirm
            action={t(COMMON.delete)}
            subject={title}
            loss={`${path}/loss`}
            onConfirm={() =>
              call('DELETE', path).then(() => navigate(kind === 'past-work' ? '/archive' : '/'))
            }
          >
            {t(ASSIGNMENT.deletion)}
          </Confirm>
        </div>
      )}
    </aside>
  );
}
