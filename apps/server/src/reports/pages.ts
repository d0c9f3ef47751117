import { firstOf, matchedTextOf, type Pair, type Span } from '@dittograph/core';
import type { Actor } from '../accounts/people.ts';
import { type Page, type Paging, pageOf } from '../database/paging.ts';
import type { Sql, Tables } from '../database/tables.ts';
import { found } from '../problem.ts';
import { aboutOf } from '../submissions/submissions.ts';
import { type DocumentRow, documentsIn, namingFor, pairsIn, restOf } from './load.ts';
import { figuresOf, type Rescored } from './rescored.ts';
import type { StoredDocument, StoredRest } from './store.ts';

function rankedOf(reader: Actor, row: DocumentRow, figures?: ReturnType<typeof figuresOf>) {
  const stored: StoredDocument = JSON.parse(row.body);
  const { language, flags, version } = stored;
  return { ...namingFor(reader, row), language, ...(figures ?? figuresOf(stored)), flags, version };
}

export async function documentsPage(
  db: Sql,
  reader: Actor,
  assignmentId: string,
  paging: Paging,
  rescored?: Rescored,
) {
  const ranked = documentsIn(db, assignmentId).where('rank', 'is not', null);
  if (!rescored) return pageOf(ranked.orderBy('rank'), paging, (row) => rankedOf(reader, row));
  const listed = rescored.documents.slice(paging.offset, paging.offset + paging.limit);
  const ids = listed.map(({ id }) => id);
  const rows = ids.length > 0 ? await ranked.where('submission_id', 'in', ids).execute() : [];
  const items = listed.flatMap(({ id, figures }) =>
    rows.filter((row) => row.submission_id === id).map((row) => rankedOf(reader, row, figures)),
  );
  return { total: rescored.documents.length, items };
}

const arrivalOf = (row: DocumentRow) => ({
  submittedAt: aboutOf(row).submittedAt,
  receivedAt: row.received_at,
  isPastWork: row.kind === 'past-work',
});

function sideOf(reader: Actor, row: DocumentRow) {
  const { role, version }: StoredDocument = JSON.parse(row.body);
  return { ...namingFor(reader, row), role, version };
}

function pairOf(reader: Actor, row: Tables['report_pairs'], documents: DocumentRow[], rescored?: Rescored) {
  const [a, b] = [row.a, row.b].map(
    (id) => documents.find(({ submission_id }) => submission_id === id) as DocumentRow,
  );
  const { hasSameAuthorName, measures, passages, ...stored }: Pair = JSON.parse(row.body);
  const { matchedWords, wordsByMeaning } =
    rescored?.pairs.find(({ a, b }) => a === row.a && b === row.b)?.figures ?? stored;
  return {
    a: sideOf(reader, a),
    b: sideOf(reader, b),
    first: firstOf(arrivalOf(a), arrivalOf(b)),
    hasSameAuthorName,
    matchedWords,
    wordsByMeaning,
    measures,
    passages,
  };
}

async function inNewOrder(
  query: ReturnType<typeof pairsIn>,
  { pairs }: Rescored,
  submission: string | undefined,
  { offset, limit }: Paging,
): Promise<Page<Tables['report_pairs']>> {
  const all = pairs.filter(({ a, b }) => !submission || a === submission || b === submission);
  const listed = all.slice(offset, offset + limit);
  const [as, bs] = [listed.map(({ a }) => a), listed.map(({ b }) => b)];
  const rows = listed.length > 0 ? await query.where('a', 'in', as).where('b', 'in', bs).execute() : [];
  return {
    total: all.length,
    items: listed.flatMap(({ a, b }) => rows.filter((row) => row.a === a && row.b === b)),
  };
}

export async function pairsPage(
  db: Sql,
  reader: Actor,
  assignmentId: string,
  { submission, ...paging }: Paging & { submission?: string },
  rescored?: Rescored,
): Promise<Page<ReturnType<typeof pairOf>>> {
  const all = pairsIn(db, assignmentId);
  const query = submission ? all.where((eb) => eb('a', '=', submission).or('b', '=', submission)) : all;
  const { total, items } = rescored
    ? await inNewOrder(query, rescored, submission, paging)
    : await pageOf(query, paging, (row) => row);
  if (items.length === 0) return { total, items: [] };
  const ids = items.flatMap(({ a, b }) => [a, b]);
  const documents = await documentsIn(db, assignmentId).where('submission_id', 'in', ids).execute();
  return { total, items: items.map((row) => pairOf(reader, row, documents, rescored)) };
}

/** Leads are few, so they lie in the report's own row. One goes with either of its documents. */
export async function leadsPage(db: Sql, reader: Actor, assignmentId: string, { offset, limit }: Paging) {
  const { leads = [] }: StoredRest = JSON.parse(await restOf(db, assignmentId));
  const rows = leads.length > 0 ? await documentsIn(db, assignmentId).execute() : [];
  const byId = new Map(rows.map((row) => [(JSON.parse(row.body) as StoredDocument).id, row]));
  const left = leads.flatMap(({ passages, ...lead }) => {
    const [a, b] = [byId.get(lead.a), byId.get(lead.b)];
    return a && b ? { a: sideOf(reader, a), b: sideOf(reader, b), passages } : [];
  });
  return { total: left.length, items: left.slice(offset, offset + limit) };
}

/** With the text of its passages, and no other. */
export async function pairInFull(
  db: Sql,
  reader: Actor,
  assignmentId: string,
  ids: [string, string],
  rescored?: Rescored,
) {
  const query = pairsIn(db, assignmentId).where('a', 'in', ids).where('b', 'in', ids);
  const row = found('pair', await query.executeTakeFirst());
  const documents = await documentsIn(db, assignmentId)
    .select('content')
    .where('submission_id', 'in', ids)
    .execute();
  const texts = new Map<string, string>(
    documents.map((each) => [each.submission_id, JSON.parse(each.content as string).text]),
  );
  const pair = pairOf(reader, row, documents, rescored);
  const other = documents.find(({ submission_id }) => submission_id === row.b) as DocumentRow;
  if (pair.b.ask) texts.set(row.b, matchedTextOf(texts.get(row.b) as string, aboutOf(other), pair));
  const cut = (id: string, span: Span): string => (texts.get(id) as string).slice(...span);
  return { ...pair, texts: pair.passages.map(({ a, b }) => ({ a: cut(row.a, a), b: cut(row.b, b) })) };
}
