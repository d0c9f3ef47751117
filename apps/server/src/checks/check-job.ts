import type { Archive } from '@dittograph/archive';
import { authorOf, type Document } from '@dittograph/core';
import { check, installedModelName } from '@dittograph/runner';
import { settingsOf } from '../assignments/assignments.ts';
import type { SubmissionRow } from '../database/tables.ts';
import { staleEntries } from '../erasure/purge-job.ts';
import { requestEmbedding } from '../meaning/backlog.ts';
import { embedded } from '../meaning/kept-vectors.ts';
import { type Attempt, FinalFailure, type JobHandler } from '../queue/attempt.ts';
import { clearReport, rowsOf, storeReport } from '../reports/store.ts';
import { aboutOf, documentOf, submissionsIn } from '../submissions/submissions.ts';
import { readUploads } from '../uploads/read-uploads.ts';

/** Brings an assignment up to date: reads its uploads, archives them, and checks the whole class. */
export const runCheck: JobHandler = async (attempt) => {
  const { job, db, queue, machine, onProgress } = attempt;
  // Read first: whatever changes from here on raises the revision, and has a later job.
  const assignment = await db.read
    .selectFrom('assignments')
    .selectAll()
    .where('id', '=', job.assignment_id)
    .executeTakeFirstOrThrow();
  const { compareWithArchive, addToArchive, map, meaning: wantsMeaning, ngramSize } = settingsOf(assignment);
  await readUploads(attempt, assignment);

  const rows = await submissionsIn(db.read, assignment.id).selectAll().execute();
  const readable = rows.filter(({ content }) => content !== null);
  const model = await installedModelName(machine);
  const meaning = wantsMeaning && machine.meaning && assignment.kind === 'assignment';
  let documents = readable.map(documentOf);
  if (model && meaning) documents = await embedded(attempt, documents, model);
  const documentsAs = (role: SubmissionRow['role']): Document[] =>
    documents.filter((_, i) => readable[i].role === role);
  const [submissions, sources] = [documentsAs('submission'), documentsAs('source')];
  const archive = await db.archiveOf(job.department_id);
  // Before the search, so that of two classes checked at once, at least one finds the other.
  await updateArchive(attempt, archive, addToArchive ? submissions : []);
  if (model && !meaning && addToArchive)
    await attempt.write((inside) => requestEmbedding(inside, queue, job.department_id));
  if (assignment.kind === 'past-work') return undefined;
  if (submissions.length === 0) return (inside) => clearReport(inside, assignment.id);

  // A template that is missed would raise every score.
  const unread = rows.find(({ role, content }) => role === 'template' && content === null);
  if (unread) {
    const { name, message } = aboutOf(unread);
    throw new FinalFailure(`Delete or replace the template ${JSON.stringify(name)}. ${message}`);
  }
  const report = await check(submissions, {
    template: documentsAs('template'),
    against: sources.length > 0 ? sources : undefined,
    amongSubmissions: true,
    archive: compareWithArchive ? archive : undefined,
    ...{ map, meaning, ngramSize, threads: machine.threads, onProgress },
  });
  const stored = rowsOf(report, assignment, job.id);
  return (inside) => storeReport(inside, queue, stored);
};

async function updateArchive(
  { db, job, onProgress }: Attempt,
  archive: Archive,
  documents: Document[],
): Promise<void> {
  const collection = job.assignment_id as string;
  const held = new Map((await archive.list({ collection })).map((entry) => [entry.externalId, entry]));
  // An export that is sent again can show whose an older submission is.
  const reattributed = documents.flatMap((document) => {
    const entry = held.get(document.externalId);
    return entry && entry.authorId !== authorOf(document)?.id ? [[entry.id, document] as const] : [];
  });
  if (reattributed.length > 0) await archive.relabel(new Map(reattributed));
  const missing = documents.filter(({ externalId }) => !held.has(externalId));
  let done = 0;
  for await (const { length } of archive.addInBatches(
    missing.map((document) => ({ ...document, collection })),
  )) {
    done += length;
    onProgress({ stage: 'storing', done, total: missing.length });
  }
  // A purge may not have run yet, or may have run just before the lines above put deleted work back.
  const stale = await staleEntries(db, archive, job.department_id);
  if (stale.length > 0) await archive.remove({ ids: stale.map(({ id }) => id) });
}
