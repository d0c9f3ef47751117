// Gives the rows of format 1 their identities, and takes the submissions' ids out of the archive's names.
// It reads and writes the rows by itself, so that it stays true when the rest of the server changes.
import { createHash } from 'node:crypto';
import { type Document, identityOf, migrated } from '@dittograph/core';
import type { ArchiveOf, Changes } from '../changes.ts';
import type { About, Sql, SubmissionRow } from '../tables.ts';
import { inferredFrom } from './format-1-authors.ts';

export const identities: Changes = () => [
  'alter table submissions add column identity text',
  'alter table submissions add column sha256 text',
  'create index submissions_by_identity on submissions (assignment_id, identity)',
  "alter table report_documents add column identity text not null default ''",
  giveIdentities,
];

/** Format 1 ended each name in the archive with the submission's id. */
const ID_LENGTH = 36;

/** One assignment's texts are in memory at a time. */
async function giveIdentities(db: Sql, archiveOf: ArchiveOf): Promise<void> {
  for (const { id: department } of await db.selectFrom('departments').select('id').execute()) {
    const archive = await archiveOf(department);
    // An entry whose submission is gone gets no id, and so the next check or purge removes it.
    const entries = new Map((await archive.list()).map(({ id, name }) => [name.slice(-ID_LENGTH), id]));
    const assignments = db.selectFrom('assignments').select('id').where('department_id', '=', department);
    for (const { id } of await assignments.execute()) {
      const archived = new Map<number, Document>();
      for (const document of await upgradeSubmissions(db, id)) {
        const entry = entries.get(document.externalId as string);
        if (entry !== undefined) archived.set(entry, document);
      }
      await archive.relabel(archived, db);
    }
  }
  // Afterwards, since a report holds other assignments' submissions too.
  for (const { assignment_id } of await db.selectFrom('reports').select('assignment_id').execute())
    await upgradeReport(db, assignment_id);
}

const documentIn = (row: Pick<SubmissionRow, 'id' | 'about' | 'content'>): Document => ({
  ...JSON.parse(row.about),
  text: JSON.parse(row.content as string).text,
  externalId: row.id,
});

/** Gives those that could be read. */
async function upgradeSubmissions(db: Sql, assignmentId: string): Promise<Document[]> {
  const rows = await db
    .selectFrom('submissions')
    .select(({ selectFrom }) => [
      'id',
      'about',
      'content',
      selectFrom('upload_files')
        .innerJoin('uploads', 'uploads.id', 'upload_id')
        .select('options')
        .whereRef('submission_id', '=', 'submissions.id')
        .orderBy('uploads.created_at')
        .limit(1)
        .as('options'),
    ])
    .where('assignment_id', '=', assignmentId)
    .where('content', 'is not', null)
    .execute();
  const documents: Document[] = [];
  for (const row of rows) {
    const sent: { authorId?: string; isText?: true } = JSON.parse(row.options ?? '{}');
    const about: About = JSON.parse(row.about);
    // A sender's id lasts, even if it looks like an export's.
    if (sent.authorId) about.authorIdScope = 'lasting';
    else if (about.authorId) Object.assign(about, inferredFrom(about.authorId, about.name));
    const document = { ...documentIn(row), ...about };
    // A file's bytes are gone, but a typed text is all there.
    const sha256 = sent.isText && createHash('sha256').update(document.text).digest('hex');
    await db
      .updateTable('submissions')
      .set({ about: JSON.stringify(about), identity: identityOf(document), sha256: sha256 ?? null })
      .where('id', '=', row.id)
      .execute();
    documents.push({ ...document, sha256 });
  }
  return documents;
}

async function upgradeReport(db: Sql, assignmentId: string): Promise<void> {
  const { rest, created_at } = await db
    .selectFrom('reports')
    .selectAll()
    .where('assignment_id', '=', assignmentId)
    .executeTakeFirstOrThrow();
  const documentRows = await db
    .selectFrom('report_documents')
    .innerJoin('submissions', 'submissions.id', 'submission_id')
    .select(['id', 'about', 'content', 'body'])
    .where('report_documents.assignment_id', '=', assignmentId)
    .execute();
  const pairRows = await db
    .selectFrom('report_pairs')
    .selectAll()
    .where('assignment_id', '=', assignmentId)
    .execute();
  const { documents, pairs, made, ...others } = migrated({
    ...JSON.parse(rest),
    // Archived work is here in full, so it goes without the `archived` that marks excerpts.
    documents: documentRows.map((row) => ({
      ...JSON.parse(row.body),
      ...documentIn(row),
      archived: undefined,
    })),
    pairs: pairRows.map(({ body }) => JSON.parse(body)),
  });

  await db
    .updateTable('reports')
    .set({ rest: JSON.stringify({ ...others, made: { ...made, at: created_at } }) })
    .where('assignment_id', '=', assignmentId)
    .execute();
  for (const { externalId, identity } of documents)
    await db
      .updateTable('report_documents')
      .set({ identity })
      .where('assignment_id', '=', assignmentId)
      .where('submission_id', '=', externalId as string)
      .execute();
  for (const [i, { rank }] of pairRows.entries())
    await db
      .updateTable('report_pairs')
      .set({ body: JSON.stringify(pairs[i]) })
      .where('assignment_id', '=', assignmentId)
      .where('rank', '=', rank)
      .execute();
}
