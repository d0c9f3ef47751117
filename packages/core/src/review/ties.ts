// The evidence that cases are made of. It is weighed from offsets and the report's own counts, so that the first
// screen need not wait for the texts to be read.
import { SIDES, type Side, type Span } from '../document/document.ts';
import { totalSize, unionOf, without } from '../document/spans.ts';
import { isByMeaning } from '../matching/kinds.ts';
import type { Pair, Report } from '../report/schema.ts';
import { isHandedIn } from '../scoring/set-aside.ts';
import type { Findings } from './findings.ts';
import { subjectKey } from './verdicts.ts';

/** One student's part in a tie: the text that counts against them. */
export interface Holding {
  id: number;
  words: number;
  spans: Span[];
}

/** Text that documents have in common: a pair's, or with no pair text that many have. */
export interface Tie {
  pair?: Pair;
  /** The shared passage, if it is a ring's. */
  ring?: Report['sharedPassages'][number];
  /** A source has none, and nor has one who only quotes the text. */
  holdings: Holding[];
}

/** Two or three sentences. Honest essays on one subject can have one in common. */
const STRONG_WORDS = 40;
/** Of a short text, such as an answer in a quiz, this share is as strong. */
const STRONG_SHARE = 0.25;

export const isMuchOf = ({ report }: Findings, id: number, words: number, least = STRONG_WORDS): boolean =>
  words >= least || (words > 0 && words >= STRONG_SHARE * report.documents[id].countableWords);

const shareOutside = ({ spans }: Holding, covered: Span[]): number =>
  covered.length === 0 ? 1 : totalSize(without(spans, covered)) / (totalSize(spans) || 1);

/** The words of one document's holdings, each once. Where two overlap in part, it is reckoned by their lengths. */
export function wordsIn(holdings: readonly Holding[], besides: readonly Holding[] = []): number {
  let covered = unionOf(besides.flatMap(({ spans }) => spans));
  let words = 0;
  for (const holding of holdings.toSorted((x, y) => y.words - x.words)) {
    const fresh = shareOutside(holding, covered);
    words += fresh * holding.words;
    if (fresh > 0) covered = unionOf([...covered, ...holding.spans]);
  }
  return Math.round(words);
}

const wordsAt = (text: string, span: Span): number => text.slice(...span).match(/\S+/g)?.length ?? 0;

/** A stretch of text that counts without a pair. */
export function holdingAt({ report, asides, switches }: Findings, id: number, span: Span): Holding {
  const spans = without([span], asides.spansIn(id));
  const { text, matchedWords } = report.documents[id];
  const words = spans.reduce((sum, each) => sum + wordsAt(text, each), 0);
  return { id, spans, words: words < (switches.minWords ?? 0) ? 0 : Math.min(words, matchedWords) };
}

function holdingIn({ asides, switches }: Findings, pair: Pair, side: Side): Holding {
  const passages = pair.passages.filter((passage) => switches.meaning !== false || !isByMeaning(passage));
  const free = passages.filter(({ excuses }) => !excuses?.[side]?.length);
  const spans = unionOf((free.length > 0 ? free : passages).map((passage) => passage[side]));
  const aside = asides.spansIn(pair[side], side === 'a' ? pair.b : pair.a);
  return { id: pair[side], words: pair.matchedWords[side], spans: without(spans, aside) };
}

/** A short match that runs into a reading is likely more of that reading, which too few have to show it. */
const MOST_AROUND_READING = 120;

/** By document: the class's readings, with the short matches that run on from them in any essay. */
function readingsIn({ documents, pairs, sharedPassages }: Report): Span[][] {
  if (!sharedPassages.some(({ kind }) => kind === 'reading')) return documents.map(() => []);
  const spans = documents.map(({ masks }) =>
    masks.flatMap(({ kind, span }) => (kind === 'shared' ? [span] : [])),
  );
  const waiting = new Set(
    pairs
      .flatMap((pair) =>
        pair.passages.map((each) => SIDES.map((side) => ({ id: pair[side], span: each[side] }))),
      )
      .filter(([{ id, span }]) => wordsAt(documents[id].text, span) < MOST_AROUND_READING),
  );
  for (let before = Infinity; waiting.size < before; ) {
    before = waiting.size;
    for (const ends of waiting) {
      if (!ends.some(({ id, span }) => spans[id].some(([start, end]) => start < span[1] && span[0] < end)))
        continue;
      for (const { id, span } of ends) spans[id] = unionOf([...spans[id], span]);
      waiting.delete(ends);
    }
  }
  return spans;
}

/**
 * Sorts all evidence by whether it is strong enough to put students in one case. Three things never are: a sentence or
 * two, text that both have from a source or a reading, and text that counts only because a switch says so.
 */
export function tiesIn(findings: Findings): { strong: Tie[]; weak: Tie[] } {
  const { documents, pairs, sharedPassages } = findings.report;
  const asChecked = new Map(
    findings.reading.report.pairs.map((pair) => [subjectKey([pair.a, pair.b]), pair]),
  );
  const fromSources = readingsIn(findings.report).map((readings, id) =>
    unionOf([
      ...readings,
      ...findings
        .partnersOf(id)
        .filter(({ other }) => documents[other].role === 'source')
        .flatMap(({ pair }) => pair.passages.map(({ a }) => a)),
    ]),
  );
  const isMost = ({ id, words }: Holding): boolean => 2 * words > documents[id].countableWords;

  function isStrong(pair: Pair, holdings: Holding[]): boolean {
    if (!isHandedIn(documents[pair.b])) return isMuchOf(findings, pair.a, pair.matchedWords.a);
    const { matchedWords } = asChecked.get(subjectKey([pair.a, pair.b])) as Pair;
    const held = holdings.map((each) => ({
      ...each,
      words: Math.min(each.words, matchedWords[each.id === pair.a ? 'a' : 'b']),
    }));
    // Two who hand in much the same essay belong together, wherever it came from.
    const isSameEssay = held.length === 2 && held.every(isMost);
    const own = isSameEssay ? 1 : Math.min(...held.map((each) => shareOutside(each, fromSources[each.id])));
    return held.some(({ id, words }) => isMuchOf(findings, id, own * words));
  }

  const ties: { strong: Tie[]; weak: Tie[] } = { strong: [], weak: [] };
  for (const pair of pairs) {
    const sides = SIDES.filter((side) => pair.matchedWords[side] > 0 && isHandedIn(documents[pair[side]]));
    const holdings = sides.map((side) => holdingIn(findings, pair, side));
    if (holdings.length > 0) ties[isStrong(pair, holdings) ? 'strong' : 'weak'].push({ pair, holdings });
  }
  // A large ring lists few of its pairs.
  for (const ring of sharedPassages.filter(({ kind }) => kind === 'ring')) {
    const holdings = ring.places
      .filter(({ document }) => isHandedIn(documents[document]))
      .map(({ document, span }) => holdingAt(findings, document, span))
      .filter((each) => {
        const own = isMost(each) ? 1 : shareOutside(each, fromSources[each.id]);
        return isMuchOf(findings, each.id, own * each.words);
      });
    if (holdings.length > 0) ties.strong.push({ ring, holdings });
  }
  return ties;
}
