import type { Analysis } from '../analysis/analyze.ts';
import { wordsWithin } from '../analysis/offsets.ts';
import type { Span } from '../document/document.ts';
import { sizeOf } from '../document/spans.ts';
import type { Passage } from '../report/schema.ts';
import { type Alike, bySide, type Side } from './findings.ts';

/** In words. Longer gaps would have a "the" in common by chance. */
const SHORT_GAP = 8;

type Words = Record<Side, Span>;

/** A passage's matches or covers as words, in the order of A. */
export const inWords = (analysis: Analysis, pair: Alike, matches: Passage['matches']): Words[] =>
  matches
    .map(([startA, endA, startB, endB]) => ({
      a: wordsWithin(analysis, pair.a, [startA, endA]),
      b: wordsWithin(analysis, pair.b, [startB, endB]),
    }))
    .sort((x, y) => x.a[0] - y.a[0]);

/**
 * The words that both sides of a passage have, in no order. Matches grow from content words, so they miss
 * a stop word between two changed ones. It is found in the gap between matches that are neighbours on both sides.
 */
export function unchangedWords(analysis: Analysis, pair: Alike, passage: Passage): Words[] {
  const matches = inWords(analysis, pair, passage.matches);
  const inOrderOfB = matches.toSorted((x, y) => x.b[0] - y.b[0]);
  const nextInB = new Map(inOrderOfB.map((match, i) => [match, inOrderOfB[i + 1]]));
  const inGaps = matches.slice(1).flatMap((next, i) => {
    const gap = bySide((side): Span => [matches[i][side][1], next[side][0]]);
    const isShort = Math.max(sizeOf(gap.a), sizeOf(gap.b)) <= SHORT_GAP;
    return isShort && nextInB.get(matches[i]) === next ? commonWords(analysis, gap) : [];
  });
  return matches.concat(inGaps);
}

/** Each word has one partner at most. */
function commonWords({ words, spellings }: Analysis, gap: Words): Words[] {
  const common: Words[] = [];
  for (let a = gap.a[0]; a < gap.a[1]; a++) {
    for (let b = gap.b[0]; b < gap.b[1]; b++) {
      const isSame = spellings[words.entry[a]] === spellings[words.entry[b]];
      if (!isSame || common.some((taken) => taken.b[0] === b)) continue;
      common.push({ a: [a, a + 1], b: [b, b + 1] });
      break;
    }
  }
  return common;
}
