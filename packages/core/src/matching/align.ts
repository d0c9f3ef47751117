import { excusesIn, MASK } from '../document/masks.ts';
import { clusterHits, MANY_HITS } from './clusters.ts';
import type { Corpus } from './corpus.ts';
import { surplus } from './evidence.ts';
import type { Hit } from './hits.ts';
import { freeSurplus, isLongCopy, maskedWords } from './masked-evidence.ts';
import type { FoundPassage } from './matcher.ts';
import { outline } from './outline.ts';
import { weighPhrasing } from './phrasing.ts';
import { growRuns, hullOfRuns, oneToOne, type Run } from './runs.ts';
import { singleWords, weighSingles } from './single-words.ts';

/** The surplus of evidence that makes a passage: about one copied sentence. */
const CONVINCING = 8;
const CONVINCING_BESIDE_MASK = 5.2;
/** Single words only add to a case; they never make one. */
const LEAST_FROM_SEEDS = 2.5;
/** Phrasing is weighed only where the words leave a doubt. */
const LEAST_FROM_WORDS = 3;
const BEYOND_DOUBT = 16;
/** So many identical words in a row are a passage however common each is, and so is most of a short text. */
const CERTAIN_RUN = 24;
const CERTAIN_SHARE = 0.8;

/** The passages that submission a shares with text b, in the order of a. */
export function align(corpus: Corpus, a: number, b: number, hits: Hit[]): FoundPassage[] {
  const lengthOf = (text: number): number => corpus.wordStarts[text + 1] - corpus.wordStarts[text];
  const certain = Math.min(CERTAIN_RUN, CERTAIN_SHARE * Math.min(lengthOf(a), lengthOf(b)));
  const isSource = b < corpus.firstArchived;
  const passages: FoundPassage[] = [];
  for (const cluster of clusterHits(hits, corpus.weights, b < corpus.firstSubmission)) {
    const mayBeCertain = cluster.hits.length >= MANY_HITS || certain < CERTAIN_RUN;
    if (cluster.evidence < LEAST_FROM_SEEDS && !mayBeCertain) continue;
    const singles = singleWords(corpus, a, b, cluster);
    const inWords = surplus(cluster) + weighSingles(corpus, singles);
    const isInDoubt = inWords >= LEAST_FROM_WORDS && inWords < BEYOND_DOUBT;
    const strength = inWords + (isInDoubt ? weighPhrasing(corpus, a, b, cluster) : 0);
    const isConvincing = strength >= CONVINCING;
    if (!isConvincing && !mayBeCertain) continue;
    const grown = growRuns(corpus, cluster.hits);
    if (!isConvincing && grown[0].length < certain) continue;

    const runs = oneToOne(grown);
    const isLong = !isSource && isLongCopy(corpus, runs, Math.max(lengthOf(a), lengthOf(b)));
    const excuses = excusesIn({ isSource, isLong });
    const { chiefMask, longestFree } = maskedWords(corpus, runs, excuses);
    const standsAlone =
      !chiefMask ||
      isLong ||
      longestFree >= certain ||
      freeSurplus(corpus, cluster, singles, excuses) >= CONVINCING_BESIDE_MASK;
    const mask = standsAlone ? undefined : chiefMask;
    if (mask === 'shared' && !rewordsArchive(corpus, b, runs)) continue;
    passages.push({
      ...outline(corpus, a, b, runs),
      evidence: { by: 'wording', strength },
      restsOn: mask,
      isLong: isLong || undefined,
    });
  }
  return passages.sort((x, y) => x.a[0] - y.a[0] || x.b[0] - y.b[0]);
}

/**
 * Shared wording makes no pairs, since it is marked in each text that has it. A rewording of what many archived
 * authors have bears no such mark, and would vanish without its pair.
 */
const rewordsArchive = ({ masks, firstSubmission }: Corpus, partner: number, runs: Run[]): boolean =>
  partner < firstSubmission && !masks.subarray(...hullOfRuns(runs, 'a')).some((bits) => bits & MASK.shared);
