import { COUNT, type Message } from '@dittograph/core/messages';
import { useQuery } from '@tanstack/react-query';
import { useTranslator } from '../../language/use-translator.tsx';
import { useGet } from '../api/queries.ts';
import type { AssignmentInFull, Loss, Submission } from '../api/shapes.ts';
import { ASSIGNMENT } from '../messages/assignment.messages.ts';
import { COMMON } from '../messages/common.messages.ts';
import { LOSS } from '../messages/loss.messages.ts';
import { STUDENTS } from '../messages/students.messages.ts';
import { WHAT } from '../messages/what.messages.ts';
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

const OTHER_FILES = {
  template: { heading: STUDENTS.template, what: WHAT.templates },
  source: { heading: STUDENTS.source, what: WHAT.sources },
  roster: { heading: STUDENTS.roster, what: WHAT.rosters },
};

export function AssignmentScreen({ id }: { id: string }) {
  const t = useTranslator();
  const path = `/v1/assignments/${id}`;
  const query = useQuery<AssignmentInFull>({
    queryKey: [path],
    refetchInterval: ({ state }) => state.data !== undefined && (isBusy(state.data.job) ? 500 : 3000),
  });
  return (
    <Loaded query={query} what={WHAT.assignment} isScreen>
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
              {kind === 'past-work' && `${t(COMMON.pastWork)} · `}
              {t(COUNT.students, { count: students })} ·{' '}
              {t(ASSIGNMENT.submissionCount, { count: submissions })} · <bdi>{owner.name}</bdi>
            </Heading>
            <div className="with-aside">
              <div className="stack">
                <Status path={path} assignment={assignment} />
                <Expiring path={path} />
                {questions > 0 && <Questions path={path} version={version} />}
                <Uploader path={path} version={version} isPastWork={kind === 'past-work'} />
                <Uploads path={path} version={version} />
                {Object.entries(OTHER_FILES).map(([use, names]) => (
                  <OtherFiles key={use} path={path} version={version} use={use} {...names} />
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
  const t = useTranslator();
  const { data: loss } = useGet<Loss>(`${path}/expiring`);
  if (!loss?.files) return null;
  return <p className="notice">{t(LOSS.expiring, { loss: describeLoss(t, loss) })}</p>;
}

function OtherFiles({
  path,
  version,
  use,
  heading,
  what,
}: Record<'path' | 'version' | 'use', string> & Record<'heading' | 'what', Message>) {
  const t = useTranslator();
  return (
    <PagedTable<Submission>
      path={`${path}/submissions`}
      filter={{ role: use }}
      version={version}
      what={what}
      size={5}
      columns={{
        [t(heading)]: (file) => <FileName file={file} />,
        [t(STUDENTS.arrived)]: ({ receivedAt }) => <When time={receivedAt} />,
        Actions: (file) => <DeleteFile file={file} />,
      }}
    />
  );
}
