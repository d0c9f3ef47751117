import type { Coded } from '@dittograph/core';
import { identityOf } from '@dittograph/core';
import { coded, inEnglish } from '@dittograph/core/server-codes';
import type { Actor } from '../accounts/people.ts';
import { maySee } from '../assignments/assignments.ts';
import type { AssignmentRow, Sql } from '../database/tables.ts';
import { Problem } from '../problem.ts';
import { aboutOf, labelsOf, referenceOf, submissionsIn } from '../submissions/submissions.ts';
import { setAsideIn } from '../verdicts/set-aside.ts';
import { verdictsIn } from '../verdicts/verdicts.ts';

/** Which check made the report, and whether anything has changed since. */
export async function standingOf(db: Sql, { id, revision }: AssignmentRow) {
  const report = await db
    .selectFrom('reports')
    .select(['job_id', 'revision', 'created_at', 'model', 'without_vectors'])
    .where('assignment_id', '=', id)
    .executeTakeFirst();
  return (
    report && {
      jobId: report.job_id,
      checkedAt: report.created_at,
      isCurrent: report.revision === revision,
      model: report.model,
      withoutVectors: report.without_vectors,
    }
  );
}

export async function requireReport(db: Sql, assignment: AssignmentRow) {
  const standing = await standingOf(db, assignment);
  if (!standing) throw new Problem(409, coded('no-report-yet'));
  return standing;
}

/** A report's documents, each with the assignment that it was handed in for. */
export const documentsIn = (db: Sql, assignmentId: string) =>
  db
    .selectFrom('report_documents')
    .innerJoin('submissions', 'submissions.id', 'submission_id')
    .innerJoin('assignments', 'assignments.id', 'submissions.assignment_id')
    .innerJoin('user', 'user.id', 'owner_id')
    .where('report_documents.assignment_id', '=', assignmentId)
    .select([
      'submission_id',
      'report_documents.identity',
      'body',
      'about',
      'sha256',
      'received_at',
      'title',
      'kind',
      'owner_id',
      'submissions.assignment_id',
      'user.name as owner',
      'email',
    ]);

export type DocumentRow = Awaited<ReturnType<ReturnType<typeof documentsIn>['execute']>>[number];

export const pairsIn = (db: Sql, assignmentId: string) =>
  db.selectFrom('report_pairs').selectAll().where('assignment_id', '=', assignmentId).orderBy('rank');

export const whomToAsk = ({ submission_id, owner, email }: DocumentRow): Coded =>
  coded('colleagues-essay', { reference: referenceOf(submission_id), name: owner, email });

/** How a document is named to this reader. Of a colleague's student they learn only whom to ask. */
export function namingFor(reader: Actor, row: DocumentRow) {
  const facts = {
    submissionId: row.submission_id,
    assignment: row.title,
    submittedAt: aboutOf(row).submittedAt,
    receivedAt: row.received_at,
  };
  if (maySee(reader, row.owner_id, row.assignment_id))
    return { ...facts, identity: row.identity, ...labelsOf(row), ask: undefined };
  return {
    ...facts,
    // With the true one, whoever holds a full copy of the text could try out names and student numbers.
    identity: identityOf({ name: '', text: row.submission_id }),
    name: inEnglish(whomToAsk(row)),
    ask: { name: row.owner, email: row.email },
  };
}

/** All of a report but its documents and pairs, as JSON. */
export async function restOf(db: Sql, assignmentId: string): Promise<string> {
  const report = db.selectFrom('reports').select('rest').where('assignment_id', '=', assignmentId);
  return (await report.executeTakeFirstOrThrow()).rest;
}

/** Everything for `assemble`, still as JSON: parsing it is work for another thread. */
export async function loadWhole(db: Sql, assignmentId: string) {
  return {
    rest: await restOf(db, assignmentId),
    documents: await documentsIn(db, assignmentId).select('content').execute(),
    pairs: await pairsIn(db, assignmentId).execute(),
    verdicts: await verdictsIn(db, assignmentId).execute(),
    setAside: await setAsideIn(db, assignmentId).orderBy('at').execute(),
    skipped: await submissionsIn(db, assignmentId)
      .select(['about', 'sha256'])
      .where('identity', 'is', null)
      .where('replaced_at', 'is', null)
      .execute(),
    held: await submissionsIn(db, assignmentId)
      .innerJoin('questions', 'submission_id', 'submissions.id')
      .select(['about', 'sha256'])
      .where('is_held', '=', 1)
      .execute(),
    keptVerdicts: await db
      .selectFrom('kept_verdicts')
      .selectAll()
      .where('assignment_id', '=', assignmentId)
      .execute(),
  };
}

export type Whole = Awaited<ReturnType<typeof loadWhole>>;
