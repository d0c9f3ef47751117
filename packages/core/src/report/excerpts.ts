import type { Side, Span } from '../document/document.ts';
import { lineNumbers } from '../document/line-numbers.ts';
import { unionOf } from '../document/spans.ts';
import type { Report, ReportDocument } from './schema.ts';

/** Keeps of each archived document only what matched, and leaves out those of which nothing did. */
export function withExcerptsOnly(report: Report): Report {
  const matched = report.documents.map((): Span[] => []);
  for (const { b, passages } of report.pairs) for (const passage of passages) matched[b].push(passage.b);
  for (const { places } of report.sharedPassages)
    for (const { document, span } of places) matched[document].push(span);

  const kept = report.documents.filter(({ id, archived }) => !archived || matched[id].length > 0);
  return withDocuments(
    report,
    kept.map((document) => excerpted(document, unionOf(matched[document.id]))),
  );
}

/** The report with these of its documents alone, numbered anew. Scores are left as they were. */
export function withDocuments(report: Report, kept: readonly ReportDocument[]): Report {
  const newIds: number[] = [];
  for (const [newId, { id }] of kept.entries()) newIds[id] = newId;
  const isKept = (id: number): boolean => id in newIds;
  const moved = <T extends { document: number }>(place: T): T => ({
    ...place,
    document: newIds[place.document],
  });
  const { map } = report;
  return {
    ...report,
    documents: kept.map((document, id) => ({ ...document, id })),
    pairs: report.pairs
      .filter(({ a, b }) => isKept(a) && isKept(b))
      .map(({ paragraphs, ...pair }) => {
        const movedSide = (side: Side) =>
          paragraphs?.[side].map((each) => ({ ...each, source: each.source && moved(each.source) })) ?? [];
        // Paragraphs point all over the other text.
        const hasParagraphs = paragraphs && !kept[newIds[pair.b]].archived;
        return {
          ...pair,
          a: newIds[pair.a],
          b: newIds[pair.b],
          paragraphs: hasParagraphs ? { a: movedSide('a'), b: movedSide('b') } : undefined,
        };
      }),
    leads: report.leads
      ?.filter(({ a, b }) => isKept(a) && isKept(b))
      .map((lead) => ({ ...lead, a: newIds[lead.a], b: newIds[lead.b] })),
    sharedPassages: report.sharedPassages
      .map(({ places, ...passage }) => ({
        ...passage,
        places: places.filter(({ document }) => isKept(document)).map(moved),
      }))
      .filter(({ places }) => places.length > 0),
    groups: report.groups.map((group) => group.filter(isKept).map((id) => newIds[id])),
    map: map && { ...map, cells: kept.map(({ id }) => map.cells[id]) },
  };
}

function excerpted(document: ReportDocument, excerpts: Span[]): ReportDocument {
  if (!document.archived) return document;
  let text = '';
  for (const [start, end] of excerpts) {
    // Offsets stay true, and a blank line sets each excerpt off.
    const gap = start - text.length;
    text += (gap > 2 ? '\n\n' : '').padStart(gap) + document.text.slice(start, end);
  }
  const clipped = ([start, end]: Span): Span[] =>
    excerpts
      .map(([from, to]): Span => [Math.max(start, from), Math.min(end, to)])
      .filter(([from, to]) => from < to);
  const lines = document.pages ? undefined : excerpts.map(([start]) => start).map(lineNumbers(document.text));
  return {
    ...document,
    text,
    archived: { ...document.archived, excerpts, lines },
    flags: [],
    marks: [],
    masks: document.masks.flatMap(({ kind, span }) => clipped(span).map((part) => ({ kind, span: part }))),
    countedShared: document.countedShared.flatMap(clipped),
  };
}
