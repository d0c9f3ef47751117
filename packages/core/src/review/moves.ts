import type { Analysis } from '../analysis/analyze.ts';
import { wordsWithin } from '../analysis/offsets.ts';
import { lowerBound } from '../document/arrays.ts';
import { bySide, type Side, type Span } from '../document/document.ts';
import { sizeOf } from '../document/spans.ts';
import type { Passage } from '../report/schema.ts';
import { inWords } from '../scoring/in-words.ts';
import { openingOf, withPunctuation } from './blocks.ts';
import type { Alike } from './findings.ts';

/** A stretch of a passage that keeps its order, in characters. Together they make up both sides. */
export interface Section extends Record<Side, Span> {
  /** It stands elsewhere in B than the sections around it would have it. */
  isMoved: boolean;
}

/** A sentence's twin has at least this share of its words, and this many. Less may be chance. */
const TWIN_SHARE = 1 / 3;
const LEAST_IN_TWIN = 4;

/** Cuts a passage wherever its sentences go on from another place in B. In the order of A. */
export function sectionsOf(analysis: Analysis, pair: Alike, passage: Passage): Section[] {
  const twins = twinsOf(analysis, pair, passage);
  const inOrderOfB = Uint32Array.from(twins, ({ b }) => b).sort();
  const firsts = twins.filter(
    ({ b }, i) => i === 0 || inOrderOfB[lowerBound(inOrderOfB, b) - 1] !== twins[i - 1].b,
  );
  const whole = bySide((side) => withPunctuation(analysis, pair[side], passage[side]));
  if (firsts.length < 2) return [{ ...whole, isMoved: false }];

  const starts = bySide((side) => Uint32Array.from(firsts, (first) => first[side]).sort());
  const edge = (side: Side, i: number): number =>
    i === 0
      ? whole[side][0]
      : i === firsts.length
        ? whole[side][1]
        : openingOf(analysis, pair[side], starts[side][i]);
  const isMoved = outOfOrder(firsts.map(({ b }) => b));
  return firsts.map((first, i) => ({
    ...bySide((side): Span => {
      const place = lowerBound(starts[side], first[side]);
      return [edge(side, place), edge(side, place + 1)];
    }),
    isMoved: isMoved[i],
  }));
}

/** Sentences that answer to each other, by their first words, in the order of A. Each is in one pair at most. */
function twinsOf(analysis: Analysis, pair: Alike, passage: Passage): Record<Side, number>[] {
  const words = bySide((side) => wordsWithin(analysis, pair[side], passage[side]));
  const { opens } = analysis.words;
  const sentences = bySide((side) => {
    const [first, end] = words[side];
    const starts: number[] = [];
    for (let word = first; word < end; word++) if (word === first || opens[word]) starts.push(word);
    return starts;
  });
  const sentenceAt = (side: Side, word: number): number => lowerBound(sentences[side], word + 1) - 1;
  const common = new Map<number, number>();
  for (const { a, b } of inWords(analysis, pair, passage.covers ?? passage.matches)) {
    // Each step goes to the next sentence of either side. A cover's last word in B stands for the rest of A.
    for (let i = 0, step = 0; i < sizeOf(a); i += step) {
      const inA = sentenceAt('a', a[0] + i);
      const inB = sentenceAt('b', Math.min(b[0] + i, b[1] - 1));
      const nextInB = sentences.b[inB + 1] < b[1] ? sentences.b[inB + 1] - b[0] : Infinity;
      step = Math.min(sizeOf(a), (sentences.a[inA + 1] ?? Infinity) - a[0], nextInB) - i;
      const key = inA * sentences.b.length + inB;
      common.set(key, (common.get(key) ?? 0) + step);
    }
  }
  const taken = bySide(() => new Set<number>());
  return [...common]
    .filter((entry) => entry[1] >= LEAST_IN_TWIN)
    .sort((x, y) => y[1] - x[1])
    .flatMap(([key, count]) => {
      const [a, b] = [Math.floor(key / sentences.b.length), key % sentences.b.length];
      const length = (sentences.a[a + 1] ?? words.a[1]) - sentences.a[a];
      if (count < TWIN_SHARE * length || taken.a.has(a) || taken.b.has(b)) return [];
      taken.a.add(a);
      taken.b.add(b);
      return { a: sentences.a[a], b: sentences.b[b] };
    })
    .sort((x, y) => x.a - y.a);
}

/** By place: whether it is among the fewest that must go for the rest to ascend. */
export function outOfOrder(places: readonly number[]): boolean[] {
  /** By length: the lowest place at which an ascending series of that length ends. */
  const ends: number[] = [];
  const lengths = places.map((place) => {
    const length = lowerBound(ends, place + 1);
    ends[length] = place;
    return length + 1;
  });
  let wanted = ends.length;
  const isOut = places.map(() => true);
  for (let i = places.length - 1; i >= 0; i--) {
    if (lengths[i] !== wanted) continue;
    isOut[i] = false;
    wanted--;
  }
  return isOut;
}
