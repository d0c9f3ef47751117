// A stored report holds no text: its rows refer to submissions by id and span, and are deleted with them.
import { inChunks } from '@dittograph/archive/tables';
import { type Report, type ReportDocument, rankDocuments } from '@dittograph/core';
import { modelOf } from '@dittograph/core/review';
import { changed, settingsOf } from '../assignments/assignments.ts';
import { type AssignmentRow, now, type Sql, type Tables } from '../database/tables.ts';
import { requestEmbedding } from '../meaning/backlog.ts';
import type { Queue } from '../queue/jobs.ts';
import { stillThere } from '../submissions/submissions.ts';
import { announceReport } from '../webhooks/announce.ts';

/**
 * What the check found out about a document. Every reader of the report gets all of it, so the fields are listed:
 * one that says whose work it is must not slip in.
 */
function findingsOf(document: ReportDocument) {
  const { id, role, version, archived, language, pages, flags, marks, masks, countedShared } = document;
  const {
    countableWords,
    matchedWords,
    wordsByMeaning,
    score,
    sharedScore,
    strength,
    uncountedWords,
    isTooShort,
  } = document;
  return {
    id,
    role,
    version,
    archived,
    language,
    pages,
    flags,
    marks,
    masks,
    countedShared,
    countableWords,
    matchedWords,
    wordsByMeaning,
    score,
    sharedScore,
    strength,
    uncountedWords,
    isTooShort,
  };
}

export type StoredDocument = ReturnType<typeof findingsOf>;
export type StoredRest = Omit<Report, 'documents' | 'pairs' | 'skipped'> & { documentCount: number };

interface Rows {
  report: Tables['reports'];
  documents: Tables['report_documents'][];
  pairs: Tables['report_pairs'][];
  questions?: Tables['questions'][];
}

export function rowsOf(report: Report, { id: assignment_id, revision }: AssignmentRow, job_id: string): Rows {
  const { documents, pairs, skipped: _, settings, ...others } = report;
  const ids = documents.map(({ externalId }) => externalId as string);
  const ranks = new Map(rankDocuments(documents).map(({ id }, rank) => [id, rank]));
  // The class is itself in the archive, but was not compared with those copies.
  const size = (settings.archive?.size ?? 0) - documents.filter(({ isInArchive }) => isInArchive).length;
  const archive = size > 0 ? { ...settings.archive, size } : undefined;
  const rest: StoredRest = {
    ...others,
    settings: { ...settings, archive },
    documentCount: documents.length,
  };
  return {
    report: {
      assignment_id,
      job_id,
      revision,
      created_at: now(),
      rest: JSON.stringify(rest),
      model: modelOf(report) ?? null,
      without_vectors: archive?.withoutVectors ?? 0,
    },
    documents: documents.map((document) => ({
      assignment_id,
      submission_id: ids[document.id],
      identity: document.identity,
      rank: ranks.get(document.id) ?? null,
      body: JSON.stringify(findingsOf(document)),
    })),
    pairs: pairs.map((pair, rank) => ({
      assignment_id,
      rank,
      a: ids[pair.a],
      b: ids[pair.b],
      body: JSON.stringify(pair),
    })),
  };
}

export async function clearReport(db: Sql, assignmentId: string): Promise<void> {
  for (const table of ['reports', 'report_documents', 'report_pairs', 'questions'] as const)
    await db.deleteFrom(table).where('assignment_id', '=', assignmentId).execute();
}

/** Takes out the names of those who handed in nothing, which came from a roster and must go with it. */
export async function clearRollCall(db: Sql, assignmentId: string): Promise<void> {
  const report = db.selectFrom('reports').select('rest').where('assignment_id', '=', assignmentId);
  const row = await report.executeTakeFirst();
  if (!row) return;
  const { roster: _, ...others }: StoredRest = JSON.parse(row.rest);
  const rest = JSON.stringify(others);
  await db.updateTable('reports').set({ rest }).where('assignment_id', '=', assignmentId).execute();
}

/** Replaces the assignment's report. If work was deleted or left the archive during the check, it runs again. */
export async function storeReport(
  db: Sql,
  queue: Queue,
  { report, documents, pairs, questions = [] }: Rows,
): Promise<void> {
  const ids = [...documents, ...questions].map(({ submission_id }) => submission_id);
  const live = await stillThere(db, [...ids, ...questions.map(({ other_id }) => other_id)]);

  const before = await db
    .selectFrom('assignments')
    .leftJoin('reports', 'assignment_id', 'id')
    .select(['department_id', 'without_vectors'])
    .where('id', '=', report.assignment_id)
    .executeTakeFirstOrThrow();
  // That job has this check run again. Where it has changed nothing, the two must not take turns for ever.
  if (report.without_vectors > 0 && report.without_vectors !== before.without_vectors)
    await requestEmbedding(db, queue, before.department_id);
  await clearReport(db, report.assignment_id);
  await db.insertInto('reports').values(report).execute();
  for (const some of inChunks(documents.filter(({ submission_id }) => live.has(submission_id))))
    await db.insertInto('report_documents').values(some).execute();
  for (const some of inChunks(pairs.filter(({ a, b }) => live.has(a) && live.has(b))))
    await db.insertInto('report_pairs').values(some).execute();
  for (const some of inChunks(
    questions.filter((row) => live.has(row.submission_id) && live.has(row.other_id)),
  ))
    await db.insertInto('questions').values(some).execute();
  await announceReport(db, report.assignment_id, report.job_id);
  if (ids.some((id) => !live.has(id)) || (await holdsUnarchived(db, report.assignment_id)))
    await changed(db, queue, report.assignment_id);
}

async function holdsUnarchived(db: Sql, assignmentId: string): Promise<boolean> {
  const used = db
    .selectFrom('report_documents')
    .innerJoin('submissions', 'submissions.id', 'submission_id')
    .select('submissions.assignment_id')
    .where('report_documents.assignment_id', '=', assignmentId);
  const others = db
    .selectFrom('assignments')
    .select('settings')
    .where('id', 'in', used)
    .where('id', '!=', assignmentId);
  return (await others.execute()).some((row) => !settingsOf(row).addToArchive);
}
