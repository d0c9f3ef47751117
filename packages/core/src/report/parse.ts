import type { Span } from '../document/document.ts';
import { coded, codedInputError } from '../messages/report-codes.ts';
import { FORMAT_VERSION } from './format.ts';
import { migrated } from './migrate.ts';
import type { Format1Report, Report } from './schema.ts';

/** Checks parsed JSON, and gives it in today's format. The schema is loaded only now: a check has no use for it. */
export async function parseReport(json: unknown): Promise<Report> {
  const version = (json as { formatVersion?: unknown } | null)?.formatVersion;
  if (typeof version === 'number' && version > FORMAT_VERSION) {
    throw codedInputError(coded('report-too-new', { version }));
  }
  const { format1Schema, reportSchema } = await import('./schema.ts');
  const { data, error } = (version === 1 ? format1Schema : reportSchema).safeParse(json);
  if (error) throw codedInputError(coded('no-report', { field: error.issues[0].path.join('.') }));
  const named = [
    ...data.pairs.flatMap(({ a, b }) => [a, b]),
    ...data.groups.flat(),
    ...[...(data.verdicts ?? []), ...(data.setAside ?? [])].flatMap(({ a, b = a }) => [a, b]),
    ...data.sharedPassages.flatMap(({ places }) => places.map(({ document }) => document)),
  ];
  if (
    data.documents.some(({ id }, index) => id !== index) ||
    named.some((id) => id >= data.documents.length)
  ) {
    throw codedInputError(coded('report-lacks-documents'));
  }
  if (!fitsTogether(data)) throw codedInputError(coded('report-does-not-fit'));
  // Not `data`, which lacks the fields that a later version adds: a review writes the report back.
  return version === 1 ? migrated(json as Format1Report) : (json as Report);
}

function fitsTogether({
  documents,
  pairs,
  sharedPassages,
  map,
  setAside = [],
}: Report | Format1Report): boolean {
  const isInText = (id: number, [start, end]: Span): boolean =>
    start <= end && end <= documents[id].text.length;
  const cells = (map?.width ?? 0) * (map?.height ?? 0);
  return (
    pairs.every(({ a, b, passages }) =>
      passages.every((each) => isInText(a, each.a) && isInText(b, each.b)),
    ) &&
    setAside.every(({ b, spans }) => !spans || spans.length === (b === undefined ? 1 : 2)) &&
    sharedPassages.every(({ places }) => places.length > 0) &&
    (!map || (cells > 0 && map.uMatrix.length === cells && map.cells.every((cell) => (cell ?? 0) < cells)))
  );
}

export async function parseReportText(text: string): Promise<Report> {
  let json: unknown;
  try {
    json = JSON.parse(text.replace(/^\ufeff/, ''));
  } catch {
    throw codedInputError(coded('report-not-json'));
  }
  return parseReport(json);
}
