// A browser has one cookie for all its tabs. Each request says whom this page shows, and the server refuses it if
// someone else has signed in since.
import { useSyncExternalStore } from 'react';

const REFUSED = 412;

let account: string | undefined;
let isDisplaced = false;
const listeners = new Set<() => void>();

export function actFor(id?: string): void {
  account = id;
}

export const accountHeader = (): Record<string, string> => (account ? { 'Dittograph-Account': account } : {});

export function noteAnswer(status: number): void {
  if (status >= 300 && status !== REFUSED) return;
  isDisplaced = status === REFUSED;
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const useIsDisplaced = (): boolean => useSyncExternalStore(subscribe, () => isDisplaced);
