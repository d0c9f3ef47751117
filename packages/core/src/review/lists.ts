import { finderOf } from '../document/search.ts';
import type { Lead, Pair, ReportDocument } from '../report/schema.ts';
import { matchedWordsOf } from '../scoring/ranking.ts';
import { verdictOnCase, verdictOnDocument } from './case-verdicts.ts';
import { mostWords } from './case-wording.ts';
import { type Case, Cases, documentsOf } from './cases.ts';
import { type Findings, SIDES } from './findings.ts';
import { likenessOf } from './grounds.ts';
import type { FILTERS, ORDERS } from './lists.messages.ts';
import { largerShares } from './network.ts';
import { oneForEachStudent } from './students.ts';
import type { Decision, Verdicts } from './verdicts.ts';

export interface Query {
  search?: string;
  order?: keyof typeof ORDERS;
  filter?: keyof typeof FILTERS;
}

/** What a list needs to know of a case, a document or a pair. */
interface Entry {
  documents: ReportDocument[];
  decision(): Decision;
  isInCase(): boolean;
  score: number;
  words: number;
}

function list<T>(findings: Findings, query: Query, items: T[], entryOf: (item: T) => Entry): T[] {
  const { search = '', order = 'rank', filter = 'all' } = query;
  const finds = finderOf(search);
  const isFound = ({ documents }: Entry): boolean =>
    finds(() => documents.flatMap(({ id, author }) => [author, findings.searchedLabels[id]]));
  const passes = ({ documents, words, decision, isInCase }: Entry): boolean => {
    if (filter === 'all') return true;
    if (filter === 'matched') return words > 0;
    if (filter === 'flagged') return documents.some(({ flags }) => flags.length > 0);
    if (filter === 'caseless') return words > 0 && !isInCase();
    return decision() === filter;
  };
  const byName = new Intl.Collator(findings.t.locale, { numeric: true }).compare;
  const compare = (x: Entry, y: Entry): number => {
    if (order === 'name')
      return byName(findings.labels[x.documents[0].id], findings.labels[y.documents[0].id]);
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
    query,
    ids?.map((id) => findings.report.documents[id]) ?? findings.ranked,
    (document) => ({
      decision: () => verdictOnDocument(findings, verdicts, document.id).decision,
      isInCase: () => Cases.of(findings).withMember(document.id).length > 0,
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
  list(findings, query, findings.report.pairs, (pair) => ({
    decision: () => verdicts.on(pair).decision,
    isInCase: () => Cases.of(findings).withPair(pair).length > 0,
    documents: SIDES.map((side) => findings.report.documents[pair[side]]),
    score: largerShares(findings, pair).share,
    words: matchedWordsOf(pair),
  }));

export const listLeads = (findings: Findings, verdicts: Verdicts, query: Query): Lead[] =>
  list(findings, query, findings.report.leads ?? [], (lead) => ({
    decision: () => verdicts.on(lead).decision,
    isInCase: () => false,
    documents: SIDES.map((side) => findings.report.documents[lead[side]]),
    score: likenessOf(lead)?.strength ?? 0,
    words: 0,
  }));

export const listCases = (findings: Findings, verdicts: Verdicts, query: Query): Case[] =>
  list(findings, query, Cases.of(findings).all, (each) => ({
    documents: documentsOf(each).map((id) => findings.report.documents[id]),
    decision: () => verdictOnCase(each, verdicts).decision,
    isInCase: () => true,
    score: each.members[0].share,
    words: mostWords(each),
  }));

/**
 * What a reviewer steps through from one item: the list under their query. The item keeps its place in it even if
 * the filter does not hold it, as when they have just decided it.
 */
export function siblingsOf<T>(current: T, listFor: (query: Query) => T[], query: Query): T[] {
  const listed = listFor(query);
  if (listed.includes(current)) return listed;
  const kept = new Set([current, ...listed]);
  const placed = listFor({ ...query, filter: 'all' }).filter((item) => kept.has(item));
  return placed.includes(current) ? placed : [current, ...listed];
}
