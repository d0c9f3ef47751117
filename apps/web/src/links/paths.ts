import type { Pair } from '@dittograph/core';
import { anchorOf, type Case, type References } from '@dittograph/core/review';

/** The paths of the views of documents. An id changes when a late essay arrives, so they hold references. */
export interface Paths {
  case(subject: Case): string;
  document(id: number): string;
  pair(pair: Pick<Pair, 'a' | 'b'>): string;
  lead(lead: Pick<Pair, 'a' | 'b'>): string;
}

export const pathsWith = (references: References): Paths => ({
  case(subject) {
    const [a, b = a] = anchorOf(subject);
    return `case/${references.of(a)}/${references.of(b)}`;
  },
  document: (id) => `document/${references.of(id)}`,
  pair: ({ a, b }) => `pair/${references.of(a)}/${references.of(b)}`,
  lead: ({ a, b }) => `lead/${references.of(a)}/${references.of(b)}`,
});

/** The references in a path: one for a document, two for a case, a pair or a lead, and none for any other view. */
export function referencesIn([view, first = '', second = '']: string[]): string[] {
  if (['case', 'pair', 'lead'].includes(view)) return [first, second];
  return view === 'document' ? [first] : [];
}
