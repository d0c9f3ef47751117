import { bySide, SIDES } from '../document/document.ts';
import { type Excuses, excusesOf, MASK, type MaskKind } from '../document/masks.ts';
import { Claims } from './claims.ts';
import { clusterHits, MANY_HITS } from './clusters.ts';
import type { Corpus } from './corpus.ts';
import { type Cluster, clusterOf, surplus } from './evidence.ts';
import type { Hit } from './hits.ts';
import {
  freeRuns,
  freeSurplus,
  isClose,
  isLongCopy,
  isOnlyShared,
  masksOf,
  surplusBeyondReading,
} from './masked-evidence.ts';
import type { FoundPassage } from './matcher.ts';
import { outline } from './outline.ts';
import { byPiece, charactersIn, isPasted, pastedPieces } from './pasted.ts';
import { weighPhrasing } from './phrasing.ts';
import { growRuns, hullOfRuns, type Link, oneToOne, type Run, wordsIn } from './runs.ts';
import { PASTED_SENTENCE } from './same-sentences.ts';
import { singleWords, weighSingles } from './single-words.ts';

/**
 * The strength that makes a passage: about one copied sentence of distinctive words. If it is lower, honest short
 * answers begin to match; if higher, reworded copies are missed.
 */
const CONVINCING = 8;
/**
 * What a passage with masked words must keep without them. It is less, because the masked words already show that
 * the two texts meet here. If it is lower, honest essays that quote one reading begin to match.
 */
const CONVINCING_BESIDE_MASK = 5.2;
/** In evidence. Single words only add to a case, so a cluster with less is not searched for them. That saves time. */
const LEAST_FROM_SEEDS = 2.5;
/** Phrasing is slow to weigh, so that is done only between these strengths, where it could decide. */
const LEAST_FROM_WORDS = 3;
const BEYOND_DOUBT = 16;
/** So many identical words in a row are a passage however short each is, and so is this share of a short text. */
const CERTAIN_RUN = 24;
const CERTAIN_SHARE = 0.8;

/** In words. Two who retell a reading stay this close to each other, outside its marked wording, only by copying. */
const CLOSE_BEYOND_READING = 40;

/** A cluster with all its evidence weighed. */
interface Weighed {
  cluster: Cluster;
  singles: Link[];
  strength: number;
}

/** A weighed cluster that makes a passage, with its matched words, longest first. */
interface Finding extends Weighed {
  runs: Run[];
}

/** The passages that submission a shares with text b, in the order of a. */
export function align(corpus: Corpus, a: number, b: number, hits: Hit[]): FoundPassage[] {
  const aligner = new Aligner(corpus, a, b);
  return aligner
    .findingsIn(hits)
    .flatMap((finding) => aligner.withoutSurroundings(finding))
    .flatMap((finding) => aligner.passageOf(finding) ?? [])
    .sort((x, y) => x.a[0] - y.a[0] || x.b[0] - y.b[0]);
}

class Aligner {
  readonly #corpus: Corpus;
  readonly #a: number;
  readonly #b: number;
  readonly #isBEarlier: boolean;
  /** In words. */
  readonly #certainRun: number;

  constructor(corpus: Corpus, a: number, b: number) {
    this.#corpus = corpus;
    this.#a = a;
    this.#b = b;
    this.#isBEarlier = b < corpus.firstSubmission;
    const { wordStarts } = corpus;
    const shorter = Math.min(wordStarts[a + 1] - wordStarts[a], wordStarts[b + 1] - wordStarts[b]);
    this.#certainRun = Math.min(CERTAIN_RUN, CERTAIN_SHARE * shorter);
  }

