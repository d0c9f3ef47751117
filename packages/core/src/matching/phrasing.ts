// Seeds are made of content words, which are just what a thesaurus replaces. It leaves the stop words around
// them in place, as in "it was made … of the" or "there is a". So short phrases of those are evidence too.
import type { Span } from '../document/document.ts';
import { hashPair } from '../document/pair-numbering.ts';
import type { Corpus } from './corpus.ts';
import { type Cluster, surroundings } from './evidence.ts';

/**
 * In evidence: a rare word that stands beside the same stop word in both texts. If it is lower, reworded
 * copies are missed; if higher, honest answers to one question begin to match.
 */
const TWO_WORD_PHRASE = 0.6;
/**
 * In evidence: a shared phrase of three words. It is worth less, since a two-word phrase inside it has
 * usually been counted already. If it is lower, a few copies are missed; a somewhat higher value does as
 * well.
 */
const THREE_WORD_PHRASE = 0.35;
/**
 * The word's weight is raised to this power, so that the words of the topic count for very little. With 1,
 * honest answers to one question begin to match.
 */
const PHRASE_WEIGHT_POWER = 2;
/**
 * The evidence that chance is expected to give for each word, since any two texts share "of the". If it is
 * higher, reworded copies are missed; a somewhat lower value does as well.
 */
const CHANCE_PER_WORD = 0.025;

/** The evidence beyond chance in the short phrases that both sides of a cluster hold and no seed covers. */
export function weighPhrasing(corpus: Corpus, textA: number, textB: number, cluster: Cluster): number {
  const [a, b] = [surroundings(corpus, textA, cluster.a), surroundings(corpus, textB, cluster.b)];
  const phrasesInB = new Set<number>();
  const wordsInB = forEachPhrase(corpus, b, (hash) => phrasesInB.add(hash));
  let evidence = 0;
  const wordsInA = forEachPhrase(corpus, a, (hash, worth) => {
    if (phrasesInB.delete(hash)) evidence += worth;
  });
  return evidence - CHANCE_PER_WORD * Math.sqrt(wordsInA * wordsInB);
}

/**
 * Visits each phrase of two words of which one is a content word, and each of three words of which one at
 * most is. A phrase is worth more the higher the weight of the next content word. Returns the number of words
 * in the span.
 */
function forEachPhrase(
  { words, spellings, content, weights }: Corpus,
  [from, to]: Span,
  visit: (hash: number, worth: number) => void,
): number {
  const [first, last] = [content.word[from], content.word[to - 1]];
  const spellingOf = (word: number): number => spellings[words.entry[word]];
  for (let word = first, next = from; word < last; word++) {
    if (content.word[next] < word) next++;
    // The next two content words, from this word on.
    const nearest = content.word[next];
    const second = next + 1 < to ? content.word[next + 1] : Infinity;
    const rarity = weights[next] ** PHRASE_WEIGHT_POWER;
    const pairHash = hashPair(spellingOf(word), spellingOf(word + 1));
    // Hashes lose a bit so that they stay small integers, which a Set holds without allocating.
    if (nearest <= word + 1 && second > word + 1) visit(pairHash >> 1, TWO_WORD_PHRASE * rarity);
    if (second > word + 2 && word + 2 <= last)
      visit(hashPair(pairHash, spellingOf(word + 2)) >> 1, THREE_WORD_PHRASE * rarity);
  }
  return last - first + 1;
}
