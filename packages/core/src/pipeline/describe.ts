// From the engine's terms, texts and words, to the report's: ids and character offsets.
import type { Analysis } from '../analysis/analyze.ts';
import { disguiseFinder } from '../analysis/disguises.ts';
import { languageFinder } from '../analysis/main-language.ts';
import { charactersOf } from '../analysis/offsets.ts';
import { authorOf, lastingIdOf, nameKeyOf } from '../document/author.ts';
import { FLAGS, type Side, type Span } from '../document/document.ts';
import { withTwinsApart } from '../document/identity.ts';
import type { Exclusions } from '../exclusions/exclude.ts';
import type { FoundPair, FoundPassage } from '../matching/matcher.ts';
import { spanOf } from '../matching/runs.ts';
import type { Pair, Passage, Report, ReportDocument } from '../report/schema.ts';
import type { DocumentScore } from '../scoring/score.ts';
import type { Arrangement } from './arrange.ts';

export function describeDocuments(
  analysis: Analysis,
  arrangement: Arrangement,
  { byText }: Exclusions,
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

export function describePair(
  analysis: Analysis,
  { documents, layout }: Arrangement,
  { a, b, passages }: FoundPair,
): Pick<Pair, 'a' | 'b' | 'hasSameAuthorName' | 'passages'> {
  const isEarlierWork = b >= layout.firstArchived && b < layout.firstSubmission;
  const agreeOn = (key: typeof nameKeyOf): boolean =>
    isEarlierWork && key(documents[a]) !== undefined && key(documents[a]) === key(documents[b]);
  const isOwn = agreeOn(lastingIdOf);
  return {
    a: a - layout.firstSource,
    b: b - layout.firstSource,
    hasSameAuthorName: (!isOwn && agreeOn(nameKeyOf)) || undefined,
    passages: passages.map((passage) => describePassage(analysis, passage, isOwn)),
  };
}

function describePassage(analysis: Analysis, passage: FoundPassage, isOwn: boolean): Passage {
  const { kind, evidence, runs, covers, isLong } = passage;
  const excuses: Passage['excuses'] =
    isOwn && !passage.excuses?.a?.includes('shared') ? { a: ['own'], b: ['own'] } : passage.excuses;
  const onBothSides = ({ a, b }: Record<Side, Span>): Passage['matches'][number] => [
    ...charactersOf(analysis, a),
    ...charactersOf(analysis, b),
  ];
  return {
    a: charactersOf(analysis, passage.a),
    b: charactersOf(analysis, passage.b),
    kind,
    evidence: { by: evidence.by, strength: Math.round(10 * evidence.strength) / 10 },
    matches: runs.map((run) => onBothSides({ a: spanOf(run, 'a'), b: spanOf(run, 'b') })),
    covers: covers?.map(onBothSides),
    excuses,
    restsOn: excuses?.b && excuses.a?.[0],
    isLong,
  };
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
