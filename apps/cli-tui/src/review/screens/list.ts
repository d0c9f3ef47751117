import { type Case, FILTERS, ORDERS, type Query, type Subject, siblingsOf } from '@dittograph/core/review';
import { colors, counted, isolated, number, printable } from '../../terminal/text.ts';
import { type Actions, moves, opens, type Reviewing, remembering, type Screen, within } from '../screen.ts';

export interface Listing<T> {
  noun: string;
  title(): string;
  /** Stands under the rows. */
  footnote?(): string | undefined;
  find(query: Query): T[];
  heading(width: number): string;
  row(item: T, width: number): string;
  /** Absent where the items take no verdict. */
  subjectOf?(item: T): Subject | Case;
  /** They name an item under any switches. */
  idsOf(item: T): number[];
  screenOf(item: T): Screen;
  /** More keys for the item under the cursor. */
  more?: { hints: string; keys: Record<string, (item: T) => void> };
}

function next<T extends object>(table: T, key: keyof T): keyof T {
  const keys = Object.keys(table) as (keyof T)[];
  return keys[(keys.indexOf(key) + 1) % keys.length];
}

/** Rows under a cursor, with search, sort and filter. */
export function listScreen<T>(review: Reviewing, listing: Listing<T>): Screen {
  let query: Required<Query> = { search: '', order: 'rank', filter: 'all' };
  let [cursor, top, rows] = [0, 0, 1];
  const find = remembering((...[now]: [Query, ...unknown[]]) => listing.find(now));
  const items = (): T[] => find(query, review.findings, review.verdicts);
  const change = (to: Query): void => {
    query = { ...query, ...to };
    cursor = 0;
  };
  const onItem = (act: (item: T) => void) => (): void => {
    if (items().length > 0) act(items()[cursor]);
  };
  /** From an item's screen, `]` and `[` step through this list, and its cursor follows. */
  function stepping(item: T): Screen {
    const screen = listing.screenOf(item);
    const step = (by: number) => (): void => {
      const key = listing.idsOf(item).join();
      const isItem = (each: T): boolean => listing.idsOf(each).join() === key;
      const current = items().find(isItem) ?? listing.find({}).find(isItem);
      const siblings = current ? siblingsOf(current, listing.find, query) : items();
      const other = siblings[current ? siblings.indexOf(current) + by : cursor + Math.min(0, by)];
      if (!other) return;
      cursor = items().indexOf(other);
      review.replace(stepping(other));
    };
    return { ...screen, actions: { ...screen.actions, ']': step(1), '[': step(-1) } };
  }
  const more: Actions = Object.fromEntries(
    Object.entries(listing.more?.keys ?? {}).map(([key, act]) => [key, onItem(act)]),
  );
  return {
    hints: `Enter open  ${listing.more?.hints ?? ''}/ search  s sort  f filter  Tab views`,
    actions: {
      ...moves(
        (lines) => {
          cursor = within(cursor + lines, items().length);
        },
        () => rows,
      ),
      ...opens(onItem((item) => review.open(stepping(item)))),
      ...more,
      '/': () =>
        review.ask({ label: 'Search names', text: query.search, onChange: (search) => change({ search }) }),
      s: () => change({ order: next(ORDERS, query.order) }),
      f: () => change({ filter: next(FILTERS, query.filter) }),
    },
    subject: () => (items().length > 0 ? listing.subjectOf?.(items()[cursor]) : undefined),
    draw(width, height) {
      const all = items();
      const footnote = listing.footnote?.();
      rows = height - (footnote ? 4 : 3);
      cursor = within(cursor, all.length);
      top = Math.max(cursor - rows + 1, Math.min(top, cursor, Math.max(0, all.length - rows)));
      const place =
        all.length > 0
          ? `${number(cursor + 1)} of ${counted(all.length, listing.noun)}`
          : `No ${listing.noun}`;
      const search = query.search && ` · Search: ${isolated(printable(query.search))}`;
      return [
        listing.title(),
        colors.dim(`${place} · Show: ${FILTERS[query.filter].en} · Sort: ${ORDERS[query.order].en}${search}`),
        colors.dim(`  ${listing.heading(width - 2)}`),
        ...all.slice(top, top + rows).map((item, i) => {
          const row = listing.row(item, width - 2);
          return top + i === cursor ? colors.bold(`${colors.inverse('›')} ${row}`) : `  ${row}`;
        }),
        ...(footnote ? [colors.dim(`${footnote} See Documents.`)] : []),
      ];
    },
  };
}
