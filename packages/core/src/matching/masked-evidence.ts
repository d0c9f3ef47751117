// Two honest essays may quote the same sentence, and its evidence would make a passage of the chance matches
// around it. So a passage with masked words is weighed again on its free words: those that no mask excuses.
import type { Side } from '../document/document.ts';
import { type Excuses, LONG_RUN, MASK, MASK_KINDS, type MaskKind } from '../document/masks.ts';
import { sizeOf } from '../document/spans.ts';
import type { Corpus } from './corpus.ts';
import { type Cluster, clusterOf, surplusOf } from './evidence.ts';
import { hullOfRuns, type Link, type Run, wordsIn } from './runs.ts';
import { weighSingles } from './single-words.ts';

/**
 * A word that many authors share counts this many times when the chief mask is chosen. A passage that rests
 * on shared wording is not listed as a pair, and that should hold even if somewhat more of it is quoted. The
 * evaluation sets do not depend on the value.
 */
const SHARED_MASK_FACTOR = 2;
/**
 * The share of a passage's words that must be matched in a long copy. If it is lower, honest students who
 * retell one assigned article are taken for a ring; if higher, a ring can hide behind more edits.
 */
const CLOSE_COPY_SHARE = 0.5;
/**
 * Short texts cannot share `LONG_RUN` words, so this share of the longer text is a long copy too. It stands
 * for "most of the text", and the evaluation sets do not depend on it.
 */
const LONG_COPY_SHARE = 0.5;

/**
 * The kind of mask that excuses most of the matched words, and the most free words that are matched in a row.
 */
export function maskedWords(
  { masks }: Corpus,
  runs: Run[],
  excuses: Excuses,
): { chiefMask?: MaskKind; longestFree: number } {
  const counts: Record<MaskKind, number> = { quotation: 0, bibliography: 0, template: 0, shared: 0, own: 0 };
  let longestFree = 0;
  for (const { a, b, length } of runs) {
    for (let i = 0, freeInRow = 0; i < length; i++) {
      const bits = excuses(masks[a + i], masks[b + i]);
      freeInRow = bits === 0 ? freeInRow + 1 : 0;
      longestFree = Math.max(longestFree, freeInRow);
      if (bits !== 0) for (const kind of MASK_KINDS) if (bits & MASK[kind]) counts[kind]++;
    }
  }
  counts.shared *= SHARED_MASK_FACTOR;
  const chiefMask = MASK_KINDS.reduce((most, kind) => (counts[kind] > counts[most] ? kind : most));
  return { chiefMask: counts[chiefMask] > 0 ? chiefMask : undefined, longestFree };
}

/** The surplus of evidence in the words that no mask excuses. */
export function freeSurplus(corpus: Corpus, cluster: Cluster, singles: Link[], excuses: Excuses): number {
  const { masks, weights } = corpus;
  const { word } = corpus.content;
  const isFree = (p: number, q: number): boolean => excuses(masks[word[p]], masks[word[q]]) === 0;
  const hits = cluster.hits.filter(({ a, b, a2, b2 }) => isFree(a, b) && isFree(a2, b2));
  if (hits.length === 0) return 0;
  const freeCluster = clusterOf(hits, weights);
  const unmaskedSize = (side: Side): number =>
    word.subarray(...freeCluster[side]).filter((w) => masks[w] === 0).length;
  const freeSingles = singles.filter(([p, q]) => isFree(p, q));
  return (
    surplusOf(freeCluster.evidence, unmaskedSize('a'), unmaskedSize('b')) + weighSingles(corpus, freeSingles)
  );
}

/**
 * Whether two submissions share so much nearly identical text, outside quotations, references and templates,
 * that it counts however many others have it. Without this, a large ring of copiers who each made a few edits
 * would be excused as wording that the whole class shares.
 */
export function isLongCopy({ masks }: Corpus, runs: Run[], wordsInLongerText: number): boolean {
  if (
    wordsIn(runs) <
    CLOSE_COPY_SHARE * Math.max(sizeOf(hullOfRuns(runs, 'a')), sizeOf(hullOfRuns(runs, 'b')))
  )
    return false;
  let copied = 0;
  for (const { a, b, length } of runs) {
    for (let i = 0; i < length; i++) if (((masks[a + i] | masks[b + i]) & ~MASK.shared) === 0) copied++;
  }
  return copied >= Math.min(LONG_RUN, LONG_COPY_SHARE * wordsInLongerText);
}
