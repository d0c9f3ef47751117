import { COUNT, type Translator } from '@dittograph/core/messages';
import { say } from '@dittograph/core/server-codes';
import { Link } from 'wouter';
import { rich, useTranslator } from '../../language/use-translator.tsx';
import { call } from '../api/client.ts';
import { useChange } from '../api/queries.ts';
import type { AssignmentInFull, Job } from '../api/shapes.ts';
import { ASSIGNMENT } from '../messages/assignment.messages.ts';
import { Fault } from '../parts/loaded.tsx';
import { When } from '../parts/text.tsx';

export const isBusy = (job: Job | null): boolean => job?.state === 'queued' || job?.state === 'running';

function headlineOf(t: Translator, { job, report, kind }: AssignmentInFull): string {
  if (job?.state === 'queued') return t(ASSIGNMENT.queued);
  if (job?.state === 'running')
    return job.progress ? t(ASSIGNMENT.atStage, { stage: job.progress.stage }) : t(ASSIGNMENT.checking);
  if (job?.state === 'failed') return t(ASSIGNMENT.failed);
  if (job?.state === 'cancelled') return t(ASSIGNMENT.cancelled);
  if (kind === 'past-work') return t(ASSIGNMENT.archived);
  if (report?.isCurrent === false) return t(ASSIGNMENT.outdated);
  return report ? t(ASSIGNMENT.ready) : t(ASSIGNMENT.nothingToCheck);
}

/** The check that is under way, and the way to the report. */
export function Status({ path, assignment }: { path: string; assignment: AssignmentInFull }) {
  const t = useTranslator();
  const { id, job, report, stalledUploads } = assignment;
  const change = useChange((to: string) => call('POST', to));
  if (!job && !report) return null;
  const [action, to] = isBusy(job)
    ? [t(ASSIGNMENT.cancelCheck), `/v1/jobs/${job?.id}/cancel`]
    : [t(ASSIGNMENT.checkAgain), `${path}/checks`];
  return (
    <section className="card" aria-label={t(ASSIGNMENT.check)}>
      <div className="spread">
        <div role="status">
          <h2>{headlineOf(t, assignment)}</h2>
          {report && (
            <small>
              {rich(t, ASSIGNMENT.checkedAt, { time: <When time={report.checkedAt} /> })}
              {!report.isCurrent && ` ${t(ASSIGNMENT.lacksChanges)}`}
              {report.model === null && ` ${t(ASSIGNMENT.noMeaning)}`}
              {report.withoutVectors > 0 &&
                ` ${t(ASSIGNMENT.byWordingOnly, { documents: t(COUNT.archivedDocuments, { count: report.withoutVectors }) })}`}
            </small>
          )}
        </div>
        <div className="row">
          <button type="button" disabled={change.isPending} onClick={() => change.mutate(to)}>
            {action}
          </button>
          {report && (
            <Link className="primary" href={`/assignments/${id}/review`}>
              {t(ASSIGNMENT.openReview)}
            </Link>
          )}
        </div>
      </div>
      {stalledUploads > 0 && <p className="alert">{t(ASSIGNMENT.stalled, { count: stalledUploads })}</p>}
      {isBusy(job) && (
        <progress
          aria-label={t(ASSIGNMENT.progress)}
          value={job?.progress?.done || undefined}
          max={job?.progress?.total}
        />
      )}
      {job?.state === 'failed' && <p className="alert">{say(t, job.coded, job.error ?? '')}</p>}
      <Fault error={change.error} />
    </section>
  );
}
