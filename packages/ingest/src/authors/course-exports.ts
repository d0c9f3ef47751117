import type { InputFile } from '../files/input-file.ts';
import { blackboard } from './blackboard.ts';
import { brightspace } from './brightspace.ts';
import { canvas } from './canvas.ts';
import { classroom } from './classroom.ts';
import { moodle } from './moodle.ts';
import { teams } from './teams.ts';

/**
 * Gives files the authors that a course system wrote into their names, and takes out what the system added
 * to the students' work. Those whose names are the least distinctive come last.
 */
export async function recogniseExports(files: InputFile[]): Promise<InputFile[]> {
  return tellNamesakesApart(classroom(teams(canvas(await blackboard(brightspace(moodle(files)))))));
}

/** Blind marking gives everyone one name, and a reviewer has to see who is who. */
function tellNamesakesApart(files: InputFile[]): InputFile[] {
  const idsByName = new Map<string | undefined, Set<string | undefined>>();
  for (const { authorship } of files) {
    if (authorship)
      idsByName.set(
        authorship.author,
        (idsByName.get(authorship.author) ?? new Set()).add(authorship.authorId),
      );
  }
  return files.map((file) => {
    const { author, authorId } = file.authorship ?? {};
    if (!authorId || idsByName.get(author)?.size === 1) return file;
    return { ...file, authorship: { ...file.authorship, author: `${author} (${authorId.split(':')[1]})` } };
  });
}
