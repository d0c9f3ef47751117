import { counted } from '@dittograph/core/review';
import { useQuery } from '@tanstack/react-query';
import { useLocation } from 'wouter';
import { call } from '../api/client.ts';
import type { AssignmentInFull, Submission } from '../api/shapes.ts';
import { Confirm } from '../parts/confirm.tsx';
import { Field, Form } from '../parts/form.tsx';
import { Empty, Loaded } from '../parts/loaded.tsx';
import { PagedTable } from '../parts/table.tsx';
import { Heading, When } from '../parts/text.tsx';
import { CoTeachers, useMayManage } from './co-teachers.tsx';
import { FileName } from './file-name.tsx';
import { isBusy, Status } from './status.tsx';
import { Uploader } from './uploader.tsx';

const SETTINGS = {
  compareWithArchive: "Compare with the department's archive",
  addToArchive: 'Add this work to the archive',
  meaning: 'Look for rewrites and translations',
  map: 'Draw a map of the class',
};

export function AssignmentScreen({ id }: { id: string }) {
  const path = `/v1/assignments/${id}`;
  const query = useQuery<AssignmentInFull>({
    queryKey: [path],
    refetchInterval: ({ state }) => state.data !== undefined && (isBusy(state.data.job) ? 500 : 10_000),
  });
  return (
    <Loaded query={query} what="the assignment" isScreen>
      {(assignment) => {
        const { title, kind, owner, submissions, job } = assignment;
        // Files change only while a check runs.
        const version = `${job?.id} ${job?.state} ${job?.progress?.stage}`;
        return (
          <>
            <Heading title={title}>
              {kind === 'past-work' && 'Past work · '}
              {counted(submissions, 'submission')} · <bdi>{owner.name}</bdi>
            </Heading>
            <div className="with-aside">
              <div className="stack">
                <Status path={path} assignment={assignment} />
                <Uploader path={path} version={version} isPastWork={kind === 'past-work'} />
                <Files path={path} version={version} />
              </div>
              <Settings path={path} assignment={assignment} />
            </div>
          </>
        );
      }}
    </Loaded>
  );
}

const Files = ({ path, version }: { path: string; version: string }) => (
  <PagedTable<Submission>
    path={`${path}/submissions`}
    version={version}
    what="files"
    empty={<Empty title="No files yet">Each file is listed here once it has been read.</Empty>}
    columns={{
      File: (file) => <FileName file={file} />,
      Arrived: ({ submittedAt, receivedAt }) => (
        <>
          <When time={receivedAt} />
          {submittedAt && submittedAt !== receivedAt && (
            <small>
              handed in <When time={submittedAt} />
            </small>
          )}
        </>
      ),
      Actions: ({ id, name, author }) => (
        <Confirm
          action="Delete"
          subject={[author, name.replace(/^.*\//s, '')].filter(Boolean).join(': ')}
          onConfirm={() => call('DELETE', `/v1/submissions/${id}`)}
        >
          Its text goes from the archive and from every report, and its verdicts go with it. This cannot be
          undone.
        </Confirm>
      ),
    }}
  />
);

function Settings({ path, assignment }: { path: string; assignment: AssignmentInFull }) {
  const { title, kind, settings } = assignment;
  const mayManage = useMayManage(assignment);
  const [, navigate] = useLocation();
  const keys = kind === 'past-work' ? [] : (Object.keys(SETTINGS) as (keyof typeof SETTINGS)[]);
  const save = (fields: Record<string, string>): Promise<void> =>
    call('PATCH', path, {
      title: fields.title,
      settings: Object.fromEntries(keys.map((key) => [key, key in fields])),
    });
  return (
    <aside className="stack" aria-label="Settings">
      <div className="card">
        <Form action="Save" done="Saved." onSubmit={save}>
          <Field label="Title" name="title" defaultValue={title} />
          {keys.map((key) => (
            <label key={key} className="toggle">
              <input type="checkbox" name={key} defaultChecked={settings[key]} />
              {SETTINGS[key]}
            </label>
          ))}
        </Form>
      </div>
      <CoTeachers assignment={assignment} />
      {mayManage && (
        <div className="card spread">
          <span className="quiet">This and all its files</span>
          <Confirm
            action="Delete"
            subject={title}
            onConfirm={() =>
              call('DELETE', path).then(() => navigate(kind === 'past-work' ? '/archive' : '/'))
            }
          >
            Its files, its report and its verdicts are deleted, from the archive too. This cannot be undone.
          </Confirm>
        </div>
      )}
    </aside>
  );
}
