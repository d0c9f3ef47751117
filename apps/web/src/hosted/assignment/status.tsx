import { counted } from '@dittograph/core/review';
import { Link } from 'wouter';
import { call } from '../api/client.ts';
import { useChange } from '../api/queries.ts';
import type { AssignmentInFull, Job } from '../api/shapes.ts';
import { Fault } from '../parts/loaded.tsx';
import { When } from '../parts/text.tsx';

export const isBusy = (job: Job | null): boolean => job?.state === 'queued' || job?.state === 'running';

function headlineOf({ job, report, kind }: AssignmentInFull): string {
  if (job?.state === 'queued') return 'Waiting for a worker…';
  if (job?.state === 'running') return job.progress ? `Checking: ${job.progress.stage}…` : 'Checking…';
  if (job?.state === 'failed') return 'The check failed';
  if (job?.state === 'cancelled') return 'The check was cancelled';
  if (kind === 'past-work') return 'The archive is up to date';
  if (report?.isCurrent === false) return 'The report is out of date';
  return report ? 'The report is ready' : 'There is nothing to check yet';
}

/** The check that is under way, and the way to the report. */
export function Status({ path, assignment }: { path: string; assignment: AssignmentInFull }) {
  const { id, job, report, stalledUploads } = assignment;
  const change = useChange((to: string) => call('POST', to));
  if (!job && !report) return null;
  const [action, to] = isBusy(job)
    ? ['Cancel the check', `/v1/jobs/${job?.id}/cancel`]
    : ['Check again', `${path}/checks`];
  return (
    <section className="card" aria-label="Check">
      <div className="spread">
        <div role="status">
          <h2>{headlineOf(assignment)}</h2>
          {report && (
            <small>
              Checked <When time={report.checkedAt} />.
              {!report.isCurrent && ' That report does not have the latest changes.'}
              {report.model === null && ' Meaning was not compared.'}
              {report.withoutVectors > 0 &&
                ` ${counted(report.withoutVectors, 'archived document')} could be compared by wording only.`}
            </small>
          )}
        </div>
        <div className="row">
          <button type="button" disabled={change.isPending} onClick={() => change.mutate(to)}>
            {action}
          </button>
          {report && (
            <Link className="primary" href={`/assignments/${id}/review`}>
              Open the review
            </Link>
          )}
        </div>
      </div>
      {stalledUploads > 0 && (
        <p className="alert">
          {counted(stalledUploads, 'upload')} below failed or was cancelled, and is in no report. Read it
          after all, or discard it.
        </p>
      )}
      {isBusy(job) && (
        <progress
          aria-label="Progress of the check"
          value={job?.progress?.done || undefined}
          max={job?.progress?.total}
        />
      )}
      {job?.state === 'failed' && <p className="alert">{job.error}</p>}
      <Fault error={change.error} />
    </section>
  );
}
