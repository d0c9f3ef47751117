import type { Analysis } from '../analysis/analyze.ts';
import { STOP_WORD } from '../analysis/lexicon.ts';
import { sharedArray } from '../document/arrays.ts';
import type { Background } from './background.ts';

/** A Vietnamese syllable is only part of a word. */
const SYLLABLE = 0.76;
/** How steeply a word's weight falls with its frequency in its own text, and in the others. */
const OWN_FREQUENCY = 100;
const OTHER_FREQUENCY = 40;
/** Words added to each count, so that nothing looks frequent merely because there is little text. */
const PRIOR_TEXT = 200;
const PRIOR_COLLECTION = 5000;

/**
 * By position, from 0 to 1: how unlikely that word is to be shared by chance. A word that its own text keeps
 * repeating is the topic, and says little; this is known even when there are only two texts.
 */
export function weighWords({ content, entries }: Analysis, background?: Background): Float32Array {
  const { term, starts, termCount } = content;
  const base = new Float32Array(termCount).fill(1);
  for (const entry of entries) {
    if (entry.language === 'vi' && entry.term !== STOP_WORD) base[entry.term] = SYLLABLE;
  }
  const inAll = background?.termUses.slice() ?? new Uint32Array(termCount);
  for (let p = 0; p < term.length; p++) inAll[term[p]]++;
  const perUseElsewhere =
    OTHER_FREQUENCY / (term.length + (background?.contentWords ?? 0) + PRIOR_COLLECTION);
  const inText = new Uint32Array(termCount);
  const weights = sharedArray(Float32Array, term.length);
  for (let text = 0; text + 1 < starts.length; text++) {
    const from = starts[text];
    const to = starts[text + 1];
    const perRepeat = OWN_FREQUENCY / (PRIOR_TEXT + to - from);
    for (let p = from; p < to; p++) inText[term[p]]++;
    for (let p = from; p < to; p++) {
      const own = inText[term[p]];
      weights[p] = base[term[p]] / (1 + perRepeat * (own - 1) + perUseElsewhere * (inAll[term[p]] - own));
    }
    for (let p = from; p < to; p++) inText[term[p]] = 0;
  }
  return weights;
}

const RARITY = Float64Array.from({ length: 64 }, (_, uses) => 0.625 * Math.max(0.25, (uses + 1) ** -0.35));

const byPairings = (pairings: number): number => pairings ** -0.575;
const BY_PAIRINGS = Float64Array.from({ length: 64 }, (_, pairings) => byPairings(pairings));

/**
 * How far one shared seed confirms each of its two words; two unique seeds confirm a word fully. The floor
 * lets the six seeds around a word of a verbatim copy confirm it, however many others have the passage.
 */
export const weighSeed = (usesElsewhere: number, pairings: number): number =>
  RARITY[Math.min(usesElsewhere, RARITY.length - 1)] *
  (pairings < BY_PAIRINGS.length ? BY_PAIRINGS[pairings] : byPairings(pairings));
