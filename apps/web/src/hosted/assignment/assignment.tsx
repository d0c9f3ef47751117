import { counted } from '@dittograph/core/review';
import { useQuery } from '@tanstack/react-query';
import { useGet } from '../api/queries.ts';
import type { AssignmentInFull, Loss, Submission } from '../api/shapes.ts';
import { Loaded } from '../parts/loaded.tsx';
import { describeLoss } from '../parts/loss.tsx';
import { PagedTable } from '../parts/table.tsx';
import { Heading, When } from '../parts/text.tsx';
import { DeleteFile } from './file-actions.tsx';
import { FileName } from './file-name.tsx';
import { Questions } from './questions.tsx';
import { Settings } from './settings.tsx';
import { isBusy, Status } from './status.tsx';
import { Students } from './students.tsx';
import { Uploader } from './uploader.tsx';
import { Uploads } from './uploads.tsx';

const OTHER_FILES = { template: 'Template', source: 'Source', roster: 'Roster' };

export function AssignmentScreen({ id }: { id: string }) {
  const path = `/v1/assignments/${id}`;
  const query = useQuery<AssignmentInFull>({
    queryKey: [path],
    refetchInterval: ({ state }) => state.data !== undefined && (isBusy(state.data.job) ? 500 : 3000),
  });
  return (
    <Loaded query={query} what="the assignment" isScreen>
      {(assignment) => {
        const { title, kind, owner, students, submissions, questions, stalledUploads, job } = assignment;
        // Whatever changes the lists starts a check, or changes one of these counts.
        const version = [
          job?.id,
          job?.state,
          job?.progress?.stage,
          submissions,
          questions,
          stalledUploads,
        ].join();
        return (
          <>
            <Heading title={title}>
              {kind === 'past-work' && 'Past work · '}
              {counted(students, 'student')} · {counted(submissions, 'submission')} · <bdi>{owner.name}</bdi>
            </Heading>
            <div className="with-aside">
              <div className="stack">
                <Status path={path} assignment={assignment} />
                <Expiring path={path} />
                {questions > 0 && <Questions path={path} version={version} />}
                <Uploader path={path} version={version} isPastWork={kind === 'past-work'} />
                <Uploads path={path} version={version} />
                {Object.entries(OTHER_FILES).map(([use, heading]) => (
                  <OtherFiles key={use} path={path} version={version} use={use} heading={heading} />
                ))}
                <Students path={path} version={version} />
              </div>
              <Settings path={path} assignment={assignment} />
            </div>
          </>
        );
      }}
    </Loaded>
  );
}

function Expiring({ path }: { path: string }) {
  const { data: loss } = useGet<Loss>(`${path}/expiring`);
  if (!loss?.files) return null;
  return (
    <p className="notice">
      Within 30 days, the department's retention period deletes {describeLoss(loss)}. Export what you must
      keep.
    </p>
  );
}

const OtherFiles = ({
  path,
  version,
  use,
  heading,
}: Record<'path' | 'version' | 'use' | 'heading', string>) => (
  <PagedTable<Submission>
    path={`${path}/submissions`}
    filter={{ role: use }}
    version={version}
    what={`${use}s`}
    size={5}
    columns={{
      [heading]: (file) => <FileName file={file} />,
      Arrived: ({ receivedAt }) => <When time={receivedAt} />,
      Actions: (file) => <DeleteFile file={file} />,
    }}
  />
);
