import type { Report, ReportDocument } from '@dittograph/core';
import type { Verdict } from '@dittograph/core/review';
import { VerdictRefused, type VerdictStore } from '../../index.ts';
import { TranslatedError } from '../../language/translated-error.ts';
import type { ApiError } from '../api/api-error.ts';
import { call, fetched } from '../api/client.ts';
import type { Verdict as StoredVerdict } from '../api/shapes.ts';
import { ASSIGNMENT } from '../messages/assignment.messages.ts';

export type HostedReport = Report & { documents: (ReportDocument & { submissionId: string })[] };

/** Asking often keeps no connection open, of which a browser has only six for all its tabs. */
const WATCH_MS = 2000;

export function serverStore(
  path: string,
  report: HostedReport,
  onUnrecorded: (error: Error) => void,
): VerdictStore {
  const submissionOf = (id?: number): string | undefined =>
    id === undefined ? undefined : report.documents[id].submissionId;
  const ids = new Map(report.documents.map((_, id) => [submissionOf(id), id]));
  /** One on a document that only a newer report has is left out. */
  const placed = ({ a, b, decidedBy: by, ...verdict }: StoredVerdict): Verdict[] =>
    ids.has(a) && (!b || ids.has(b)) ? [{ ...verdict, a: ids.get(a) as number, b: ids.get(b), by }] : [];

  let since =
    (report.verdicts ?? [])
      .map(({ at }) => at)
      .sort()
      .at(-1) ?? new Date(0).toISOString();
  async function loadAfter(time: string): Promise<StoredVerdict[]> {
    const { total, items } = await call<{ total: number; items: StoredVerdict[] }>(
      'GET',
      `${path}/verdicts?since=${time}&limit=200`,
    );
    return total > items.length ? [...items, ...(await loadAfter(items[items.length - 1].at))] : items;
  }

  return {
    whereabouts: ASSIGNMENT.whereabouts.en,
    async load() {
      const verdicts = await loadAfter(since);
      since = verdicts.at(-1)?.at ?? since;
      return verdicts.flatMap(placed);
    },
    async save({ a, b, decision, note }, seen) {
      const body = { a: submissionOf(a), b: submissionOf(b), decision, note, replaces: seen.at || null };
      const saved = await call<StoredVerdict>('PUT', `${path}/verdicts`, body).catch((error: ApiError) => {
        throw [400, 404, 409].includes(error.status) ? new VerdictRefused(error.message) : error;
      });
      return { ...placed(saved)[0], a, b };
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
