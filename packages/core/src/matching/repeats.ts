// A student who hands in one essay many times must not make its wording look common, and so hide a copy.
import type { Content } from '../analysis/analyze.ts';
import { sharedArray } from '../document/arrays.ts';
import { RARE } from './nomination.ts';
import { REACH, type SeedIndex } from './seeds.ts';

/** A rare seed meets all its uses. One with more than this stays common, whoever has it, so the work stays linear. */
const MOST_USES = 16 * RARE;

/** By seed: its uses in submissions whose author has it in an earlier submission too. They say nothing of chance. */
export function countRepeats(
  { seedAt, starts }: SeedIndex,
  content: Content,
  authors: Uint32Array,
  firstSubmission: number,
): Uint32Array {
  const repeats = sharedArray(Uint32Array, starts.length);
  /** By seed: 1 more than the text in which its latest author first used it. */
  const firstTexts = new Uint32Array(starts.length);
  for (let text = firstSubmission; text < authors.length; text++) {
    const author = authors[text];
    if (author !== authors[text - 1] && author !== authors[text + 1]) continue;
    for (let slot = REACH * content.starts[text]; slot < REACH * content.starts[text + 1]; slot++) {
      const seed = seedAt[slot];
      if (seed === 0 || starts[seed + 1] - starts[seed] > MOST_USES) continue;
      if (authors[firstTexts[seed] - 1] !== author) firstTexts[seed] = text + 1;
      else if (firstTexts[seed] !== text + 1) repeats[seed]++;
    }
  }
  return repeats;
}
