import { randomUUID } from 'node:crypto';
import { inChunks } from '@dittograph/archive/tables';
import { type Doer, essaySubject, record } from '../audit/record.ts';
import type { AssignmentRow, Sql, StudentRow, SubmissionRow, Tables, UploadRow } from '../database/tables.ts';
import {
  addStudent,
  dropEmptyStudents,
  fileAt,
  studentWithId,
  studentWithKey,
} from '../students/students.ts';
import { aboutOf, columnsOf, submissionsIn, type UploadedFile } from '../submissions/submissions.ts';
import { settleVersions } from '../submissions/versions.ts';
import { correctEarlierReadings } from './earlier-tables.ts';
import { format1Finder } from './format-1-files.ts';
import type { UploadOptions } from './receive.ts';
import { authorshipOf, keyOf, sentAs } from './sent-as.ts';
import { withKnownAuthors } from './whose-file.ts';

interface Placing {
  db: Sql;
  upload: UploadRow;
  options: UploadOptions;
  format1Rows(file: UploadedFile): Promise<SubmissionRow[]>;
}

interface Placed extends Pick<SubmissionRow, 'id' | 'file_id'> {
  status: Tables['upload_files']['status'];
  /** It is a file's first version, so there is nothing for it to replace. */
  isFirst: boolean;
}

/** Makes submissions of an upload's files, each a new version where the file is here already. Nothing is erased. */
export async function placeFiles(
  db: Sql,
  assignment: AssignmentRow,
  upload: UploadRow,
  files: UploadedFile[],
): Promise<void> {
  const options: UploadOptions = JSON.parse(upload.options);
  const placing = { db, upload, options, format1Rows: await format1Finder(db, assignment.id, options) };
  const placed: Placed[] = [];
  for (const file of await withKnownAuthors(db, assignment.id, options.name, files))
    placed.push(...(await place(placing, file)));

  const rows = placed.map(({ id, status }, position) => ({
    upload_id: upload.id,
    position,
    submission_id: id,
    status,
  }));
  for (const some of inChunks(rows)) await db.insertInto('upload_files').values(some).execute();
  const replaced = await settleVersions(
    db,
    placed.flatMap(({ isFirst, file_id }) => (isFirst ? [] : file_id)),
  );
  const renewed = new Set(replaced.map(({ file_id }) => file_id));
  const news = placed.filter(({ status }) => status !== 'unchanged');
  const replacing = news.filter(({ status, file_id }) => status === 'added' && renewed.has(file_id));
  for (const some of inChunks(replacing.map(({ id }) => id))) {
    const theirs = db
      .updateTable('upload_files')
      .where('upload_id', '=', upload.id)
      .where('submission_id', 'in', some);
    await theirs.set({ status: 'replaced' }).execute();
  }

  await correctEarlierReadings(db, assignment.id, options.role, files, new Set(placed.map(({ id }) => id)));

  const sender: Doer = {
    department_id: assignment.department_id,
    ...JSON.parse(upload.sent_by ?? UNKNOWN_SENDER),
  };
  const essays = news.map(({ id }) => id);
  if (essays.length > 0)
    await record(db, sender, 'uploaded', {
      type: options.role,
      id: upload.id,
      label: '',
      assignment,
      essays,
    });
  for (const { id } of replaced) await record(db, sender, 'replaced', essaySubject(id, assignment));
}

const UNKNOWN_SENDER = JSON.stringify({ email: 'a sender before the upgrade' });

async function place(placing: Placing, file: UploadedFile): Promise<Placed[]> {
  const { db, upload, options } = placing;
  const sent = sentAs(file, options);
  // With no author a name proves nothing, since two students' files may both be called essay.docx.
  const earlier =
    sent.author_key || options.replace
      ? await submissionsIn(db, upload.assignment_id)
          .selectAll()
          .where('slot', '=', sent.slot)
          .orderBy('received_at')
          .execute()
      : [];
  const { student, file_id, isFirst } = await homeOf(placing, file, earlier.at(-1));
  const columns = {
    ...sent,
    student_id: student?.id ?? null,
    file_id,
    ...columnsOf({ ...file, ...ownersLabels(file, student) }),
  };
  const isSame = ({ content, sha256 }: SubmissionRow): boolean =>
    content === columns.content && (content !== null || sha256 === null || sha256 === columns.sha256);

  const old = (await placing.format1Rows(file)).filter((row) => aboutOf(row).author || isSame(row));
  const known = [...new Map([...earlier, ...old].map((row) => [row.id, row])).values()];
  const relabelled = known.filter((row) => row.sha256 === null && (isSame(row) || old.includes(row)));
  for (const row of relabelled) Object.assign(row, await relabel(db, row, columns, isSame(row)));
  if (relabelled.length > 0) await dropEmptyStudents(db, upload.assignment_id);

  const same = known.filter(isSame);
  const statusOf = (isNew: boolean): Placed['status'] =>
    'reason' in file ? 'skipped' : isNew ? 'added' : 'unchanged';
  if (same.length > 0) {
    // A text that comes back is the present version again, with the verdicts that it had.
    const present = same.filter(({ replaced_at }) => replaced_at === null);
    return (present.length > 0 ? present : same.slice(0, 1)).map(({ id, file_id }) => ({
      id,
      file_id,
      isFirst: false,
      status: statusOf(present.length === 0),
    }));
  }
  const id = randomUUID();
  await db
    .insertInto('submissions')
    .values({
      id,
      assignment_id: upload.assignment_id,
      role: options.role,
      received_at: upload.created_at,
      ...columns,
    })
    .execute();
  return [{ id, file_id, status: statusOf(true), isFirst: isFirst && old.length === 0 }];
}

/** Whose file it is, and which of theirs. It follows the last that was sent so, wherever a teacher has put that. */
async function homeOf({ db, upload, options }: Placing, file: UploadedFile, last?: SubmissionRow) {
  if (last) {
    const student = last.student_id === null ? undefined : await studentWithId(db, last.student_id);
    return { student, file_id: last.file_id, isFirst: false };
  }
  if (options.role !== 'submission') return { file_id: randomUUID(), isFirst: true };
  const known = await studentWithKey(db, upload.assignment_id, keyOf(file));
  const student = known ?? (await addStudent(db, upload.assignment_id, file));
  const fileId = known && (await fileAt(db, known.id, sentAs(file, options).path));
  return { student, file_id: fileId ?? randomUUID(), isFirst: !fileId };
}

/** Where a teacher has given such files to another student, this one bears that student's name too. */
function ownersLabels(file: UploadedFile, student?: StudentRow) {
  return student && student.author_key !== keyOf(file) ? authorshipOf(aboutOf(student)) : undefined;
}

type Columns = ReturnType<typeof sentAs> &
  ReturnType<typeof columnsOf> &
  Pick<SubmissionRow, 'student_id' | 'file_id'>;

/** A file from before format 2 gains its author as they are known today, and its hash if it has come again. */
async function relabel(db: Sql, row: SubmissionRow, columns: Columns, isSame: boolean) {
  const { content: _, identity, sha256, about, ...place } = columns;
  const today = aboutOf({ about });
  const labels = JSON.stringify({ ...aboutOf(row), ...authorshipOf(today), pathInWork: today.pathInWork });
  const learnt = { ...place, about: labels, archiving: null, ...(isSame && { identity, sha256 }) };
  await db.updateTable('submissions').set(learnt).where('id', '=', row.id).execute();
  return learnt;
}
