// From the engine's terms, texts and words, to the report's: ids and character offsets.
import type { Analysis } from '../analysis/analyze.ts';
import { disguiseFinder } from '../analysis/disguises.ts';
import { languageFinder } from '../analysis/main-language.ts';
import { charactersOf } from '../analysis/offsets.ts';
import { FLAGS } from '../document/document.ts';
import type { Exclusions } from '../exclusions/exclude.ts';
import type { Alignment } from '../matching/align.ts';
import type { Passage, Report, ReportDocument } from '../report/schema.ts';
import type { DocumentScore } from '../scoring/score.ts';
import type { ArchivedDocument } from './archived.ts';
import type { Arrangement } from './arrange.ts';

export function describeDocuments(
  analysis: Analysis,
  { documents, layout, nominations }: Arrangement,
  { byText }: Exclusions,
): Omit<ReportDocument, keyof DocumentScore>[] {
  const languageOf = languageFinder(analysis);
  const disguisesOf = disguiseFinder(analysis);
  const held = new Set(nominations?.held);
  return documents.slice(layout.firstSource).map((document, id) => {
    const text = layout.firstSource + id;
    const { masks, countedShared, isMostlyQuoted } = byText[text];
    const marks = [...(document.marks ?? []), ...disguisesOf(text)];
    const isArchived = text >= layout.firstArchived && text < layout.firstSubmission;
    const { id: idInArchive, collection } = document as ArchivedDocument;
    return {
      id,
      name: document.name,
      role: isArchived ? 'archived' : text < layout.firstSubmission ? 'source' : 'submission',
      archived: isArchived ? { id: idInArchive, collection, excerpts: [] } : undefined,
      isInArchive: held.has(text - layout.firstSubmission) || undefined,
      author: document.author,
      submittedAt: document.submittedAt,
      language: languageOf(text),
      text: document.text,
      pages: document.pages,
      flags: FLAGS.filter((flag) =>
        flag === 'mostly-quoted' ? isMostlyQuoted : marks.some((mark) => mark.flag === flag),
      ),
      marks,
      masks: masks.map(({ kind, words }) => ({ kind, span: charactersOf(analysis, words) })),
      countedShared: countedShared.map((words) => charactersOf(analysis, words)),
    };
  });
}

export function describePassage(
  analysis: Analysis,
  { a, b, kind, runs, restsOn, isLong }: Alignment,
): Passage {
  const { start, end } = analysis.words;
  return {
    a: charactersOf(analysis, a),
    b: charactersOf(analysis, b),
    kind,
    matches: runs.map((run) => [
      start[run.a],
      end[run.a + run.length - 1],
      start[run.b],
      end[run.b + run.length - 1],
    ]),
    restsOn,
    isLong,
  };
}

export const describeSharedPassages = (
  analysis: Analysis,
  { layout }: Arrangement,
  { sharedPassages }: Exclusions,
): Report['sharedPassages'] =>
  sharedPassages.map((stretches) => ({
    places: stretches.map(({ text, words }) => ({
      document: text - layout.firstSource,
      span: charactersOf(analysis, words),
    })),
  }));
