// The engine excuses wording that many authors have, but it can count only the authors that are loaded. A
// phrase is too short to nominate anyone, so the documents that hold it are looked up here.
import { lowerBound, MANY_AUTHORS } from '@dittograph/core';
import { halvesOf, wordsOf } from '../runs/blocks.ts';
import type { OpenRun } from './open-run.ts';
import { Tally } from './tally.ts';

/** With the submission's author, these are many. */
export const LEAST_HOLDERS = MANY_AUTHORS - 1;
/** Some more, since one author may have written several. */
const MOST_HOLDERS = LEAST_HOLDERS + 2;
/** In positions. A witness is loaded whole, so a longer one is taken only where essays are too few. */
const LONGEST_ESSAY = 3000;

/** The hashes of the seeds that join its adjacent words, in order. */
export type Phrase = number[];

/** The ids of the latest documents that hold each phrase, where enough do. Takes the runs newest first. */
export async function witnessesOf(
  phrases: readonly Phrase[],
  runs: readonly (() => Promise<OpenRun>)[],
  leftOut: ReadonlySet<number>,
): Promise<number[]> {
  const distinct = new Map(phrases.map((seeds) => [seeds.join(), seeds]));
  const all = Array.from(distinct.values(), (seeds) => ({
    seeds,
    essays: new Set<number>(),
    longer: new Set<number>(),
  }));
  for (const open of runs) {
    if (all.every(({ essays }) => essays.size === MOST_HOLDERS)) break;
    const { row, read } = await open();
    const [starts, ids] = halvesOf(wordsOf(row.layout));
    const isEssay = Array.from(
      starts,
      (start, i) => (starts[i + 1] ?? row.positions) - start <= LONGEST_ESSAY,
    );
    const hasEssays = isEssay.includes(true);
    const wantsMore = ({ essays, longer }: (typeof all)[number]): boolean =>
      essays.size < MOST_HOLDERS && (hasEssays || longer.size < LEAST_HOLDERS);

    const wanting = all.filter(wantsMore);
    const tally = new Tally(Uint32Array.from(wanting.flatMap(({ seeds }) => seeds)));
    const uses = new Array<Uint32Array>(tally.hashes.length).fill(new Uint32Array());
    await tally.lookUp(row.seed_blocks, read, (seed, positions, from, to) => {
      uses[seed] = positions.slice(from, to);
    });
    for (const phrase of wanting) {
      for (const start of startsOf(phrase.seeds.map((hash) => uses[lowerBound(tally.hashes, hash)]))) {
        const at = lowerBound(starts, start + 1) - 1;
        if (!leftOut.has(ids[at])) (isEssay[at] ? phrase.essays : phrase.longer).add(ids[at]);
        if (!wantsMore(phrase)) break;
      }
    }
  }
  return all.flatMap(({ essays, longer }) => {
    const holders = [...essays, ...longer].slice(0, Math.max(essays.size, LEAST_HOLDERS));
    return holders.length >= LEAST_HOLDERS ? holders : [];
  });
}

/** The positions from which the seeds follow one another, given where each stands. Latest first. */
function* startsOf(uses: Uint32Array[]): Generator<number> {
  const rarest = uses.reduce((least, { length }, i) => (length < uses[least].length ? i : least), 0);
  for (let i = uses[rarest].length - 1; i >= 0; i--) {
    const start = uses[rarest][i] - rarest;
    if (uses.every((positions, step) => positions[lowerBound(positions, start + step)] === start + step))
      yield start;
  }
}
