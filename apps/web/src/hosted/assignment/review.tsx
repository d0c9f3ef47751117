import { References } from '@dittograph/core/review';
import { useQuery } from '@tanstack/react-query';
import { useEffect, useMemo, useState } from 'react';
import { Review } from '../../index.ts';
import { useTranslator } from '../../language/use-translator.tsx';
import { referencesIn } from '../../links/paths.ts';
import { pathOf } from '../../state/use-route.ts';
import { call } from '../api/client.ts';
import { useGet, useMe } from '../api/queries.ts';
import type { AssignmentInFull } from '../api/shapes.ts';
import { Frame } from '../frame.tsx';
import { ASSIGNMENT } from '../messages/assignment.messages.ts';
import { WHAT } from '../messages/what.messages.ts';
import { Fault, Loaded } from '../parts/loaded.tsx';
import { useTitle } from '../parts/text.tsx';
import { type HostedReport, serverStore } from './server-store.ts';

const WATCH_MS = 5000;

export function ReviewScreen({ id }: { id: string }) {
  const path = `/v1/assignments/${id}`;
  // In this order, so that a check which ends in between is announced, and never passes for the one shown.
  const assignment = useGet<AssignmentInFull>(path);
  const report = useQuery<HostedReport>({
    queryKey: [`${path}/report`],
    enabled: assignment.isFetchedAfterMount && assignment.isSuccess,
  });
  if (assignment.data && report.data)
    return <OpenReview path={path} assignment={assignment.data} report={report.data} />;
  return (
    <Frame>
      <Loaded<unknown> query={assignment.isError ? assignment : report} what={WHAT.report} isScreen>
        {() => null}
      </Loaded>
    </Frame>
  );
}

function OpenReview({
  path,
  assignment,
  report,
}: {
  path: string;
  assignment: AssignmentInFull;
  report: HostedReport;
}) {
  const t = useTranslator();
  useTitle(assignment.title);
  // The server records who decided by their email address.
  const { email } = useMe();
  const [unrecorded, setUnrecorded] = useState<Error | null>(null);
  const store = useMemo(() => serverStore(path, report, setUnrecorded), [path, report]);
  useEffect(() => {
    const printing = (): void => store.onExport?.(`print of ${describeView(report, pathOf(location.hash))}`);
    addEventListener('beforeprint', printing);
    return () => removeEventListener('beforeprint', printing);
  }, [store, report]);

  // Its failures are kept from the session's watch, which would replace the review with the sign-in screen.
  const { data: latest } = useQuery({
    queryKey: ['latest', path],
    queryFn: () => call<AssignmentInFull>('GET', path).catch(() => assignment),
    initialData: assignment,
    refetchInterval: WATCH_MS,
  });
  const hasNewer = latest.report?.jobId !== assignment.report?.jobId;
  return (
    <>
      <Fault error={unrecorded} />
      {(hasNewer || !latest.report?.isCurrent) && (
        <p className="notice spread outdated" role="status">
          {hasNewer ? t(ASSIGNMENT.newer) : t(ASSIGNMENT.changedSince)}
          {hasNewer && <a href={location.pathname}>{t(ASSIGNMENT.openNewer)}</a>}
        </p>
      )}
      {latest.questions + latest.stalledUploads > 0 && (
        <p className="notice spread outdated" role="status">
          {[
            latest.questions > 0 && t(ASSIGNMENT.unclearFiles, { count: latest.questions }),
            latest.stalledUploads > 0 && t(ASSIGNMENT.lacksUploads, { count: latest.stalledUploads }),
          ]
            .filter(Boolean)
            .join(' ')}
          <a href={`/assignments/${assignment.id}`}>{t(ASSIGNMENT.dealWithIt)}</a>
        </p>
      )}
      <Review
        report={report}
        store={store}
        reviewer={{ name: email }}
        isHosted
        home={
          // A plain link, so that the browser warns of verdicts that are not saved.
          <a className="back" href={`/assignments/${assignment.id}`} title={t(ASSIGNMENT.back)}>
            ‹ <bdi>{assignment.title}</bdi>
          </a>
        }
      />
    </>
  );
}

/** For the audit log, which knows a document by its submission's id. */
function describeView(report: HostedReport, path: string[]): string {
  const references = new References(report);
  const named = referencesIn(path);
  const submissions = named.flatMap((reference) => report.documents[references.find(reference) ?? -1] ?? []);
  if (submissions.length < named.length) return 'missing';
  return [path[0] || 'overview', ...submissions.map(({ submissionId }) => submissionId)].join(' ');
}
