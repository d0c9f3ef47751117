import type { Pair, ReportDocument } from '../report/schema.ts';

/** At this many matched words, a score carries half its weight in the ranking. */
const FEW_WORDS = 50;

const concern = ({ score, matchedWords }: ReportDocument): number =>
  (score * matchedWords) / (matchedWords + FEW_WORDS);

/** The submissions in the order to read them. A high share of very few words does not come first. */
export const rankDocuments = (documents: readonly ReportDocument[]): ReportDocument[] =>
  documents
    .filter(({ role }) => role === 'submission')
    .sort((x, y) => concern(y) - concern(x) || x.id - y.id);

export const matchedWordsOf = ({ matchedWords }: Pick<Pair, 'matchedWords'>): number =>
  Math.max(matchedWords.a, matchedWords.b);

export const rankPairs = <T extends Pick<Pair, 'a' | 'b' | 'matchedWords'>>(pairs: readonly T[]): T[] =>
  pairs.toSorted((x, y) => matchedWordsOf(y) - matchedWordsOf(x) || x.a - y.a || x.b - y.b);
