import { finderOf } from '../document/search.ts';
import type { Lead, Pair, ReportDocument } from '../report/schema.ts';
import { matchedWordsOf } from '../scoring/ranking.ts';
import { type Findings, SIDES } from './findings.ts';
import { likenessOf } from './grounds.ts';
import { largerShares } from './network.ts';
import { oneForEachStudent } from './students.ts';
import type { Subject, Verdicts } from './verdicts.ts';

export const ORDERS = {
  rank: 'Look at first',
  score: 'Score',
  words: 'Matched words',
  name: 'Name',
};

export const FILTERS = {
  all: 'All',
  matched: 'With matched text',
  flagged: 'Flagged',
  undecided: 'Undecided',
  confirmed: 'Confirmed',
  dismissed: 'Dismissed',
};

export interface Query {
  search?: string;
  order?: keyof typeof ORDERS;
  filter?: keyof typeof FILTERS;
}

/** What a list needs to know of a document or a pair. */
interface Entry {
  subject: Subject;
  documents: ReportDocument[];
  score: number;
  words: number;
}

function list<T>(
  findings: Findings,
  verdicts: Verdicts,
  query: Query,
  items: T[],
  entryOf: (item: T) => Entry,
): T[] {
  const { search = '', order = 'rank', filter = 'all' } = query;
  const finds = finderOf(search);
  const isFound = ({ documents }: Entry): boolean =>
    finds(() => documents.flatMap(({ id, author }) => [author, findings.labels[id]]));
  const passes = ({ subject, documents, words }: Entry): boolean => {
    if (filter === 'all') return true;
    if (filter === 'matched') return words > 0;
    if (filter === 'flagged') return documents.some(({ flags }) => flags.length > 0);
    return verdicts.on(subject).decision === filter;
  };
  const byName = new Intl.Collator('en', { numeric: true }).compare;
  const compare = (x: Entry, y: Entry): number => {
    if (order === 'name') return byName(findings.labels[x.subject.a], findings.labels[y.subject.a]);
    return order === 'rank' ? 0 : y[order] - x[order];
  };
  return items
    .map((item) => ({ item, ...entryOf(item) }))
    .filter((entry) => passes(entry) && isFound(entry))
    .sort(compare)
    .map(({ item }) => item);
}

/** The submissions, or else the documents with the given ids. Only a search lists a student's answers singly. */
export function listDocuments(
  findings: Findings,
  verdicts: Verdicts,
  query: Query,
  ids?: number[],
): ReportDocument[] {
  const found = list(
    findings,
    verdicts,
    query,
    ids?.map((id) => findings.report.documents[id]) ?? findings.ranked,
    (document) => ({
      subject: { a: document.id },
      documents: [document],
      score: document.score,
      words: document.matchedWords,
    }),
  );
  if (ids || query.search?.trim()) return found;
  // In the order of names too, a student's line shows the answer that most needs reading.
  const isFound = new Set(found);
  return oneForEachStudent(findings, found).map(
    (document) =>
      (query.order === 'name' && findings.answersWith(document.id).find((answer) => isFound.has(answer))) ||
      document,
  );
}

export const listPairs = (findings: Findings, verdicts: Verdicts, query: Query): Pair[] =>
  list(findings, verdicts, query, findings.report.pairs, (pair) => ({
    subject: pair,
    documents: SIDES.map((side) => findings.report.documents[pair[side]]),
    score: largerShares(findings, pair).share,
    words: matchedWordsOf(pair),
  }));

export const listLeads = (findings: Findings, verdicts: Verdicts, query: Query): Lead[] =>
  list(findings, verdicts, query, findings.report.leads ?? [], (lead) => ({
    subject: lead,
    documents: SIDES.map((side) => findings.report.documents[lead[side]]),
    score: likenessOf(lead)?.strength ?? 0,
    words: 0,
  }));
