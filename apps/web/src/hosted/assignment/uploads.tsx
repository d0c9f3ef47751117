import { number } from '@dittograph/core/review';
import { call } from '../api/client.ts';
import { useChange } from '../api/queries.ts';
import type { ListedUpload } from '../api/shapes.ts';
import { Confirm } from '../parts/confirm.tsx';
import { Fault } from '../parts/loaded.tsx';
import { PagedTable } from '../parts/table.tsx';
import { When } from '../parts/text.tsx';

export const STATUSES = {
  added: 'added',
  replaced: 'replaced',
  unchanged: 'unchanged',
  skipped: 'not checked',
};

export const describeCounts = (countOf: (status: keyof typeof STATUSES) => number | undefined): string =>
  Object.entries(STATUSES)
    .flatMap(([status, words]) => {
      const count = countOf(status as keyof typeof STATUSES);
      return count ? `${number(count)} ${words}` : [];
    })
    .join(', ') || 'Deleted since';

export function UploadState({ state, error }: Pick<ListedUpload, 'state' | 'error'>) {
  if (state === 'waiting') return <span className="quiet">Stored, and waiting to be read…</span>;
  return (
    <div>
      <span className="tag confirmed">{state === 'failed' ? 'Failed' : 'Cancelled'}</span>
      <small>{error} Nothing of it is in the report.</small>
    </div>
  );
}

function Actions({ upload: { id, name, state, canRetry } }: { upload: ListedUpload }) {
  const path = `/v1/uploads/${id}`;
  const retry = useChange(() => call('POST', `${path}/retry`));
  return (
    <div className="row actions">
      {canRetry && (
        <button
          type="button"
          aria-label={`Read ${name} after all`}
          disabled={retry.isPending}
          onClick={() => retry.mutate(undefined)}
        >
          Read it
        </button>
      )}
      <Confirm
        action={state === 'read' ? 'Undo' : 'Discard'}
        subject={name}
        loss={`${path}/loss`}
        onConfirm={() => call('DELETE', path)}
      >
        It will be as if this upload had never come. Any version that it replaced is the present one again.
      </Confirm>
      <Fault error={retry.error} />
    </div>
  );
}

export const Uploads = ({ path, version }: { path: string; version: string }) => (
  <PagedTable<ListedUpload>
    path={`${path}/uploads`}
    version={version}
    what="uploads"
    size={5}
    columns={{
      Upload: ({ name, sentBy, createdAt }) => (
        <>
          <bdi className="name">{name}</bdi>
          <small>
            <When time={createdAt} /> {sentBy && `by ${sentBy}`}
          </small>
        </>
      ),
      Files: (upload) =>
        upload.state === 'read' ? (
          describeCounts((status) => upload.counts[status])
        ) : (
          <UploadState {...upload} />
        ),
      Actions: (upload) => <Actions upload={upload} />,
    }}
  />
);
