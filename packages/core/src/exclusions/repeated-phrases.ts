// Finds the wording that students have in common from the seed index alone. It makes no pairs, so its cost is linear.
import { charactersOf } from '../analysis/offsets.ts';
import { type Buckets, bucketByKey } from '../document/arrays.ts';
import type { Span } from '../document/document.ts';
import { MASK } from '../document/masks.ts';
import { PairNumbering } from '../document/pair-numbering.ts';
import { sizeOf } from '../document/spans.ts';
import type { Corpus } from '../matching/corpus.ts';
import { REACH } from '../matching/seeds.ts';
import { type Rows, repeatedRows } from './repeated-rows.ts';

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
  const candidates = likelyPhrases(corpus);
  const numbering = new PairNumbering();
  const candidateIds = numberPhrases(corpus.seeds.seedAt, candidates, numbering);
  const { authorCounts, isKept } = countAuthors(
    corpus,
    candidates,
    bucketByKey(candidateIds, numbering.size),
  );
  const count = keepPhrases(candidates, candidateIds, isKept);
  const [positions, ids] = [candidates.slice(0, count), candidateIds.slice(0, count)];
  return { positions, ids, usesById: bucketByKey(ids, numbering.size), authorCounts };
}

function numberPhrases(seedAt: Uint32Array, positions: Uint32Array, numbering: PairNumbering): Uint32Array {
  const ids = new Uint32Array(positions.length);
  for (let i = 0; i < ids.length; i++)
    ids[i] = numbering.idOf(seedAt[REACH * positions[i]], seedAt[REACH * (positions[i] + 2)]);
  return ids;
}

/** Both results are by phrase. */
function countAuthors(
  corpus: Corpus,
  positions: Uint32Array,
  { starts, indices }: Buckets,
): { authorCounts: Uint32Array; isKept: Uint8Array } {
  const counted = {
    authorCounts: new Uint32Array(starts.length - 1),
    isKept: new Uint8Array(starts.length - 1),
  };
  const { authorCounts, isKept } = counted;
  const lastPhraseOf = new Int32Array(corpus.authors.length).fill(-1);
  for (let id = 0; id < isKept.length; id++) {
    let masks = 0;
    for (let i = starts[id]; i < starts[id + 1]; i++) {
      const author = corpus.authors[corpus.seeds.textAt[positions[indices[i]]]];
      if (lastPhraseOf[author] !== id) authorCounts[id]++;
      lastPhraseOf[author] = id;
      masks |= masksOver(corpus, positions[indices[i]]);
    }
    isKept[id] = +(authorCounts[id] >= (masks & MASK.quotation ? 2 : MANY_AUTHORS));
  }
  return counted;
}

/** Moves the uses of the kept phrases to the front of both lists, and gives their number. */
function keepPhrases(positions: Uint32Array, ids: Uint32Array, isKept: Uint8Array): number {
  let count = 0;
  for (let i = 0; i < ids.length; i++) {
    positions[count] = positions[i];
    ids[count] = ids[i];
    count += isKept[ids[i]];
  }
  return count;
}

/** Where the wanted phrases begin, and a few others. Counting by hash spares numbering all the rest. */
function likelyPhrases(corpus: Corpus): Uint32Array {
  const rows = repeatedRows(corpus, corpus.content.starts[corpus.firstArchived], PHRASE);
  countRows(corpus, rows);
  return rows.positions.subarray(0, keepCounted(corpus, rows));
}

/** A form is settled already. */
function countRows({ masks, content: { word } }: Corpus, { positions, hashes, counts }: Rows): void {
  for (let i = 0; i < positions.length; i++) {
    const bits = masks[word[positions[i]]];
    if (!(bits & MASK.shared)) counts[hashes[i]] += bits & MASK.quotation ? MANY_AUTHORS - 1 : 1;
  }
}

/** Moves the positions that were counted often enough to the front, and gives their number. */
function keepCounted({ masks, content: { word } }: Corpus, { positions, hashes, counts }: Rows): number {
  let count = 0;
  for (let i = 0; i < positions.length; i++) {
    positions[count] = positions[i];
    count += +(counts[hashes[i]] >= MANY_AUTHORS) & +((masks[word[positions[i]]] & MASK.shared) === 0);
  }
  return count;
}

/** Joins the uses that pass a test into stretches, in the order of the texts. */
export function stretchesOf(
  { seeds }: Corpus,
  { positions }: Phrases,
  passes: (use: number) => boolean,
  bridge = BRIDGE,
): Stretch[] {
  const stretches: Stretch[] = [];
  let last: Stretch | undefined;
  for (let use = 0; use < positions.length; use++) {
    if (!passes(use)) continue;
    const position = positions[use];
    const text = seeds.textAt[position];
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
