// Seeds see content words only, and a thesaurus replaces just those. What it leaves is the frame of small
// words around them: "it was made … of the", "there is a".
import type { Span } from '../document/document.ts';
import { hashPair } from '../document/pair-numbering.ts';
import type { Corpus } from './corpus.ts';
import { type Cluster, surroundings } from './evidence.ts';

/** The evidence in a rare word that stands beside the same stop word on both sides, and beside two. */
const PAIR = 0.6;
const TRIPLE = 0.35;
const PHRASE_WEIGHT_POWER = 2;
/** Evidence a word. */
const CHANCE = 0.025;

/** The evidence beyond chance in the short phrases that both sides of a cluster hold and no seed covers. */
export function weighPhrasing(corpus: Corpus, textA: number, textB: number, cluster: Cluster): number {
  const [a, b] = [surroundings(corpus, textA, cluster.a), surroundings(corpus, textB, cluster.b)];
  const inB = new Set<number>();
  const sizeB = forEachPhrase(corpus, b, (hash) => inB.add(hash));
  let evidence = 0;
  const sizeA = forEachPhrase(corpus, a, (hash, weight) => {
    if (inB.delete(hash)) evidence += weight;
  });
  return evidence - CHANCE * Math.sqrt(sizeA * sizeB);
}

/** Visits the phrases of two and three words that have one content word at most. Gives the number of words. */
function forEachPhrase(
  { words, spellings, content, weights }: Corpus,
  [from, to]: Span,
  visit: (hash: number, weight: number) => void,
): number {
  const [first, last] = [content.word[from], content.word[to - 1]];
  const spellingOf = (word: number): number => spellings[words.entry[word]];
  for (let word = first, next = from; word < last; word++) {
    if (content.word[next] < word) next++;
    // How far ahead the next two content words stand.
    const nearest = content.word[next] - word;
    const second = next + 1 < to ? content.word[next + 1] - word : Infinity;
    const rarity = weights[next] ** PHRASE_WEIGHT_POWER;
    const pair = hashPair(spellingOf(word), spellingOf(word + 1));
    if (nearest < 2 && second >= 2) visit(pair >> 1, PAIR * rarity);
    if (second >= 3 && word + 2 <= last) visit(hashPair(pair, spellingOf(word + 2)) >> 1, TRIPLE * rarity);
  }
  return last - first + 1;
}
