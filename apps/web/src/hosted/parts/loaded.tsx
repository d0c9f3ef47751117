import type { Message } from '@dittograph/core/messages';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslator } from '../../language/use-translator.tsx';
import { COMMON } from '../messages/common.messages.ts';
import { Heading } from './text.tsx';

export function Fault({ error, onRetry }: { error: Error | null; onRetry?(): void }) {
  const t = useTranslator();
  return (
    error && (
      <p className="alert spread" role="alert">
        {error.message}
        {onRetry && (
          <button type="button" onClick={onRetry}>
            {t(COMMON.tryAgain)}
          </button>
        )}
      </p>
    )
  );
}

interface LoadedProps<T> {
  query: UseQueryResult<T>;
  what: Message;
  /** Nothing else is on the screen, so a failure is all of it. */
  isScreen?: boolean;
  children(data: T): ReactNode;
}

/** What has been loaded stays on the screen when a later fetch fails. */
export function Loaded<T>({ query, what, isScreen, children }: LoadedProps<T>) {
  const t = useTranslator();
  const loading = t(COMMON.loading, { what: t(what) });
  if (isScreen && query.error && query.data === undefined)
    return (
      <DeadEnd
        title={t(COMMON.cannotOpen, { what: t(what) })}
        message={query.error.message}
        onRetry={() => query.refetch()}
      />
    );
  return (
    <>
      <Fault error={query.error} onRetry={() => query.refetch()} />
      {query.isPending && (
        <div className="waiting" role="status">
          <progress aria-label={loading} />
          <p>{loading}…</p>
        </div>
      )}
      {query.data !== undefined && children(query.data)}
    </>
  );
}

export const Empty = ({ title, children }: { title: string; children: ReactNode }) => (
  <div className="card empty">
    <h2>{title}</h2>
    <p>{children}</p>
  </div>
);

export function DeadEnd({ title, message, onRetry }: { title: string; message: string; onRetry?(): void }) {
  const t = useTranslator();
  return (
    <div className="card failure" role="alert">
      <Heading title={title}>{message}</Heading>
      <p className="row">
        {onRetry && (
          <button type="button" onClick={onRetry}>
            {t(COMMON.tryAgain)}
          </button>
        )}
        <a href="/">{t(COMMON.goHome)}</a>
      </p>
    </div>
  );
}
