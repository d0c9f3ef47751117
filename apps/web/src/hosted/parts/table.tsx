import type { Message } from '@dittograph/core/messages';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslator } from '../../language/use-translator.tsx';
import { withFilter } from '../api/client.ts';
import { COMMON } from '../messages/common.messages.ts';
import { Loaded } from './loaded.tsx';

interface TableProps<T> {
  what: Message;
  /** By heading: that column's cell. The key `Actions` is for the column of buttons. */
  columns: Record<string, (item: T) => ReactNode>;
}

export function Table<T>({ what, columns, items }: TableProps<T> & { items: T[] }) {
  const t = useTranslator();
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section className="card flush scrolls" aria-label={t(COMMON.tableOf, { what: t(what) })} tabIndex={0}>
      <table className="listing">
        <thead>
          <tr>
            {Object.keys(columns).map((heading) => (
              <th key={heading}>
                {heading === 'Actions' ? <span className="unseen">{t(COMMON.actions)}</span> : heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {items.map((item, row) => (
            <tr key={(item as { id?: string }).id ?? row}>
              {Object.entries(columns).map(([heading, cell]) => (
                <td key={heading} data-heading={heading}>
                  {cell(item)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

interface PagedProps<T> extends TableProps<T> {
  path: string;
  /** Its empty fields are left out. */
  filter?: Record<string, string>;
  /** Rows on a page. */
  size?: number;
  empty?: ReactNode;
  /** The list is fetched again when it changes. */
  version?: string;
}

export function PagedTable<T>({ path, filter, size = 50, empty, version, ...table }: PagedProps<T>) {
  const t = useTranslator();
  const wanted = JSON.stringify(filter);
  const [place, setPlace] = useState({ wanted, offset: 0 });
  // Another filter starts at its first page.
  const offset = place.wanted === wanted ? place.offset : 0;
  const setOffset = (to: number): void => setPlace({ wanted, offset: to });
  const query = useQuery<{ total: number; items: T[] }>({
    queryKey: [withFilter(path, { ...filter, offset: `${offset}`, limit: `${size}` }), version],
    placeholderData: keepPreviousData,
  });
  if (offset > 0 && query.data && offset >= query.data.total) setOffset(offset - size);
  const turn = (label: string, to: number, total: number) => (
    <button type="button" disabled={to < 0 || to >= total} onClick={() => setOffset(to)}>
      {label}
    </button>
  );
  return (
    <Loaded query={query} what={table.what}>
      {({ total, items }) => (
        <>
          {total === 0 ? empty : <Table {...table} items={items} />}
          {total > size && (
            <p className="row">
              {turn(t(COMMON.previous), offset - size, total)}
              {t(COMMON.rows, { from: offset + 1, to: Math.min(total, offset + size), total })}
              {turn(t(COMMON.next), offset + size, total)}
            </p>
          )}
        </>
      )}
    </Loaded>
  );
}
