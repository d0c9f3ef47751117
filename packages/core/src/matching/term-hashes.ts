// Term ids last for one run, so a stored index knows terms and seeds by hashes of their letters. Hashes only
// nominate and count: a passage is always confirmed on real terms.
import type { Analysis } from '../analysis/analyze.ts';
import { HASH_START, hashStep } from '../analysis/forms.ts';
import { REACH } from './seeds.ts';

export interface TermHashes {
  /** By position: the hash of its term. */
  terms: Uint32Array;
  /** Text t holds the positions from starts[t] up to starts[t + 1]. */
  starts: Uint32Array;
}

/** Spreads every bit over the whole word, so that the top bits alone divide hashes evenly. */
function scramble(hash: number): number {
  const first = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return (second ^ (second >>> 16)) >>> 0;
}

function hashTerm(term: string): number {
  let hash = HASH_START;
  for (let i = 0; i < term.length; i++) hash = hashStep(hash, term.charCodeAt(i));
  return scramble(hash);
}

export function hashTerms({ terms, content }: Analysis): TermHashes {
  const hashes = Uint32Array.from(terms, hashTerm);
  const byPosition = new Uint32Array(content.term.length);
  for (let p = 0; p < byPosition.length; p++) byPosition[p] = hashes[content.term[p]];
  return { terms: byPosition, starts: content.starts };
}

/** Every seed's hash and slot, in the order of the slots, which are numbered as in `SeedIndex`. */
export function hashSeeds({ terms, starts }: TermHashes): { hashes: Uint32Array; slots: Uint32Array } {
  const [hashes, slots] = [new Uint32Array(REACH * terms.length), new Uint32Array(REACH * terms.length)];
  let count = 0;
  for (let text = 0; text + 1 < starts.length; text++) {
    for (let p = starts[text], end = starts[text + 1]; p < end; p++) {
      for (let q = p + 1; q <= p + REACH && q < end; q++) {
        hashes[count] = scramble(
          Math.imul(Math.min(terms[p], terms[q]), 0x9e3779b1) ^ Math.max(terms[p], terms[q]),
        );
        slots[count++] = REACH * p + q - p - 1;
      }
    }
  }
  return { hashes: hashes.subarray(0, count), slots: slots.subarray(0, count) };
}
