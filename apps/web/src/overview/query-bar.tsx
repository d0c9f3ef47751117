import { counted, FILTERS, ORDERS, type Query } from '@dittograph/core/review';
import { useMemo, useRef } from 'react';
import { Choice } from '../parts/controls.tsx';
import { useReview } from '../state/context.ts';
import { useKeys } from '../state/use-keys.ts';
import { oneOf } from '../state/use-route.ts';

export function useQuery(): Required<Query> {
  const { search = '', order, filter } = useReview().params;
  return useMemo(
    () => ({ search, order: oneOf(ORDERS, order) ?? 'rank', filter: oneOf(FILTERS, filter) ?? 'all' }),
    [search, order, filter],
  );
}

export function QueryBar({ found, noun }: { found: number; noun: string }) {
  const { amend } = useReview();
  const { search, order, filter } = useQuery();
  const input = useRef<HTMLInputElement>(null);
  useKeys({ '/': () => input.current?.select() });
  return (
    <search className="query-bar">
      <input
        ref={input}
        type="search"
        dir="auto"
        aria-label="Search names"
        placeholder="Search names"
        value={search}
        onChange={(event) => amend({ search: event.target.value })}
      />
      <Choice label="Show" options={FILTERS} value={filter} onChange={(to) => amend({ filter: to })} />
      <Choice label="Sort" options={ORDERS} value={order} onChange={(to) => amend({ order: to })} />
      <output className="quiet">{counted(found, noun)}</output>
    </search>
  );
}
