import type { Analysis } from '../analysis/analyze.ts';
import { lowerBound } from '../document/arrays.ts';
import { sizeOf } from '../document/spans.ts';
import type { Passage } from '../report/schema.ts';
import { type BothSides, inWords } from '../scoring/in-words.ts';
import type { Alike } from './findings.ts';

/** In words. Longer gaps would have a "the" in common by chance. */
const SHORT_GAP = 8;

/**
 * The words that both sides of a passage have, in no order. Matches grow from content words, so they miss
 * a stop word between two changed ones. It is found in the gap between matches that are neighbours on both sides.
 */
export function unchangedWords(analysis: Analysis, pair: Alike, passage: Passage): BothSides[] {
  const matches = inWords(analysis, pair, passage.matches);
  const startsInB = Uint32Array.from(matches, ({ b }) => b[0]).sort();
  const unchanged = [...matches];
  for (let i = 1; i < matches.length; i++) {
    const [last, next] = [matches[i - 1], matches[i]];
    const gap: BothSides = { a: [last.a[1], next.a[0]], b: [last.b[1], next.b[0]] };
    const [inA, inB] = [sizeOf(gap.a), sizeOf(gap.b)];
    if (Math.min(inA, inB) < 1 || Math.max(inA, inB) > SHORT_GAP) continue;
    if (startsInB[lowerBound(startsInB, last.b[0] + 1)] === next.b[0])
      unchanged.push(...commonWords(analysis, gap));
  }
  return unchanged;
}

/** Each word has one partner at most. */
function commonWords({ words, spellings }: Analysis, gap: BothSides): BothSides[] {
  const common: BothSides[] = [];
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
