// A matcher knows only texts. What depends on who wrote them is added here, for every matcher alike.
import type { Analysis } from '../analysis/analyze.ts';
import { charactersOf } from '../analysis/offsets.ts';
import { lastingIdOf, nameKeyOf } from '../document/author.ts';
import { SIDES, type Side, type Span } from '../document/document.ts';
import { namesAuthor } from '../exclusions/cited-author.ts';
import type { Exclusions } from '../exclusions/exclude.ts';
import type { FoundPair, FoundPassage } from '../matching/matcher.ts';
import { spanOf } from '../matching/runs.ts';
import type { Pair, Passage } from '../report/schema.ts';
import type { Arrangement } from './arrange.ts';

export function describePair(
  analysis: Analysis,
  { documents, layout }: Arrangement,
  { byText }: Exclusions,
  pair: FoundPair,
): Pick<Pair, 'a' | 'b' | 'hasSameAuthorName' | 'passages'> {
  const { a, b } = pair;
  const isEarlierWork = b >= layout.firstArchived && b < layout.firstSubmission;
  const agreeOn = (key: typeof nameKeyOf): boolean =>
    isEarlierWork && key(documents[a]) !== undefined && key(documents[a]) === key(documents[b]);
  const isOwn = agreeOn(lastingIdOf);
  const citesOther = (passage: FoundPassage, side: Side): boolean =>
    byText[pair[side]].quotations.some(
      ({ words, citation }) =>
        citation &&
        words[0] < passage[side][1] &&
        words[1] > passage[side][0] &&
        namesAuthor(
          documents[pair[side]].text.slice(...charactersOf(analysis, citation)),
          documents[side === 'a' ? b : a],
        ),
    );

  const passages = pair.passages.map((passage): Passage => {
    const citing = SIDES.find((side) => citesOther(passage, side));
    let { excuses } = passage;
    if (isOwn && !excuses?.a?.includes('shared')) excuses = { a: ['own'], b: ['own'] };
    else if (citing && excuses?.[citing]) excuses = { a: excuses[citing], b: excuses[citing] };
    return {
      ...inCharacters(analysis, passage),
      excuses,
      restsOn: excuses?.b && excuses.a?.[0],
      quotationExcusesBoth: citing && true,
      isLong: passage.isLong,
    };
  });
  return {
    a: a - layout.firstSource,
    b: b - layout.firstSource,
    hasSameAuthorName: (!isOwn && agreeOn(nameKeyOf)) || undefined,
    passages,
  };
}

function inCharacters(analysis: Analysis, { a, b, kind, evidence, runs, covers }: FoundPassage): Passage {
  const onBothSides = (spans: Record<Side, Span>): Passage['matches'][number] => [
    ...charactersOf(analysis, spans.a),
    ...charactersOf(analysis, spans.b),
  ];
  return {
    a: charactersOf(analysis, a),
    b: charactersOf(analysis, b),
    kind,
    evidence: { ...evidence, strength: Math.round(10 * evidence.strength) / 10 },
    matches: runs.map((run) => onBothSides({ a: spanOf(run, 'a'), b: spanOf(run, 'b') })),
    covers: covers?.map(onBothSides),
  };
}
