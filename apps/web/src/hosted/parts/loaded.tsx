import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Heading } from './text.tsx';

export const Fault = ({ error, onRetry }: { error: Error | null; onRetry?(): void }) =>
  error && (
    <p className="alert spread" role="alert">
      {error.message}
      {onRetry && (
        <button type="button" onClick={onRetry}>
          Try again
        </button>
      )}
    </p>
  );

interface LoadedProps<T> {
  query: UseQueryResult<T>;
  what: string;
  /** Nothing else is on the screen, so a failure is all of it. */
  isScreen?: boolean;
  children(data: T): ReactNode;
}

/** What has been loaded stays on the screen when a later fetch fails. */
export function Loaded<T>({ query, what, isScreen, children }: LoadedProps<T>) {
  if (isScreen && query.error && query.data === undefined)
    return (
      <DeadEnd title={`Cannot open ${what}`} message={query.error.message} onRetry={() => query.refetch()} />
    );
  return (
    <>
      <Fault error={query.error} onRetry={() => query.refetch()} />
      {query.isPending && (
        <div className="waiting" role="status">
          <progress aria-label={`Loading ${what}`} />
          <p>Loading {what}…</p>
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

export const DeadEnd = ({
  title,
  message,
  onRetry,
}: {
  title: string;
  message: string;
  onRetry?(): void;
}) => (
  <div className="card failure" role="alert">
    <Heading title={title}>{message}</Heading>
    <p className="row">
      {onRetry && (
        <button type="button" onClick={onRetry}>
          Try again
        </button>
      )}
      <a href="/">Go to your assignments</a>
    </p>
  </div>
);
