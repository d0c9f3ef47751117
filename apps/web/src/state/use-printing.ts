import { useSyncExternalStore } from 'react';
import { flushSync } from 'react-dom';

let isPrinting = false;
const listeners = new Set<() => void>();

function follow({ type }: Event): void {
  isPrinting = type === 'beforeprint';
  // The browser lays the pages out as soon as the event is over.
  flushSync(() => {
    for (const listener of [...listeners]) listener();
  });
}

function subscribe(listener: () => void): () => void {
  // A second call with the same function adds nothing.
  addEventListener('beforeprint', follow);
  addEventListener('afterprint', follow);
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const usePrinting = (): boolean => useSyncExternalStore(subscribe, () => isPrinting);
