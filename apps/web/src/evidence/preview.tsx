import { counted } from '@dittograph/core/review';
import type { ReactNode } from 'react';

const MOST_ON_SCREEN = 100;

interface Props<T> {
  items: readonly T[];
  noun: string;
  isPrinting: boolean;
  children(shown: readonly T[]): ReactNode;
}

/** Laying out a whole book would freeze the page, so that waits until it is printed. */
export function Preview<T>({ items, noun, isPrinting, children }: Props<T>) {
  const shown = isPrinting ? items : items.slice(0, MOST_ON_SCREEN);
  return (
    <>
      {children(shown)}
      {shown.length < items.length && (
        <p className="notice">
          This preview leaves out {counted(items.length - shown.length, noun)}. The printed evidence is whole.
        </p>
      )}
    </>
  );
}
