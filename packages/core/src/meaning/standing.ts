// Everybody in a class says nearly the same things, so a cosine means little by itself. It is weighed against what the
// same statement reaches with everybody else.
import { lowerBound } from '../document/arrays.ts';
import { type Answers, answersIn } from './answers.ts';
import type { Part } from './parts.ts';
import type { Space } from './space.ts';

/**
 * A peer whose statements come this close on average is a relative: most likely a copy, or a copy of the same text.
 * It says nothing of chance, and a ring would otherwise raise the level that its own members must pass.
 */
const RELATIVE = 0.5;
/** A statement's level is the mean of its closest cosines with this many peers. */
const LEVEL_PEERS = 12;
/** In a class of this size or more, that level stands as it is. */
const FULL_CLASS = 100;
/** Added for each factor of e that a class is smaller, since it then shows less of what honest peers can reach. */
const FOR_SMALL_CLASS = 0.07;
/** It stands in for each peer that is missing, and is the whole level where there are only two documents. */
const LEVEL_UNSEEN = 0.5;
/** Classmates lie within this many times the distance of the nearest few peers. */
const SAME_SUBJECT = 1.6;
/** With fewer texts on its subject, ranks tell too little. */
const SMALLEST_CLASS = 15;
/** With fewer peers, those that are alike may as well be a ring as the rule. */
const FEWEST_FOR_USUAL = 6;
/** The middling peers are three, around this share of the way from the closest. A ring must be smaller to count. */
const MIDDLING = 0.25;
/** From this cosine on, a statement may retell one of a template. */
const RETELLING = 0.35;
/** It is then evidence only with a peer that comes this much closer. */
const BEYOND_TEMPLATE = 0.1;
/** The share of a copy's statements that do no better with their source than with anyone. */
const UNANSWERED = 0.4;
/** A part's lead is over the mean of this many of the next best peers. */
const RIVALS = 5;
/** Of each kind: relatives, peers with a close stretch, and peers that are close throughout. */
const CANDIDATES = 4;
/** In statements: about a paragraph. */
const STRETCH = 6;

interface Peer {
  part: Part;
  answers: Answers;
}

export function mean(values: ArrayLike<number>): number {
  let sum = 0;
  for (let i = 0; i < values.length; i++) sum += values[i];
  return sum / (values.length || 1);
}

/** The highest first. */
const rankedBy = (peers: readonly Peer[], value: (peer: Peer) => number): { part: Part; value: number }[] =>
  peers.map((peer) => ({ part: peer.part, value: value(peer) })).sort((x, y) => y.value - x.value);

const likenessOf = ({ answers }: Peer): number => mean(answers.closest);

/** Those that a part is weighed against. */
export interface Company {
  peers: readonly Part[];
  templates: readonly Part[];
  mayPair(peer: Part): boolean;
}

/** How one part's statements fare with its peers. */
export class Standing {
  /** The peers that show what chance can do: all but the relatives. */
  readonly strangers: ReadonlySet<Part>;
  /** Whether enough of them have its subject for the second test, and how far off the last of that many is. */
  readonly hasClass: boolean;
  readonly classDistance: number;
  /** The common ground that it has with at least that many. */
  readonly classGround: number;
  /** The peers that it may be paired with, and that are worth a closer look. */
  readonly candidates: Part[];
  /** Peers that show what is usual, relatives or not. None where there are too few. */
  readonly middling: Part[];
  /** The strangers on its own subject. Among others it would rank first with anyone on that subject. */
  readonly #classmates: ReadonlySet<Part>;
  /** By statement, ascending: the strangers' closest cosines, and the worths of the classmates' answers. */
  readonly #closest: Float32Array[];
  readonly #worths: Float32Array[];
  /** By statement: its closest cosine with a template. */
  readonly #handedOut: number[];
  readonly #weights: readonly number[];
  /** The strangers with the highest mean evidence. */
  readonly #rivals: { part: Part; value: number }[];

