import type { Analysis } from '../analysis/analyze.ts';
import { STOP_WORD } from '../analysis/lexicon.ts';
import { sharedArray } from '../document/arrays.ts';
import type { Background } from './background.ts';

/**
 * The weight of a rare Vietnamese syllable, where a rare word has 1. Most Vietnamese words have two
 * syllables, so with 1 a shared word would count twice. If it is much lower, short copies are missed.
 */
const SYLLABLE = 0.85;
/**
 * A word's weight is halved when its repeats make up one in this many content words of its own text. If it is
 * lower, honest answers match on the words of their topic; if higher, copies that use those words are missed.
 */
const OWN_FREQUENCY = 100;
/** The same for its uses in all the other texts. Nearby values do as well. */
const OTHER_FREQUENCY = 40;
/**
 * In positions. It is added to a text's length, so that one repeat in a short text does not make a word
 * frequent. If it is higher, short honest answers match on the words of their topic.
 */
const PRIOR_TEXT = 200;
/**
 * The same for the whole collection. It matters only when there are very few texts, which the evaluation sets
 * do not test.
 */
const PRIOR_COLLECTION = 5000;

/**
 * Gives each position a weight from 0 to 1: how unlikely another text is to have that word by chance. A word
 * that its own text keeps repeating belongs to the topic and weighs little, which is known even with only two
 * texts.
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
      const usesInText = inText[term[p]];
      weights[p] =
        base[term[p]] / (1 + perRepeat * (usesInText - 1) + perUseElsewhere * (inAll[term[p]] - usesInText));
    }
    for (let p = from; p < to; p++) inText[term[p]] = 0;
  }
  return weights;
}

/**
 * The support from a seed that no other text has. A word counts fully from a support of 1, so it needs two
 * such seeds. If it is lower, many reworded copies are missed; if higher, honest essays are accused. Few
 * constants matter more.
 */
const UNIQUE_SEED_SUPPORT = 0.625;
/**
 * The share of that support which even the commonest seed keeps. A word in a verbatim copy has six seeds
 * around it, and with this share they still support it almost fully, however many others have the passage.
 */
const COMMON_SEED_SHARE = 0.25;
/**
 * How steeply support falls with a seed's uses in other texts. If it is lower, the stock phrases of a class
 * accuse honest essays; if higher, copies of ordinary wording are missed.
 */
const USES_POWER = 0.35;
/**
 * How steeply it falls when the two texts repeat the seed, since most of its hits then join the wrong places.
 * Nearby values do as well.
 */
const PAIRINGS_POWER = 0.575;
/**
 * Powers are slow, so those of small counts are looked up. A seed with more uses takes the last entry, so the
 * table must go on until support has fallen to `COMMON_SEED_SHARE`.
 */
const TABLE_SIZE = 64;

const BY_USES = Float64Array.from(
  { length: TABLE_SIZE },
  (_, uses) => UNIQUE_SEED_SUPPORT * Math.max(COMMON_SEED_SHARE, (uses + 1) ** -USES_POWER),
);

const byPairings = (pairings: number): number => pairings ** -PAIRINGS_POWER;
const BY_PAIRINGS = Float64Array.from({ length: TABLE_SIZE }, (_, pairings) => byPairings(pairings));

/**
 * The support that one hit gives to each of its two words. `pairings` is the seed's uses in one text times
 * its uses in the other, that is, the number of ways in which they could be matched.
 */
export const weighSeed = (usesElsewhere: number, pairings: number): number =>
  BY_USES[Math.min(usesElsewhere, BY_USES.length - 1)] *
  (pairings < BY_PAIRINGS.length ? BY_PAIRINGS[pairings] : byPairings(pairings));
