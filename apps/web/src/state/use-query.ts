import {
  FILTERS,
  type Findings,
  ORDERS,
  type Query,
  siblingsOf,
  type Verdicts,
} from '@dittograph/core/review';
import { useMemo } from 'react';
import { useReview } from './context.ts';
import { oneOf } from './use-route.ts';

export function useQuery(): Required<Query> {
  const { search = '', order, filter } = useReview().params;
  return useMemo(
    () => ({ search, order: oneOf(ORDERS, order) ?? 'rank', filter: oneOf(FILTERS, filter) ?? 'all' }),
    [search, order, filter],
  );
}

type List<T> = (findings: Findings, verdicts: Verdicts, query: Query) => T[];

/** A list under the reviewer's search, filter and order. */
export function useListed<T>(list: List<T>): T[] {
  const { findings, verdicts } = useReview();
  const query = useQuery();
  return useMemo(() => list(findings, verdicts, query), [list, findings, verdicts, query]);
}

/** What `]` and `[` step through from this item: the list that the reviewer came from. */
export function useSiblings<T>(current: T, list: List<T>): T[] {
  const { findings, verdicts } = useReview();
  const query = useQuery();
  return useMemo(
    () => siblingsOf(current, (each) => list(findings, verdicts, each), query),
    [current, list, findings, verdicts, query],
  );
}
