// From the engine's terms, texts and words, to the report's: ids and character offsets.
import type { Analysis } from '../analysis/analyze.ts';
import { disguiseFinder } from '../analysis/disguises.ts';
import { languageFinder } from '../analysis/main-language.ts';
import { charactersOf } from '../analysis/offsets.ts';
import { authorOf } from '../document/author.ts';
import { FLAGS } from '../document/document.ts';
import { withTwinsApart } from '../document/identity.ts';
import type { Exclusions } from '../exclusions/exclude.ts';
import type { Report, ReportDocument } from '../report/schema.ts';
import type { DocumentScore } from '../scoring/score.ts';
import type { Arrangement } from './arrange.ts';

export function describeDocuments(
  analysis: Analysis,
  arrangement: Arrangement,
  { byText, corpus }: Exclusions,
): Omit<ReportDocument, keyof DocumentScore>[] {
  const { documents, layout, nominations } = arrangement;
  const languageOf = languageFinder(analysis);
  const disguisesOf = disguiseFinder(analysis);
  const identities = identitiesOf(arrangement);
  return documents.slice(layout.firstSource).map((document, id) => {
    const text = layout.firstSource + id;
    const { masks, countedShared, isMostlyQuoted } = byText[text];
    const marks = [...(document.marks ?? []), ...disguisesOf(text)];
    const isArchived = text >= layout.firstArchived && text < layout.firstSubmission;
    const archivedCopy = nominations?.copies[text - layout.firstSubmission];
    const author = authorOf(document);
    return {
      id,
      identity: identities[id],
      name: document.name,
      otherNames: document.otherNames,
      externalId: document.externalId,
      sha256: document.sha256,
      role: isArchived ? 'archived' : text < layout.firstSubmission ? 'source' : 'submission',
      archived: isArchived
        ? { id: document.id as number, collection: document.collection, excerpts: [] }
        : undefined,
      isInArchive: archivedCopy && true,
      archivedCopy,
      author: author?.name,
      authorId: author?.id,
      authorIdScope: author?.scope,
      submittedAt: document.submittedAt,
      question: document.question,
      isTooShort: corpus.questions?.isTooShort?.[text] ? true : undefined,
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

/** By id in the report. */
function identitiesOf({ documents, layout }: Arrangement): string[] {
  const { firstSource, firstArchived, firstSubmission } = layout;
  const [submissions, sources, archived] = withTwinsApart([
    documents.slice(firstSubmission),
    documents.slice(firstSource, firstArchived),
    documents.slice(firstArchived, firstSubmission),
  ]);
  return [...sources, ...archived, ...submissions];
}

export const describeSharedPassages = (
  analysis: Analysis,
  { layout }: Arrangement,
  { sharedPassages }: Exclusions,
): Report['sharedPassages'] =>
  sharedPassages.map(({ kind, places }) => ({
    kind,
    places: places.map(({ text, words }) => ({
      document: text - layout.firstSource,
      span: charactersOf(analysis, words),
    })),
  }));
