import { type ReactNode, useEffect } from 'react';

const LOCAL = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

const DAY = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeZone: 'UTC' });

/** In the reader's own zone. A day with no time stays that day. */
export const When = ({ time }: { time: string }) => (
  <time dateTime={time}>{(time.includes('T') ? LOCAL : DAY).format(new Date(time))}</time>
);

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · Dittograph`;
  }, [title]);
}

export function Heading({ title, children }: { title: string; children?: ReactNode }) {
  useTitle(title);
  return (
    <div>
      <h1>
        <bdi>{title}</bdi>
      </h1>
      {children && <p className="quiet">{children}</p>}
    </div>
  );
}
