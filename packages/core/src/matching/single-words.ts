import type { Side } from '../document/document.ts';
import { Claims } from './claims.ts';
import type { Corpus } from './corpus.ts';
import { type Cluster, surroundings } from './evidence.ts';
import type { Link } from './runs.ts';

/**
 * In evidence: a rare word that both texts have, but in no shared seed. It is less than the 1 of a word whose
 * neighbours match too. If it is lower, reworded copies are missed; if higher, honest essays score more.
 */
const SINGLE_WORD = 0.65;
/**
 * The word's weight is raised to this power, since a word of the topic says almost nothing alone. Nearby
 * values do as well.
 */
const SINGLE_WEIGHT_POWER = 2;

/**
 * Links the words in and around a cluster that both texts have, but that belong to no hit. Each term links
 * once.
 */
export function singleWords(corpus: Corpus, textA: number, textB: number, cluster: Cluster): Link[] {
  const { content } = corpus;
  const unseeded = (side: Side, text: number): number[] => {
    const [start, end] = surroundings(corpus, text, cluster[side]);
    const seeded = new Claims([start, end]);
    for (const hit of cluster.hits) {
      seeded.add(side === 'a' ? hit.a : hit.b);
      seeded.add(side === 'a' ? hit.a2 : hit.b2);
    }
    const positions: number[] = [];
    for (let p = start; p < end; p++) if (!seeded.has(p)) positions.push(p);
    return positions;
  };
  const inB = new Map<number, number>();
  for (const q of unseeded('b', textB)) inB.set(content.term[q], q);
  const links: Link[] = [];
  for (const p of unseeded('a', textA)) {
    const q = inB.get(content.term[p]);
    if (q !== undefined) links.push([p, q]);
    inB.delete(content.term[p]);
  }
  return links;
}

/** The evidence that those links add to their cluster. */
export const weighSingles = ({ weights }: Corpus, singles: Link[]): number =>
  singles.reduce(
    (sum, [p, q]) => sum + SINGLE_WORD * Math.min(weights[p], weights[q]) ** SINGLE_WEIGHT_POWER,
    0,
  );
