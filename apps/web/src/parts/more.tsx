import { type ReactNode, useState } from 'react';
import { useTranslator } from '../language/use-translator.tsx';
import { usePrinting } from '../state/use-printing.ts';
import { presentVisit } from '../state/visits.ts';
import { MORE } from './verdict.messages.ts';

interface Props<T> {
  items: readonly T[];
  first: number;
  /** With a name, it is as long as before when the reviewer comes back. */
  name?: string;
  className?: string;
  children(item: T, index: number): ReactNode;
}

const MOST_AT_ONCE = 100;

/** A list that starts short and grows when asked. On paper it is whole. */
export function More<T>({ items, first, name, className = 'plain', children }: Props<T>) {
  const t = useTranslator();
  const [asked, setAsked] = useState(() => (name && presentVisit().shown.get(name)) || first);
  const shown = usePrinting() ? items.length : asked;
  const rest = items.length - shown;
  const grow = (): void => {
    if (name) presentVisit().shown.set(name, shown + MOST_AT_ONCE);
    setAsked(shown + MOST_AT_ONCE);
  };
  return (
    <>
      <ul className={className}>
        {items.slice(0, shown).map((item, index) => (
          <li key={index}>{children(item, index)}</li>
        ))}
      </ul>
      {rest > 0 && (
        <button type="button" className="more" onClick={grow}>
          {rest > MOST_AT_ONCE ? t(MORE.some, { count: MOST_AT_ONCE, rest }) : t(MORE.rest, { count: rest })}
        </button>
      )}
    </>
  );
}
