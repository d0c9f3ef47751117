import { lowerBound, RARE } from '@dittograph/core';
import { halvesOf, wordsOf } from '../runs/blocks.ts';
import type { OpenRun } from './open-run.ts';
import { Tally } from './tally.ts';

/**
 * How often an archive uses some terms and seeds, and where it last uses each seed. Positions run through all
 * documents in the order of their ids, so nothing depends on how they are divided into runs.
 */
export class Uses {
  readonly terms: Tally;
  readonly seeds: Tally;
  /** All the content words of the runs read so far. */
  positions = 0;
  /** By seed: a ring of its latest RARE positions, and how many have been put there. */
  readonly #latest: Uint32Array;
  readonly #written: Uint32Array;
  /** By document. */
  readonly #starts: number[] = [];
  readonly #ids: number[] = [];
  readonly #leftOut: ReadonlySet<number>;

  /** The places in the documents that are `leftOut` are counted, but not kept. */
  constructor(terms: Uint32Array, seeds: Uint32Array, leftOut: ReadonlySet<number>) {
    this.terms = new Tally(terms);
    this.seeds = new Tally(seeds);
    this.#latest = new Uint32Array(RARE * this.seeds.hashes.length);
    this.#written = new Uint32Array(this.seeds.hashes.length);
    this.#leftOut = leftOut;
  }

  /** Takes the runs oldest first. */
  async read({ row: run, read }: OpenRun): Promise<void> {
    const base = this.positions;
    const [starts, ids] = halvesOf(wordsOf(run.layout));
    const isLeftOut = new Uint8Array(run.positions);
    ids.forEach((id, i) => {
      this.#starts.push(base + starts[i]);
      this.#ids.push(id);
      if (this.#leftOut.has(id)) isLeftOut.fill(1, starts[i], starts[i + 1]);
    });
    this.positions += run.positions;

    await this.seeds.lookUp(run.seed_blocks, read, (seed, positions, from, to) => {
      this.seeds.uses[seed] += to - from;
      let first = to;
      for (let kept = 0; first > from && kept < RARE; ) kept += 1 - isLeftOut[positions[--first]];
      for (let i = first; i < to; i++) {
        if (!isLeftOut[positions[i]])
          this.#latest[RARE * seed + (this.#written[seed]++ % RARE)] = base + positions[i];
      }
    });
    await this.terms.lookUp(
      run.term_blocks,
      (numbers) => read(numbers.map((number) => run.seed_blocks + number)),
      (term, counts, at) => {
        this.terms.uses[term] += counts[at];
      },
    );
  }

  /** Visits the latest positions of a seed, up to `most` and at most RARE, in ascending order. */
  forEachLatest(seed: number, most: number, visit: (position: number) => void): void {
    const written = this.#written[seed];
    for (let i = Math.max(0, written - most); i < written; i++) visit(this.#latest[RARE * seed + (i % RARE)]);
  }

  documentAt(position: number): number {
    return this.#ids[lowerBound(this.#starts, position + 1) - 1];
  }
}
