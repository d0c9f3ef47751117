import type { SelectQueryBuilder } from 'kysely';

export interface Paging {
  offset: number;
  limit: number;
}

export interface Page<T> {
  total: number;
  items: T[];
}

export async function countOf<DB, Table extends keyof DB, Row>(
  query: SelectQueryBuilder<DB, Table, Row>,
): Promise<number> {
  const counting = query.clearSelect().clearOrderBy();
  const row = await counting.select(({ fn }) => fn.countAll().as('count')).executeTakeFirstOrThrow();
  return Number((row as { count: unknown }).count);
}

/** Give a query with a total order. */
export async function pageOf<DB, Table extends keyof DB, Row, T>(
  query: SelectQueryBuilder<DB, Table, Row>,
  { offset, limit }: Paging,
  itemOf: (row: Row) => T,
): Promise<Page<T>> {
  const [total, rows] = await Promise.all([countOf(query), query.limit(limit).offset(offset).execute()]);
  return { total, items: (rows as Row[]).map(itemOf) };
}