  findingsIn(hits: Hit[]): Finding[] {
    const findings: Finding[] = [];
    for (const cluster of clusterHits(hits, this.#corpus.weights, this.#isBEarlier)) {
      const mayBeCertain = cluster.hits.length >= MANY_HITS || this.#certainRun < CERTAIN_RUN;
      if (cluster.evidence < LEAST_FROM_SEEDS && !mayBeCertain) continue;
      if (!this.#isBEarlier && isOnlyShared(this.#corpus, cluster)) continue;
      const { singles, strength } = this.#weigh(cluster);
      if (strength < CONVINCING && !mayBeCertain) continue;
      const runs = growRuns(this.#corpus, cluster.hits);
      if (strength >= CONVINCING || this.#hasCertainRun(runs))
        findings.push({ cluster, singles, strength, runs: oneToOne(runs) });
    }
    return findings;
  }

  /** Cuts a mostly pasted finding down to its pasted pieces, unless the rest would make a passage by itself. */
  withoutSurroundings(finding: Finding): Finding[] {
    const pieces = pastedPieces(this.#corpus, finding.runs, this.#isBEarlier);
    if (pieces.length === 0 || pieces[0].length === finding.runs.length) return [finding];
    const { word } = this.#corpus.content;
    const taken = bySide((side) => new Claims(hullOfRuns(finding.runs, side)));
    const hulls = pieces.map((runs) => bySide((side) => hullOfRuns(runs, side)));
    for (const hull of hulls) for (const side of SIDES) taken[side].addAll(hull[side]);
    const { hits } = finding.cluster;
    const rest = this.findingsIn(hits.filter(({ a, b }) => !taken.a.has(word[a]) && !taken.b.has(word[b])));
    if (rest.map((each) => this.passageOf(each)).some((passage) => passage && !passage.excuses))
      return [finding];
    return byPiece(hulls, hits, ({ a, b }) => ({ a: word[a], b: word[b] })).flatMap((inside, i) =>
      inside.length === 0 ? [] : { ...this.#weigh(clusterOf(inside, this.#corpus.weights)), runs: pieces[i] },
    );
  }

  /** Undefined where both texts merely have the same handed-out wording, which is marked in each and makes no pair. */
  passageOf(finding: Finding): FoundPassage | undefined {
    const { cluster, singles, strength, runs } = finding;
    const [corpus, isSource] = [this.#corpus, this.#b < this.#corpus.firstArchived];
    const isLong = !isSource && isLongCopy(corpus, runs);
    const byMasks = bySide((side): MaskKind[] | undefined => {
      const excuses = excusesOf(side, { isSource, isLong });
      const masks = masksOf(corpus, runs, excuses);
      const standsAlone =
        masks.length === 0 ||
        this.#hasCertainRun(runs, excuses) ||
        freeSurplus(corpus, cluster, singles, excuses) >= CONVINCING_BESIDE_MASK;
      return standsAlone ? undefined : masks;
    });
    if (SIDES.every((side) => byMasks[side]?.includes('shared')) && !this.#rewordsArchive(runs))
      return undefined;
    const retellsReading = !isSource && !isLong && this.#retellsReading(finding);
    const excuses = retellsReading ? bySide((side): MaskKind[] => byMasks[side] ?? ['shared']) : byMasks;
    return {
      ...outline(corpus, this.#a, this.#b, runs),
      evidence: { by: 'wording', strength },
      excuses: excuses.a || excuses.b ? excuses : undefined,
      isLong: isLong || undefined,
    };
  }

  #weigh(cluster: Cluster): Weighed {
    const singles = singleWords(this.#corpus, this.#a, this.#b, cluster);
    const inWords = surplus(cluster) + weighSingles(this.#corpus, singles);
    const isInDoubt = inWords >= LEAST_FROM_WORDS && inWords < BEYOND_DOUBT;
    const inPhrasing = isInDoubt ? weighPhrasing(this.#corpus, this.#a, this.#b, cluster) : 0;
    return { cluster, singles, strength: inWords + inPhrasing };
  }

  /** Under masks, a pasted run must keep a sentence's worth of free words, which need not stand together. */
  #hasCertainRun(runs: Run[], excuses: Excuses = () => 0): boolean {
    const corpus = this.#corpus;
    return runs.some((run) => {
      const isPastedRun = isPasted(corpus, run);
      if (!isPastedRun && run.length < this.#certainRun) return false;
      const free = freeRuns(corpus, [run], excuses);
      const characters = free.reduce((sum, part) => sum + charactersIn(corpus, part), 0);
      return (
        (isPastedRun && characters >= PASTED_SENTENCE) ||
        free.some(({ length }) => length >= this.#certainRun)
      );
    });
  }

  /** Two who retell one reading in their own words bear no mask, but share little that the reading lacks. */
  #retellsReading({ cluster, runs }: Finding): boolean {
    const unshared = (inA: number, inB: number): number => (inA | inB) & MASK.shared;
    return (
      (surplusBeyondReading(this.#corpus, cluster) ?? Infinity) < CONVINCING_BESIDE_MASK &&
      !this.#hasCertainRun(runs, unshared) &&
      !(isClose(runs) && wordsIn(freeRuns(this.#corpus, runs, unshared)) >= CLOSE_BEYOND_READING)
    );
  }

  /** A rewording of what an archive shows to be handed out bears no mask, and would vanish without its pair. */
  #rewordsArchive(runs: Run[]): boolean {
    const inA = this.#corpus.masks.subarray(...hullOfRuns(runs, 'a'));
    return this.#isBEarlier && !inA.some((bits) => bits & MASK.shared);
  }
}
