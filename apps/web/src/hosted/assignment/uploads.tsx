import type { Translator } from '@dittograph/core/messages';
import { say } from '@dittograph/core/server-codes';
import { useTranslator } from '../../language/use-translator.tsx';
import { call } from '../api/client.ts';
import { useChange } from '../api/queries.ts';
import type { ListedUpload } from '../api/shapes.ts';
import { STUDENTS } from '../messages/students.messages.ts';
import { UPLOADS } from '../messages/uploads.messages.ts';
import { WHAT } from '../messages/what.messages.ts';
import { Confirm } from '../parts/confirm.tsx';
import { Fault } from '../parts/loaded.tsx';
import { PagedTable } from '../parts/table.tsx';
import { doerOf, When } from '../parts/text.tsx';

export const STATUSES = {
  added: UPLOADS.added,
  replaced: UPLOADS.replaced,
  unchanged: UPLOADS.unchanged,
  skipped: UPLOADS.skipped,
};

export function describeCounts(
  t: Translator,
  countOf: (status: keyof typeof STATUSES) => number | undefined,
): string {
  const counts = Object.entries(STATUSES).flatMap(([status, name]) => {
    const count = countOf(status as keyof typeof STATUSES);
    return count ? t(UPLOADS.statusCount, { count, status: t(name) }) : [];
  });
  return t.list(counts, 'comma') || t(UPLOADS.deletedSince);
}

export function UploadState({ state, error, coded }: Pick<ListedUpload, 'state' | 'error' | 'coded'>) {
  const t = useTranslator();
  if (state === 'waiting') return <span className="quiet">{t(UPLOADS.waiting)}</span>;
  return (
    <div>
      <span className="tag confirmed">{state === 'failed' ? t(UPLOADS.failed) : t(UPLOADS.cancelled)}</span>
      <small>
        {say(t, coded, error ?? '')} {t(UPLOADS.notInReport)}
      </small>
    </div>
  );
}

function Actions({ upload: { id, name, state, canRetry } }: { upload: ListedUpload }) {
  const t = useTranslator();
  const path = `/v1/uploads/${id}`;
  const retry = useChange(() => call('POST', `${path}/retry`));
  return (
    <div className="row actions">
      {canRetry && (
        <button
          type="button"
          aria-label={t(UPLOADS.readAfterAll, { name })}
          disabled={retry.isPending}
          onClick={() => retry.mutate(undefined)}
        >
          {t(UPLOADS.read)}
        </button>
      )}
      <Confirm
        action={state === 'read' ? t(UPLOADS.undo) : t(UPLOADS.discard)}
        subject={name}
        loss={`${path}/loss`}
        onConfirm={() => call('DELETE', path)}
      >
        {t(UPLOADS.undoing)}
      </Confirm>
      <Fault error={retry.error} />
    </div>
  );
}

export function Uploads({ path, version }: { path: string; version: string }) {
  const t = useTranslator();
  return (
    <PagedTable<ListedUpload>
      path={`${path}/uploads`}
      version={version}
      what={WHAT.uploads}
      size={5}
      columns={{
        [t(UPLOADS.upload)]: ({ name, sentBy, createdAt }) => (
          <>
            <bdi className="name">{name}</bdi>
            <small>
              <When time={createdAt} /> {sentBy && t(UPLOADS.by, { name: doerOf(t, sentBy) })}
            </small>
          </>
        ),
        [t(STUDENTS.files)]: (upload) =>
          upload.state === 'read' ? (
            describeCounts(t, (status) => upload.counts[status])
          ) : (
            <UploadState {...upload} />
          ),
        Actions: (upload) => <Actions upload={upload} />,
      }}
    />
  );
}
