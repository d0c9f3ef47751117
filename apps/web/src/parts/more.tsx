import { number } from '@dittograph/core/review';
import { type ReactNode, useState } from 'react';

interface Props<T> {
  items: readonly T[];
  first: number;
  className?: string;
  children(item: T, index: number): ReactNode;
}

const MOST_AT_ONCE = 100;

/** A list that starts short and grows when asked. */
export function More<T>({ items, first, className = 'plain', children }: Props<T>) {
  const [shown, setShown] = useState(first);
  const rest = items.length - shown;
  return (
    <>
      <ul className={className}>
        {items.slice(0, shown).map((item, index) => (
          <li key={index}>{children(item, index)}</li>
        ))}
      </ul>
      {rest > 0 && (
        <button type="button" className="more" onClick={() => setShown(shown + MOST_AT_ONCE)}>
          {rest > MOST_AT_ONCE ? `Show ${MOST_AT_ONCE} more of ${number(rest)}` : `Show ${rest} more`}
        </button>
      )}
    </>
  );
}
