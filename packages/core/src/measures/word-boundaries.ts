// Vietnamese puts a space between syllables, and most words have two. With no dictionary, a word shows as
// syllables that stand together far more often than chance would have it.
import { PairNumbering } from '../document/pair-numbering.ts';
import { BREAK } from '../document/tape.ts';

/** In normalized mutual information, from 0 for chance to 1 for syllables that are never apart. */
const LEAST_BOND = 0.2;
/** A stop word stands beside everything, so it needs more. It is still half of "thiết bị". */
const LEAST_BOND_OF_STOP_WORD = 0.45;
/** A lone syllable beside this share of a word's uses completes it, as "bộ" does "câu lạc". */
const COMPLETING_SHARE = 0.7;
const FEWEST_COMPLETIONS = 3;

/** 1 where a syllable continues the word before it. `isStopWord` has an entry for each distinct syllable. */
export function joinsOf(syllables: Int32Array, isStopWord: readonly boolean[]): Uint8Array {
  const pairs = new Int32Array(syllables.length).fill(BREAK);
  const numbering = new PairNumbering();
  for (let i = 0; i + 1 < syllables.length; i++)
    if (syllables[i] !== BREAK && syllables[i + 1] !== BREAK)
      pairs[i] = numbering.idOf(syllables[i], syllables[i + 1]);

  const uses = tally(syllables, isStopWord.length);
  const total = uses.reduce((sum, count) => sum + count, 0);
  const gains = Float32Array.from(tally(pairs, numbering.size), (count, pair) => {
    const [a, b] = numbering.pairOf(pair);
    // One use is taken off, since any two neighbours have met once.
    const bond = Math.log(((count - 1) * total) / (uses[a] * uses[b])) / Math.log(total / count);
    return bond - (isStopWord[a] || isStopWord[b] ? LEAST_BOND_OF_STOP_WORD : LEAST_BOND);
  });
  const joins = bestPairs(pairs, gains);
  complete(joins, syllables, pairs, numbering.size, isStopWord);
  return joins;
}

function tally(keys: Int32Array, size: number): Uint32Array {
  const counts = new Uint32Array(size);
  for (const key of keys) if (key !== BREAK) counts[key]++;
  return counts;
}

/** The pairs that gain most in all, of those that do not overlap. */
function bestPairs(pairs: Int32Array, gains: Float32Array): Uint8Array {
  const joins = new Uint8Array(pairs.length + 1);
  // The best totals up to the last syllable, and up to the one before.
  let [last, before] = [0, 0];
  for (let i = 1; i < pairs.length; i++) {
    const joined = pairs[i - 1] === BREAK ? 0 : before + gains[pairs[i - 1]];
    joins[i] = Number(joined > last);
    before = last;
    last = Math.max(last, joined);
  }
  for (let i = pairs.length - 1; i > 0; i--) if (joins[i]) joins[--i] = 0;
  return joins;
}

/** Joins third syllables to the words of two. */
function complete(
  joins: Uint8Array,
  syllables: Int32Array,
  pairs: Int32Array,
  pairCount: number,
  isStopWord: readonly boolean[],
): void {
  const words = new Uint32Array(pairCount);
  for (let i = 1; i < pairs.length; i++) if (joins[i]) words[pairs[i - 1]]++;
  const isLone = (i: number): boolean =>
    syllables[i] >= 0 && !joins[i] && !joins[i + 1] && !isStopWord[syllables[i]];

  // The lone syllable stands after the word's two, or before them.
  for (const offset of [2, -1]) {
    const triples = new PairNumbering();
    const counts: number[] = [];
    const places: number[] = [];
    for (let i = 0; i < pairs.length; i++) {
      if (joins[i] || !joins[i + 1] || !isLone(i + offset)) continue;
      const triple = triples.idOf(pairs[i], syllables[i + offset]);
      counts[triple] = (counts[triple] ?? 0) + 1;
      places.push(i);
    }
    for (const i of places) {
      const count = counts[triples.idOf(pairs[i], syllables[i + offset])];
      if (count >= Math.max(FEWEST_COMPLETIONS, COMPLETING_SHARE * words[pairs[i]]))
        joins[i + Math.max(offset, 0)] = 1;
    }
  }
}
