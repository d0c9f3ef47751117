import type { Archive } from '@dittograph/archive';
import type { Document, Report } from '@dittograph/core';
import { coded } from '@dittograph/core/server-codes';
import { type CheckOptions, check, installedModelName } from '@dittograph/runner';
import { announceArchived, archivedMatchesOf, readersOfArchive } from '../archiving/affected.ts';
import { beginArchiving, updateArchive } from '../archiving/in-step.ts';
import { assignmentWithId, settingsOf } from '../assignments/assignments.ts';
import type { AssignmentRow, SubmissionRow } from '../database/tables.ts';
import { requestEmbedding } from '../meaning/backlog.ts';
import { embedded, withKeptVectors } from '../meaning/kept-vectors.ts';
import { type Attempt, FinalFailure, type JobHandler } from '../queue/attempt.ts';
import { clearReport, rowsOf, storeReport } from '../reports/store.ts';
import { rosterOf } from '../students/roster.ts';
import { aboutOf, documentOf, submissionsIn } from '../submissions/submissions.ts';
import { readUploads } from '../uploads/read-uploads.ts';
import { type ClassRow, classReport, withOneAuthorEach } from './class-report.ts';

interface Class {
  assignment: AssignmentRow;
  /** By id. Every version of the students' files, and the present templates and sources. */
  rows: Map<string, ClassRow>;
  /** Those that could be read. */
  documents: Document[];
  /** Whether it is to be compared by meaning, if there is a model. */
  meaning: boolean;
}

/** Of the class that this process checked last, whose next late essay is then the only one to be analysed. */
const analyses: NonNullable<CheckOptions['analyses']> = new Map();

/** Brings an assignment up to date: reads its uploads, archives them, and checks the whole class. */
export const runCheck: JobHandler = async (attempt) => {
  const { job, db, queue, write } = attempt;
  // Read first: whatever changes from here on raises the revision, and has a later job.
  const assignment = await assignmentWithId(db.read, job.assignment_id as string);
  await readUploads(attempt, assignment);
  await write((inside) => beginArchiving(inside, assignment.id));
  const model = await installedModelName(attempt.machine);
  const students = await loadClass(attempt, assignment, model);

  const archive = await db.archiveOf(job.department_id);
  const news = students.documents.filter(
    ({ externalId = '' }) => students.rows.get(externalId)?.archiving === 'begun',
  );
  // Before the search, so that of two classes checked at once, at least one finds the other.
  await updateArchive(attempt, archive, news, assignment.kind === 'past-work' ? undefined : analyses);
  if (model && news.some(({ vectors }) => !vectors))
    await write((inside) => requestEmbedding(inside, queue, job.department_id));

  // The class is in the archive itself, and a search would only find it again.
  const own = [...students.rows.values()].filter(({ archiving }) => archiving !== null).length;
  const others = (await archive.size()) === own ? undefined : archive;
  const checked = await checkClass(attempt, students, others);
  const matches =
    news.length > 0 ? await matchesInArchive(attempt, students, news, others, checked) : undefined;
  const made = checked && classReport(checked, students.rows);
  // A file that could not be read was handed in all the same.
  const handedIn = [...students.rows.values()].filter(
    ({ role, replaced_at }) => role === 'submission' && !replaced_at,
  );
  const roster = made && (await rosterOf(db.read, assignment.id))?.rollCall(handedIn.map(aboutOf));
  const stored = made && {
    ...rowsOf({ ...made.report, roster }, assignment, job.id),
    questions: made.questions,
  };
  return async (inside) => {
    await (stored ? storeReport(inside, queue, stored) : clearReport(inside, assignment.id));
    if (matches) await announceArchived(inside, queue, assignment, matches);
  };
};

async function loadClass(attempt: Attempt, assignment: AssignmentRow, model?: string): Promise<Class> {
  const { db, machine } = attempt;
  const rows = await submissionsIn(db.read, assignment.id)
    .leftJoin('students', 'students.id', 'student_id')
    .selectAll('submissions')
    .select('is_settled')
    .where((eb) => eb('role', '=', 'submission').or('replaced_at', 'is', null))
    .where('role', '!=', 'roster')
    // Past work has no report, so only what is new there is needed.
    .$if(assignment.kind === 'past-work', (query) => query.where('archiving', '=', 'begun'))
    .execute();
  const meaning = settingsOf(assignment).meaning && machine.meaning && assignment.kind === 'assignment';
  let documents = rows.filter(({ content }) => content !== null).map(documentOf);
  if (model)
    documents = await (meaning
      ? embedded(attempt, documents, model)
      : withKeptVectors(db.read, documents, model));
  return { assignment, rows: new Map(rows.map((row) => [row.id, row])), documents, meaning };
}

/** Undefined where there is nothing to report on. */
async function checkClass(
  { machine, onProgress }: Attempt,
  { assignment, rows, documents, meaning }: Class,
  archive?: Archive,
): Promise<Report | undefined> {
  const documentsAs = (role: SubmissionRow['role']): Document[] =>
    documents.filter(({ externalId = '' }) => rows.get(externalId)?.role === role);
  const [submissions, sources] = [documentsAs('submission'), documentsAs('source')];
  if (assignment.kind === 'past-work' || submissions.length === 0) return undefined;

  // A template that is missed would raise every score.
  const unread = [...rows.values()].find(({ role, identity }) => role === 'template' && identity === null);
  if (unread) {
    const { name, message = '', coded: cause = message } = aboutOf(unread);
    throw new FinalFailure(coded('unread-template', { name, cause }));
  }
  const { compareWithArchive, map, ngramSize } = settingsOf(assignment);
  const texts = new Set(documents.map(({ text }) => text));
  for (const text of analyses.keys()) if (!texts.has(text)) analyses.delete(text);
  return check(withOneAuthorEach(submissions, rows), {
    template: documentsAs('template'),
    against: sources.length > 0 ? sources : undefined,
    amongSubmissions: true,
    archive: compareWithArchive ? archive : undefined,
    map,
    meaning,
    ngramSize,
    analyses,
    threads: machine.threads,
    onProgress,
  });
}

/** The archived work that the new documents match. Where the class's own report cannot tell, they are checked for it. */
async function matchesInArchive(
  { db, machine, onProgress }: Attempt,
  students: Class,
  news: Document[],
  archive?: Archive,
  report?: Report,
): Promise<string[]> {
  if (!archive) return [];
  const ids = new Set(news.map(({ externalId }) => externalId as string));
  const meaning = news.every(({ vectors }) => vectors);
  if (report?.settings.archive && (students.meaning || !meaning)) return archivedMatchesOf(report, ids);
  if ((await readersOfArchive(db.read, students.assignment)).length === 0) return [];
  const options = { archive, meaning, map: false, pairsInDepth: 0, threads: machine.threads, onProgress };
  return archivedMatchesOf(await check(news, options), ids);
}
