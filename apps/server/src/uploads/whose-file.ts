// What an assignment already knows of a new file's author, beyond what the upload says.
import { identityOf } from '@dittograph/core';
import { canvasAuthorshipOf } from '@dittograph/ingest';
import type { Sql } from '../database/tables.ts';
import { studentWithKey } from '../students/students.ts';
import { aboutOf, submissionsIn, type UploadedFile } from '../submissions/submissions.ts';
import { keyOf, withoutCounter } from './sent-as.ts';

/** The files, with the authors that the class shows them to have. */
export async function withKnownAuthors(
  db: Sql,
  assignmentId: string,
  zip: string,
  files: UploadedFile[],
): Promise<UploadedFile[]> {
  const firstDownload = await firstDownloadOf(db, assignmentId, zip, files);
  const known: UploadedFile[] = [];
  for (const file of files) {
    const folder = folderOf(file, zip);
    const canvas = file.author ? undefined : canvasAuthorshipOf(file.name);
    if (folder && firstDownload) known.push({ ...file, authorId: `folder:${firstDownload}${folder}` });
    else if (canvas && (await studentWithKey(db, assignmentId, keyOf(canvas))))
      known.push({ ...file, ...canvas });
    else known.push(file);
  }
  return known;
}

/** The way from the zip to the folder that stands for the file's author. */
const folderOf = ({ authorId }: UploadedFile, zip: string): string | undefined =>
  authorId?.startsWith(`folder:${zip}/`) ? authorId.slice(`folder:${zip}`.length) : undefined;

/** The name that a zip of students' folders had when it first came. Two sections' zips share no student's very file. */
async function firstDownloadOf(
  db: Sql,
  assignmentId: string,
  zip: string,
  files: UploadedFile[],
): Promise<string | undefined> {
  for (const file of files) {
    const folder = folderOf(file, zip);
    if (!folder || !('text' in file)) continue;
    const twins = submissionsIn(db, assignmentId).select('about').where('identity', '=', identityOf(file));
    for (const { authorId = '' } of (await twins.execute()).map(aboutOf)) {
      const earlier = authorId.slice('folder:'.length, -folder.length);
      if (authorId.endsWith(folder) && withoutCounter(earlier) === withoutCounter(zip)) return earlier;
    }
  }
  return undefined;
}
