// Finds the wording that students have in common from the seed index alone. It makes no pairs, so its cost is linear.
import { charactersOf } from '../analysis/offsets.ts';
import { type Buckets, bucketByKey } from '../document/arrays.ts';
import type { Span } from '../document/document.ts';
import { MASK } from '../document/masks.ts';
import { hashPair, PairNumbering } from '../document/pair-numbering.ts';
import { sizeOf } from '../document/spans.ts';
import type { Corpus } from '../matching/corpus.ts';
import { REACH } from '../matching/seeds.ts';

/** Wording that this many authors have is common. Four can be a table of friends even in a small class. */
export const MANY_AUTHORS = 5;

/** A phrase is four content words: two adjacent seeds. Fewer are often alike by chance. */
export const PHRASE = 4;
/** In positions: what may interrupt a stretch, such as a misspelt word. */
const BRIDGE = 3;

/** The uses of the phrases that are common, or that somebody quotes and somebody else has too. */
export interface Phrases {
  /** By use, in ascending order. */
  positions: Uint32Array;
  /** By use. */
  ids: Uint32Array;
  usesById: Buckets;
  /** By phrase. */
  authorCounts: Uint32Array;
}

/** Uses that follow one another in one text. */
export interface Stretch {
  text: number;
  positions: Span;
  uses: number[];
}

export const usesOf = ({ usesById: { starts, indices } }: Phrases, id: number): Uint32Array =>
  indices.subarray(starts[id], starts[id + 1]);

/** The masks over the whole of the phrase that begins at a position. */
export const masksOver = ({ masks, content }: Corpus, position: number): number =>
  masks[content.word[position]] & masks[content.word[position + PHRASE - 1]];

export function findPhrases(corpus: Corpus): Phrases {
  const { seedAt, textAt } = corpus.seeds;
  const candidates = likelyPhrases(corpus);
  const numbering = new PairNumbering();
  const candidateIds = candidates.map((p) => numbering.idOf(seedAt[REACH * p], seedAt[REACH * (p + 2)]));
  const { starts, indices } = bucketByKey(candidateIds, numbering.size);
  const authorCounts = new Uint32Array(numbering.size);
  const isKept = new Uint8Array(numbering.size);
  const lastPhraseOf = new Int32Array(corpus.authors.length).fill(-1);
  for (let id = 0; id < numbering.size; id++) {
    let masks = 0;
    for (let i = starts[id]; i < starts[id + 1]; i++) {
      const author = corpus.authors[textAt[candidates[indices[i]]]];
      if (lastPhraseOf[author] !== id) authorCounts[id]++;
      lastPhraseOf[author] = id;
      masks |= masksOver(corpus, candidates[indices[i]]);
    }
    isKept[id] = Number(authorCounts[id] >= (masks & MASK.quotation ? 2 : MANY_AUTHORS));
  }
  const positions = candidates.filter((_, i) => isKept[candidateIds[i]]);
  const ids = candidateIds.filter((id) => isKept[id]);
  return { positions, ids, usesById: bucketByKey(ids, numbering.size), authorCounts };
}

/** Where the wanted phrases begin, and a few others. Counting by hash spares numbering all the rest. */
function likelyPhrases(corpus: Corpus): Uint32Array {
  const { content, seeds, masks, firstArchived } = corpus;
  const { seedAt } = seeds;
  const { word } = content;
  const [first, end] = [content.starts[firstArchived], content.term.length - PHRASE + 1];
  const shift = Math.clz32(Math.max(1, end - first));
  const counts = new Uint8ClampedArray(2 ** (32 - shift));
  const hashAt = (p: number): number => hashPair(seedAt[REACH * p], seedAt[REACH * (p + 2)]) >>> shift;
  // 1 or 0: a branch would go either way at random. The seed from the first word to the fourth also keeps a phrase
  // inside one text. A form is settled already.
  const isRepeated = (p: number): number =>
    +((masks[word[p]] & MASK.shared) === 0) &
    +(seedAt[REACH * p] !== 0) &
    +(seedAt[REACH * p + 2] !== 0) &
    +(seedAt[REACH * (p + 2)] !== 0);
  for (let p = first; p < end; p++)
    counts[hashAt(p)] += isRepeated(p) * (masks[word[p]] & MASK.quotation ? MANY_AUTHORS - 1 : 1);
  const positions = new Uint32Array(word.length);
  let count = 0;
  for (let p = first; p < end; p++) {
    positions[count] = p;
    count += isRepeated(p) & +(counts[hashAt(p)] >= MANY_AUTHORS);
  }
  return positions.subarray(0, count);
}

/** Joins the uses that pass a test into stretches, in the order of the texts. */
export function stretchesOf(
  { seeds }: Corpus,
  { positions }: Phrases,
  passes: (use: number) => boolean,
  bridge = BRIDGE,
): Stretch[] {
  const stretches: Stretch[] = [];
  for (let use = 0; use < positions.length; use++) {
    if (!passes(use)) continue;
    const [position, text] = [positions[use], seeds.textAt[positions[use]]];
    let last = stretches.at(-1);
    if (last?.text !== text || position > last.positions[1] + bridge) {
      last = { text, positions: [position, 0], uses: [] };
      stretches.push(last);
    }
    last.positions[1] = position + PHRASE;
    last.uses.push(use);
  }
  return stretches;
}

export const wordsOf = ({ content }: Corpus, [from, to]: Span): Span => [
  content.word[from],
  content.word[to - 1] + 1,
];

export const charactersIn = (corpus: Corpus, positions: Span): number =>
  sizeOf(charactersOf(corpus, wordsOf(corpus, positions)));
