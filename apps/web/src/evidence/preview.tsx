import type { ReactNode } from 'react';
import { useTranslator } from '../language/use-translator.tsx';
import { EVIDENCE } from './evidence.messages.ts';

const MOST_ON_SCREEN = 100;

interface Props<T> {
  items: readonly T[];
  noun: 'row' | 'paragraph';
  isPrinting: boolean;
  children(shown: readonly T[]): ReactNode;
}

/** Laying out a whole book would freeze the page, so that waits until it is printed. */
export function Preview<T>({ items, noun, isPrinting, children }: Props<T>) {
  const t = useTranslator();
  const shown = isPrinting ? items : items.slice(0, MOST_ON_SCREEN);
  return (
    <>
      {children(shown)}
      {shown.length < items.length && (
        <p className="notice">
          {t(noun === 'row' ? EVIDENCE.previewOfRows : EVIDENCE.previewOfParagraphs, {
            count: items.length - shown.length,
          })}
        </p>
      )}
    </>
  );
}
