// A quotation that two honest essays share would lend its weight to the chance matches around it. So a
// passage that holds masked words is weighed again without them.
import type { Side } from '../document/document.ts';
import { type Excuses, LONG_RUN, MASK, MASK_KINDS, type MaskKind } from '../document/masks.ts';
import { sizeOf } from '../document/spans.ts';
import type { Corpus } from './corpus.ts';
import { type Cluster, clusterOf, surplusOf } from './evidence.ts';

import { hullOfRuns, type Link, type Run, wordsIn } from './runs.ts';
import { weighSingles } from './single-words.ts';

const SHARED_MASK_FACTOR = 2;
const CLOSE_COPY_SHARE = 0.5;
const LONG_COPY_SHARE = 0.5;

export function maskedWords(
  { masks }: Corpus,
  runs: Run[],
  excuses: Excuses,
): { chiefMask?: MaskKind; longestFree: number } {
  const counts: Record<MaskKind, number> = { quotation: 0, bibliography: 0, template: 0, shared: 0, own: 0 };
  let longestFree = 0;
  for (const { a, b, length } of runs) {
    for (let i = 0, free = 0; i < length; i++) {
      const bits = excuses(masks[a + i], masks[b + i]);
      free = bits === 0 ? free + 1 : 0;
      longestFree = Math.max(longestFree, free);
      if (bits !== 0) for (const kind of MASK_KINDS) if (bits & MASK[kind]) counts[kind]++;
    }
  }
  // Wording that many share makes no pair, even where somewhat more of it is quoted.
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
  const free = clusterOf(hits, weights);
  const size = (side: Side): number => word.subarray(...free[side]).filter((w) => masks[w] === 0).length;
  const freeSingles = singles.filter(([p, q]) => isFree(p, q));
  return surplusOf(free.evidence, size('a'), size('b')) + weighSingles(corpus, freeSingles);
}

/**
 * Whether two submissions share so much close copy, outside quotations and references, that it counts however
 * many others have it. This keeps a large ring whose members each made their own edits.
 */
export function isLongCopy({ masks }: Corpus, runs: Run[], longerText: number): boolean {
  if (
    wordsIn(runs) <
    CLOSE_COPY_SHARE * Math.max(sizeOf(hullOfRuns(runs, 'a')), sizeOf(hullOfRuns(runs, 'b')))
  )
    return false;
  let copied = 0;
  for (const { a, b, length } of runs) {
    for (let i = 0; i < length; i++) if (((masks[a + i] | masks[b + i]) & ~MASK.shared) === 0) copied++;
  }
  return copied >= Math.min(LONG_RUN, LONG_COPY_SHARE * longerText);
}
