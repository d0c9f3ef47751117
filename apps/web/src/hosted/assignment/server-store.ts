import type { Report, ReportDocument } from '@dittograph/core';
import { isSetAside, lastTimeOf, type Ruling } from '@dittograph/core/review';
import { VerdictRefused, type VerdictStore } from '../../index.ts';
import { TranslatedError } from '../../language/translated-error.ts';
import type { ApiError } from '../api/api-error.ts';
import { call, fetched } from '../api/client.ts';
import type { SetAside, Verdict } from '../api/shapes.ts';
import { ASSIGNMENT } from '../messages/assignment.messages.ts';

type Stored = Verdict | SetAside;

export type HostedReport = Report & { documents: (ReportDocument & { submissionId: string })[] };

/** Asking often keeps no connection open, of which a browser has only six for all its tabs. */
const WATCH_MS = 2000;

/** Reads what a list has that is later than `since`. */
function feedOf(path: string, known: Ruling[] = []) {
  async function after(time: string): Promise<Stored[]> {
    const { total, items } = await call<{ total: number; items: Stored[] }>(
      'GET',
      `${path}?since=${time}&limit=200`,
    );
    return total > items.length ? [...items, ...(await after(items[items.length - 1].at))] : items;
  }
  const feed = {
    since: lastTimeOf(known) ?? new Date(0).toISOString(),
    read: (): Promise<Stored[]> => after(feed.since),
  };
  return feed;
}

export function serverStore(
  path: string,
  report: HostedReport,
  onUnrecorded: (error: Error) => void,
): VerdictStore {
  const submissionOf = (id?: number): string | undefined =>
    id === undefined ? undefined : report.documents[id].submissionId;
  const ids = new Map(report.documents.map((_, id) => [submissionOf(id), id]));
  /** One on a document that only a newer report has is left out. */
  const placed = ({ a, b, decidedBy: by, ...ruling }: Stored): Ruling[] =>
    ids.has(a) && (!b || ids.has(b))
      ? [{ ...ruling, a: ids.get(a) as number, b: ids.get(b), by } as Ruling]
      : [];

  const feeds = [feedOf(`${path}/verdicts`, report.verdicts), feedOf(`${path}/set-aside`, report.setAside)];

  return {
    whereabouts: ASSIGNMENT.whereabouts,
    async load() {
      const news = await Promise.all(feeds.map((feed) => feed.read()));
      // Only now, so that nothing of one feed is passed over when the other fails.
      for (const [i, feed] of feeds.entries()) feed.since = news[i].at(-1)?.at ?? feed.since;
      return news.flat().flatMap(placed);
    },
    async save(ruling, seen) {
      const { a, b, at: _, by: __, ...said } = ruling;
      const body = { ...said, a: submissionOf(a), b: submissionOf(b), replaces: seen.at || null };
      const to = `${path}/${isSetAside(ruling) ? 'set-aside' : 'verdicts'}`;
      const saved = await call<Stored>('PUT', to, body).catch((error: ApiError) => {
        throw [400, 404, 409].includes(error.status) ? new VerdictRefused(error.message) : error;
      });
      return { ...ruling, at: saved.at, by: saved.decidedBy };
    },
    watch(onChange) {
      const look = (): unknown => document.hidden || onChange();
      const timer = setInterval(look, WATCH_MS);
      document.addEventListener('visibilitychange', look);
      return () => {
        clearInterval(timer);
        document.removeEventListener('visibilitychange', look);
      };
    },
    savedPage: async () => (await fetched('GET', `${path}/exports/report.html`)).text(),
    onExport: (what) =>
      void call('POST', `${path}/exports`, { what }).catch((error: Error) =>
        onUnrecorded(new TranslatedError((t) => t(ASSIGNMENT.unrecorded, { cause: error.message }))),
      ),
  };
}
