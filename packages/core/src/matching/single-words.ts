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
  const { term } = corpus.content;
  const a = surroundings(corpus, textA, cluster.a);
  const b = surroundings(corpus, textB, cluster.b);
  const seededInA = new Claims(a);
  const seededInB = new Claims(b);
  for (const hit of cluster.hits) {
    seededInA.add(hit.a);
    seededInA.add(hit.a2);
    seededInB.add(hit.b);
    seededInB.add(hit.b2);
  }
  const inB = new Map<number, number>();
  for (let q = b[0]; q < b[1]; q++) if (!seededInB.has(q)) inB.set(term[q], q);
  const links: Link[] = [];
  for (let p = a[0]; p < a[1]; p++) {
    const q = seededInA.has(p) ? undefined : inB.get(term[p]);
    if (q === undefined) continue;
    links.push([p, q]);
    inB.delete(term[p]);
  }
  return links;
}

/** The evidence that those links add to their cluster. */
export const weighSingles = ({ weights }: Corpus, singles: Link[]): number =>
  singles.reduce(
    (sum, [p, q]) => sum + SINGLE_WORD * Math.min(weights[p], weights[q]) ** SINGLE_WEIGHT_POWER,
    0,
  );
