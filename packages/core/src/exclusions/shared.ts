import { bucketByKey, lowerBound } from '../document/arrays.ts';
import type { Span } from '../document/document.ts';
import { hashPair, PairNumbering } from '../document/pair-numbering.ts';
import type { Corpus } from '../matching/corpus.ts';
import { REACH } from '../matching/seeds.ts';

/** Wording that this many authors have is shared. */
export const MANY_AUTHORS = 5;

/** A phrase is four content words: two adjacent seeds. */
export const PHRASE = 4;
/** In positions: what may interrupt a stretch, such as a misspelt word, and the least that makes one. */
const BRIDGE = 3;
const LEAST_STRETCH = 6;

/** A stretch of one student's text in wording that many share. */
export interface Stretch {
  text: number;
  words: Span;
}

export interface SharedWording {
  /** In the order of the texts. */
  stretches: Stretch[];
  /** Each shared passage, as the stretches that have it. Every stretch is in one at least. */
  passages: Stretch[][];
}

/** Finds shared wording from the seed index alone. It makes no pairs, so its cost is linear. */
export function findSharedWording(corpus: Corpus): SharedWording {
  const counted = countPhrases(corpus);
  const wording = gather(corpus, counted);
  if (corpus.firstArchived === corpus.firstSubmission) return wording;
  // All of it is masked, but a report may show only the archived wording that some submission has too.
  const { positions, phrases } = counted;
  const authorCounts = counted.authorCounts.map(() => 0);
  for (const phrase of phrases.subarray(lowerBound(positions, corpus.content.starts[corpus.firstSubmission])))
    authorCounts[phrase] = counted.authorCounts[phrase];
  return { ...wording, passages: gather(corpus, { positions, phrases, authorCounts }).passages };
}

interface PhraseUses {
  /** By use, in ascending order. */
  positions: Uint32Array;
  phrases: Uint32Array;
  /** By phrase. */
  authorCounts: Uint32Array;
}

function gather({ content, seeds }: Corpus, { positions, phrases, authorCounts }: PhraseUses): SharedWording {
  const found: { span: Span; commonest: number }[] = [];
  const stretchOf = new Int32Array(positions.length).fill(-1);
  for (let i = 0; i < positions.length; i++) {
    if (authorCounts[phrases[i]] < MANY_AUTHORS) continue;
    let last = found.at(-1);
    if (
      !last ||
      positions[i] > last.span[1] + BRIDGE ||
      seeds.textAt[positions[i]] !== seeds.textAt[last.span[0]]
    ) {
      last = { span: [positions[i], 0], commonest: phrases[i] };
      found.push(last);
    }
    last.span[1] = positions[i] + PHRASE;
    if (authorCounts[phrases[i]] > authorCounts[last.commonest]) last.commonest = phrases[i];
    stretchOf[i] = found.length - 1;
  }

  const stretches = found.map(({ span: [from, to] }): Stretch | undefined =>
    to - from < LEAST_STRETCH
      ? undefined
      : { text: seeds.textAt[from], words: [content.word[from], content.word[to - 1] + 1] },
  );
  const uses = bucketByKey(phrases, authorCounts.length);
  const anchors = [...new Set(found.filter((_, i) => stretches[i]).map(({ commonest }) => commonest))];
  const listed = new Set<Stretch>();
  const passages: Stretch[][] = [];
  for (const phrase of anchors.sort((x, y) => authorCounts[y] - authorCounts[x])) {
    const holders = Array.from(
      uses.indices.subarray(uses.starts[phrase], uses.starts[phrase + 1]),
      (i) => stretchOf[i],
    );
    const members = [...new Set(holders)].flatMap((i) => stretches[i] ?? []);
    if (members.every((stretch) => listed.has(stretch))) continue;
    for (const stretch of members) listed.add(stretch);
    passages.push(members);
  }
  return { stretches: stretches.filter((stretch) => stretch !== undefined), passages };
}

/** The students' phrases that may be shared, and how many authors use each. */
function countPhrases(corpus: Corpus): PhraseUses {
  const { seeds, authors, firstArchived } = corpus;
  const positions = frequentPhrases(corpus);
  const numbering = new PairNumbering();
  const phrases = positions.map((p) =>
    numbering.idOf(seeds.seedAt[REACH * p], seeds.seedAt[REACH * (p + 2)]),
  );
  const authorCounts = new Uint32Array(numbering.size);
  const lastAuthors = new Int32Array(numbering.size).fill(-1);
  // An author's texts stand together, except where some of them are archived.
  const seen = new Set<number>();
  const returning = new Map<number, Set<number>>();
  for (let text = firstArchived; text < authors.length; text++) {
    if (seen.has(authors[text]) && authors[text] !== authors[text - 1])
      returning.set(authors[text], new Set());
    seen.add(authors[text]);
  }
  for (let i = 0; i < positions.length; i++) {
    const author = authors[seeds.textAt[positions[i]]];
    const used = returning.get(author);
    if (lastAuthors[phrases[i]] !== author && !used?.has(phrases[i])) authorCounts[phrases[i]]++;
    used?.add(phrases[i]);
    lastAuthors[phrases[i]] = author;
  }
  return { positions, phrases, authorCounts };
}

/** Where the phrases with many uses begin, and a few others. Counting by hash spares numbering all the rest. */
function frequentPhrases({ content, seeds, firstArchived }: Corpus): Uint32Array {
  const { seedAt, starts } = seeds;
  const [first, end] = [content.starts[firstArchived], content.term.length - PHRASE + 1];
  const shift = Math.clz32(Math.max(1, end - first));
  const counts = new Uint8ClampedArray(2 ** (32 - shift));
  const hashAt = (p: number): number => hashPair(seedAt[REACH * p], seedAt[REACH * (p + 2)]) >>> shift;
  const isFrequent = (seed: number): boolean => starts[seed + 1] - starts[seed] >= MANY_AUTHORS;
  for (let p = first; p < end; p++) counts[hashAt(p)]++;
  const positions = new Uint32Array(content.term.length);
  let count = 0;
  for (let p = first; p < end; p++) {
    if (counts[hashAt(p)] < MANY_AUTHORS) continue;
    // The seed from the first word to the fourth also keeps a phrase inside one text.
    const slot = REACH * p;
    if (isFrequent(seedAt[slot + 2]) && isFrequent(seedAt[slot]) && isFrequent(seedAt[slot + 2 * REACH]))
      positions[count++] = p;
  }
  return positions.subarray(0, count);
}
