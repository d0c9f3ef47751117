// Going back must show the same place. The browser would scroll before the view is drawn, so the review keeps what it
// needs for each entry of the history itself.

import type { VirtualItem } from '@tanstack/react-virtual';

export interface Visit {
  scrollY: number;
  /** By list: how many items it showed. */
  shown: Map<string, number>;
  /** The heights of a long list's rows, as far as they were measured. */
  rows?: { count: number; measured: VirtualItem[] };
}

const visits = new Map<number, Visit>();

/** The present entry of the history. It is marked, so that a return to it can be told from a new link. */
export function presentVisit(): Visit {
  if (!history.state?.visit) history.replaceState({ ...history.state, visit: Math.random() }, '');
  const { visit: key } = history.state;
  if (!visits.has(key)) visits.set(key, { scrollY: 0, shown: new Map() });
  return visits.get(key) as Visit;
}

export const isRevisit = (): boolean => history.state?.visit !== undefined;
