import { bucketByKey, lowerBound } from '../document/arrays.ts';
import type { Span } from '../document/document.ts';
import { PairNumbering } from '../document/pair-numbering.ts';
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
  positions: number[];
  phrases: Uint32Array;
  /** By phrase. */
  authorCounts: number[];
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

/** The students' phrases whose seeds are all frequent enough, and how many authors use each. */
function countPhrases({ content, seeds, authors, firstArchived, firstSubmission }: Corpus): PhraseUses {
  const isFrequent = new Uint8Array(seeds.starts.length);
  for (let seed = 1; seed + 1 < isFrequent.length; seed++) {
    isFrequent[seed] = seeds.starts[seed + 1] - seeds.starts[seed] >= MANY_AUTHORS ? 1 : 0;
  }
  const isFrequentAt = (slot: number): number => isFrequent[seeds.seedAt[slot]];
  const numbering = new PairNumbering();
  const positions: number[] = [];
  const phrases: number[] = [];
  const authorCounts: number[] = [];
  const lastAuthors: number[] = [];
  // An author's texts stand together, except for those who have both archived and present work.
  const archivedAuthors = new Set(authors.subarray(firstArchived, firstSubmission));
  const returning = new Map<number, Set<number>>();
  for (const author of authors.subarray(firstSubmission))
    if (archivedAuthors.has(author)) returning.set(author, new Set());
  for (let p = content.starts[firstArchived]; p + PHRASE <= content.term.length; p++) {
    const slot = REACH * p;
    // The seed from the first word to the fourth also keeps a phrase inside one text.
    if (!(isFrequentAt(slot + 2) && isFrequentAt(slot) && isFrequentAt(slot + 2 * REACH))) continue;
    const phrase = numbering.idOf(seeds.seedAt[slot], seeds.seedAt[slot + 2 * REACH]);
    const author = authors[seeds.textAt[p]];
    const used = returning.get(author);
    if (phrase === authorCounts.length) authorCounts.push(1);
    else if (lastAuthors[phrase] !== author && !used?.has(phrase)) authorCounts[phrase]++;
    used?.add(phrase);
    lastAuthors[phrase] = author;
    positions.push(p);
    phrases.push(phrase);
  }
  return { positions, phrases: new Uint32Array(phrases), authorCounts };
}
