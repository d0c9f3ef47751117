import type { Pair } from '@dittograph/core';
import type { References } from '@dittograph/core/review';

/** The paths of the views of documents. An id changes when a late essay arrives, so they hold references. */
export interface Paths {
  document(id: number): string;
  pair(pair: Pick<Pair, 'a' | 'b'>): string;
  lead(lead: Pick<Pair, 'a' | 'b'>): string;
}

export const pathsWith = (references: References): Paths => ({
  document: (id) => `document/${references.of(id)}`,
  pair: ({ a, b }) => `pair/${references.of(a)}/${references.of(b)}`,
  lead: ({ a, b }) => `lead/${references.of(a)}/${references.of(b)}`,
});

/** The references in a path: one for a document, two for a pair or a lead, and none for any other view. */
export function referencesIn([view, first = '', second = '']: string[]): string[] {
  if (view === 'pair' || view === 'lead') return [first, second];
  return view === 'document' ? [first] : [];
}
