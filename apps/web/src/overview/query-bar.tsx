import type { Message } from '@dittograph/core/messages';
import { FILTERS, ORDERS } from '@dittograph/core/review';
import { useRef } from 'react';
import { useTranslator } from '../language/use-translator.tsx';
import { Choice } from '../parts/controls.tsx';
import { useReview } from '../state/context.ts';
import { useKeys } from '../state/use-keys.ts';
import { useQuery } from '../state/use-query.ts';
import { QUERY } from './overview.messages.ts';

/** `found` says how much is listed. */
export function QueryBar({ found }: { found: string }) {
  const t = useTranslator();
  const { amend } = useReview();
  const { search, order, filter } = useQuery();
  const input = useRef<HTMLInputElement>(null);
  useKeys({ '/': () => input.current?.select() });
  const named = (options: Record<string, Message>) =>
    Object.fromEntries(Object.entries(options).map(([key, name]) => [key, t(name)]));
  return (
    <search className="query-bar">
      <input
        ref={input}
        type="search"
        dir={search ? 'auto' : undefined}
        aria-label={t(QUERY.search)}
        placeholder={t(QUERY.search)}
        value={search}
        onChange={(event) => amend({ search: event.target.value })}
      />
      <Choice
        label={t(QUERY.show)}
        options={named(FILTERS)}
        value={filter}
        onChange={(to) => amend({ filter: to })}
      />
      <Choice
        label={t(QUERY.sort)}
        options={named(ORDERS)}
        value={order}
        onChange={(to) => amend({ order: to })}
      />
      <output className="quiet">{found}</output>
    </search>
  );
}
