// Term ids last for one run, so a stored index knows terms and seeds by hashes of their letters. Hashes only
// nominate and count: a passage is always confirmed on real terms.
import type { Analysis } from '../analysis/analyze.ts';
import { HASH_START, hashStep } from '../analysis/forms.ts';
import { forEachPair } from './seeds.ts';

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
  return { terms: content.term.map((term) => hashes[term]), starts: content.starts };
}

/** Visits every seed in the order of the slots, which are numbered as in `SeedIndex`. */
export function forEachSeed(
  { terms, starts }: TermHashes,
  visit: (slot: number, hash: number) => void,
): void {
  forEachPair(terms, starts, (slot, first, second) =>
    visit(slot, scramble(Math.imul(Math.min(first, second), 0x9e3779b1) ^ Math.max(first, second))),
  );
}
