import type { Pair, ReportDocument } from '../report/schema.ts';

/** At this strength a document is half as high in the ranking as its score alone would put it: a long paragraph. */
const FAIR_STRENGTH = 100;

/** The root keeps a small share of a thesis above a few words that are all of a near-empty file. */
export const concernOf = (share: number, strength: number): number =>
  (Math.sqrt(share) * strength) / (strength + FAIR_STRENGTH);

const concern = ({ score, matchedWords, strength = matchedWords }: ReportDocument): number =>
  concernOf(score, strength);

/** The submissions in the order to read them: by their share of matched text, and the strength of its evidence. */
export const rankDocuments = (documents: readonly ReportDocument[]): ReportDocument[] =>
  documents
    .filter(({ role }) => role === 'submission')
    .sort((x, y) => concern(y) - concern(x) || x.id - y.id);

type Ranked = Pick<Pair, 'a' | 'b' | 'matchedWords' | 'strength'>;

export const matchedWordsOf = ({ matchedWords }: Pick<Pair, 'matchedWords'>): number =>
  Math.max(matchedWords.a, matchedWords.b);

/** A report of format 1 has only the words to go by. */
const byStrength = (x: Ranked, y: Ranked): number =>
  (y.strength ?? 0) - (x.strength ?? 0) || matchedWordsOf(y) - matchedWordsOf(x);

export const rankPairs = <T extends Ranked>(pairs: readonly T[]): T[] =>
  pairs.toSorted((x, y) => byStrength(x, y) || x.a - y.a || x.b - y.b);