  /** `weights` are by statement. */
  constructor(space: Space, part: Part, weights: readonly number[], company: Company) {
    const peerOf = (other: Part): Peer => ({ part: other, answers: answersIn(space, part, other) });
    const byStatement = (some: Peer[], key: 'closest' | 'worth'): Float32Array[] =>
      weights.map((_, i) => new Float32Array(some.map(({ answers }) => answers[key][i])).sort());
    const peers = company.peers.map(peerOf);
    const strangers = peers.filter((peer) => likenessOf(peer) < RELATIVE);
    this.strangers = new Set(strangers.map((peer) => peer.part));
    this.#weights = weights;
    this.#closest = byStatement(strangers, 'closest');
    this.#handedOut = byStatement(company.templates.map(peerOf), 'closest').map((all) => all.at(-1) ?? -1);

    const bySubject = rankedBy(strangers, (peer) => space.subjectDistance(part, peer.part)).reverse();
    const furthest = SAME_SUBJECT * (bySubject[RIVALS]?.value ?? Infinity);
    this.#classmates = new Set(bySubject.filter(({ value }) => value <= furthest).map((peer) => peer.part));
    this.hasClass = new Set([...this.#classmates].map(({ text }) => text)).size >= SMALLEST_CLASS;
    this.classDistance = bySubject[SMALLEST_CLASS - 1]?.value ?? Infinity;
    const byGround = rankedBy(strangers, (peer) => space.commonGround(part, peer.part));
    this.classGround = byGround[SMALLEST_CLASS - 1]?.value ?? 0;
    this.#worths = byStatement(
      strangers.filter((peer) => this.#classmates.has(peer.part)),
      'worth',
    );

    const levels = this.#closest.map((all) => mean(all.subarray(-LEVEL_PEERS)));
    const byLikeness = rankedBy(peers, likenessOf);
    const byStretch = rankedBy(strangers, ({ answers }) => bestStretch(answers.closest, levels, weights));
    const byEvidence = rankedBy(strangers, (peer) => this.meanOf(this.evidenceFor(peer.part, peer.answers)));
    this.#rivals = byEvidence.slice(0, RIVALS + 1);
    const chosen = [byLikeness.filter(({ value }) => value >= RELATIVE), byStretch, byEvidence].flatMap(
      (ranked) =>
        ranked
          .map((peer) => peer.part)
          .filter(company.mayPair)
          .slice(0, CANDIDATES),
    );
    this.candidates = [...new Set(chosen)];
    const middle = Math.max(3, Math.floor(MIDDLING * peers.length));
    this.middling =
      peers.length < FEWEST_FOR_USUAL
        ? []
        : byLikeness.slice(middle - 1, middle + 2).map((peer) => peer.part);
  }

  /** By statement: the cosine that honest peers reach, leaving this one out. Infinity for handed-out text. */
  levelsWithout(other: Part, { closest }: Answers): number[] {
    const isAmong = this.strangers.has(other);
    const count = this.strangers.size - Number(isAmong);
    const known = Math.min(count, LEVEL_PEERS);
    const forSmallClass = FOR_SMALL_CLASS * Math.max(0, Math.log(FULL_CLASS / (count || 1)));
    return this.#closest.map((all, i) => {
      const top = [...all.subarray(-known - 1)].reverse();
      if (isAmong && top.includes(closest[i])) top.splice(top.indexOf(closest[i]), 1);
      const level =
        (known * (mean(top.slice(0, known)) + forSmallClass) + (LEVEL_PEERS - known) * LEVEL_UNSEEN) /
        LEVEL_PEERS;
      return this.#retellsTemplate(i, closest) ? Infinity : level;
    });
  }

  /**
   * By statement: the logarithm of how much likelier this peer's rank among all is for a copy than by chance. By chance
   * every rank is as likely. For a copy, the chance of a rank falls as one over the rank.
   */
  evidenceFor(other: Part, { worth, closest }: Answers): number[] {
    const count = this.#classmates.size + Number(!this.#classmates.has(other));
    const scale = count / Math.log(2 * count);
    return this.#worths.map((all, i) => {
      if (this.#retellsTemplate(i, closest)) return Math.log(UNANSWERED);
      // Peers that tie have the same words, and share a rank.
      const better = all.length - lowerBound(all, worth[i] + 1e-6);
      return Math.log(UNANSWERED + ((1 - UNANSWERED) * scale) / (better + 1));
    });
  }

  /** The weighted mean over the statements that are not left out. A zero is added, which lowers a short text's. */
  meanOf(values: ArrayLike<number>, leftOut?: ReadonlySet<number>): number {
    let [sum, total] = [0, 1];
    for (const [i, weight] of this.#weights.entries()) {
      if (leftOut?.has(i)) continue;
      sum += weight * values[i];
      total += weight;
    }
    return sum / total;
  }

  #retellsTemplate(statement: number, closest: Float32Array): boolean {
    return this.#handedOut[statement] >= Math.max(RETELLING, closest[statement] - BEYOND_TEMPLATE);
  }

  /** The mean evidence of the next best peers, the best first. */
  rivalsOf(other: Part): number[] {
    return this.#rivals
      .filter(({ part }) => part !== other)
      .slice(0, RIVALS)
      .map(({ value }) => value);
  }
}

/** The most that a paragraph's worth of statements rises above their levels. */
function bestStretch(closest: Float32Array, levels: readonly number[], weights: readonly number[]): number {
  const rise = (i: number): number =>
    i < 0 ? 0 : Math.min(1, weights[i]) * Math.max(0, closest[i] - levels[i]);
  let [sum, best] = [0, 0];
  for (let i = 0; i < closest.length; i++) {
    sum += rise(i) - rise(i - STRETCH);
    best = Math.max(best, sum);
  }
  return best;
}
