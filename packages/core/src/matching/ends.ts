// Seeds find a passage's ends badly. One chance seed draws in a sentence that was not copied, and a heavily
// reworded sentence has no seed. So a sentence at an end is judged by all the words it shares with the other
// text.
import { wordsOfText } from '../analysis/offsets.ts';
import { lowerBound } from '../document/arrays.ts';
import type { Side, Span } from '../document/document.ts';
import { Claims } from './claims.ts';
import type { Corpus } from './corpus.ts';
import { growRuns, hullOfRuns, type Link, oneToOne, type Run, spanOf } from './runs.ts';

/**
 * A sentence at an end is dropped if the words it shares fall short of both of these: a sum of word weights,
 * and a share of the sentence's whole weight. The first saves long sentences and the second short ones. If
 * they are lower, one chance seed keeps a sentence that was not copied; if higher, reworded sentences are
 * lost.
 */
const KEEPING_WEIGHT = 2;
const KEEPING_SHARE = 0.25;
/**
 * The sentence beyond an end is taken in if the words it shares reach both of these, in the same units. The
 * weight keeps out a short sentence with one common word, and the share a long one with a few chance words.
 * For both, nearby values do as well.
 */
const JOINING_WEIGHT = 0.8;
const JOINING_SHARE = 0.4;
/**
 * In words: how far outside the passage, and how far inside it, the other text is searched for partners.
 * Outwards it is about one sentence. Inwards there is a limit because, in all of a long passage, almost any
 * word would find a partner. For both, nearby values do as well.
 */
const OUTWARDS = 20;
const INWARDS = 100;
/** In words, each way from a given word. It only bounds the work on text without full stops. */
const LONGEST_SENTENCE = 60;

/** Drops weak sentences from a passage's ends, and takes in strong ones beyond them. */
export const fitEnds = (corpus: Corpus, texts: Record<Side, number>, runs: Run[]): Run[] =>
  fitSide(corpus, texts, fitSide(corpus, texts, runs, 'a', 'b'), 'b', 'a');

/** Fits the two ends of the passage in one of the texts. */
function fitSide(corpus: Corpus, texts: Record<Side, number>, runs: Run[], own: Side, other: Side): Run[] {
  const { content, weights } = corpus;
  const wholeText = wordsOfText(corpus, texts[own]);
  const sentenceAt = (word: number): Span => sentenceAround(corpus.words.opens, word, wholeText[1]);
  const matched = claimedBy(runs, own);
  const spare = spareWords(corpus, texts[other], runs, other);
  /** What a sentence shares: its words that are matched already, and those that find a spare partner. */
  const judge = (sentence: Span): { weight: number; share: number; links: Link[] } => {
    const partners = new Map<number, number>();
    let [weight, total] = [0, 0];
    for (let [p, to] = positionsIn(corpus, texts[own], sentence); p < to; p++) {
      const partner = spare.get(content.term[p]);
      total += weights[p];
      if (!matched.has(content.word[p])) {
        if (partner === undefined || partners.has(partner)) continue;
        partners.set(partner, p);
      }
      weight += weights[p];
    }
    const links = Array.from(partners, ([q, p]): Link => (own === 'a' ? [p, q] : [q, p]));
    return { weight, share: weight / (total || 1), links };
  };
  const isWeak = (sentence: Span): boolean => {
    const { weight, share } = judge(sentence);
    return weight < KEEPING_WEIGHT && share < KEEPING_SHARE;
  };
  const joined: Link[] = [];
  /** Adds the links of a sentence to `joined` if it is strong enough, and tells whether it was. */
  const takeIn = (sentence: Span): boolean => {
    const { weight, share, links } = judge(sentence);
    return weight >= JOINING_WEIGHT && share >= JOINING_SHARE && joined.push(...links) > 0;
  };

  const hull = hullOfRuns(runs, own);
  let [first, last] = [sentenceAt(hull[0]), sentenceAt(hull[1] - 1)];
  while (first[1] <= last[0] && isWeak(first)) first = sentenceAt(first[1]);
  while (first[1] <= last[0] && isWeak(last)) last = sentenceAt(last[0] - 1);
  const kept = runs.filter((run) => run[own] + run.length > first[0] && run[own] < last[1]);
  if (kept.length === 0) return runs;
  while (first[0] > wholeText[0] && takeIn(sentenceAt(first[0] - 1))) first = sentenceAt(first[0] - 1);
  while (last[1] < wholeText[1] && takeIn(sentenceAt(last[1]))) last = sentenceAt(last[1]);
  if (joined.length === 0) return kept;
  // A link is grown as if it were a seed whose two words are the same one.
  const hits = joined.map(([a, b]) => ({ a, b, a2: a, b2: b }));
  return oneToOne([...kept, ...growRuns(corpus, hits)]);
}

function sentenceAround(opens: Uint8Array, word: number, textEnd: number): Span {
  let [from, to] = [word, word + 1];
  while (opens[from] === 0 && from > word - LONGEST_SENTENCE) from--;
  while (to < textEnd && opens[to] === 0 && to < word + LONGEST_SENTENCE) to++;
  return [from, to];
}

/** Turns a span of words into the span of positions that it holds. */
const positionsIn = ({ content }: Corpus, text: number, [start, end]: Span): Span => [
  lowerBound(content.word, start, content.starts[text], content.starts[text + 1]),
  lowerBound(content.word, end, content.starts[text], content.starts[text + 1]),
];

function claimedBy(runs: Run[], side: Side): Claims {
  const claims = new Claims(hullOfRuns(runs, side));
  for (const run of runs) claims.addAll(spanOf(run, side));
  return claims;
}

/** The unmatched words near the passage's two ends in one text, as a map from term to position. */
function spareWords(corpus: Corpus, text: number, runs: Run[], side: Side): Map<number, number> {
  const { term, word } = corpus.content;
  const [start, end] = hullOfRuns(runs, side);
  const taken = claimedBy(runs, side);
  const spare = new Map<number, number>();
  const middle = (start + end) >>> 1;
  const nearEnds: Span[] = [
    [start - OUTWARDS, Math.min(middle, start + INWARDS)],
    [Math.max(middle, end - INWARDS), end + OUTWARDS],
  ];
  for (const near of nearEnds) {
    for (let [p, to] = positionsIn(corpus, text, near); p < to; p++)
      if (!taken.has(word[p])) spare.set(term[p], p);
  }
  return spare;
}
