// Google Classroom names a student's copy NAME - TITLE, and Google Forms names an upload FILE - NAME. People name
// files like that too, with a topic in place of the name, so a folder must show the pattern as a whole.

import { posix } from 'node:path';
import { groupBy } from '@dittograph/core';
import type { InputFile } from '../files/input-file.ts';
import { folded, looksLikePerson, tidy, withoutExtension } from './names.ts';

/** Drive stamps a download with its time. */
const FROM_GOOGLE = /-\d{8}T\d{6}Z(?:-\d+)+|(?:^|\/)(?:Google )?Classroom\/|\(File responses\)/i;
/** So many students with one title show an assignment, wherever the folder came from. */
const LEAST_CLASS = 3;

/** One way to divide a file's name. */
interface Split {
  name: string;
  title: string;
}

interface Named extends Split {
  file: InputFile;
}

const namesIn = (some: Split[]): Set<string> => new Set(some.map(({ name }) => name));

export function classroom(files: InputFile[]): InputFile[] {
  const named: Named[] = [];
  const unnamed = files.filter(({ authorship }) => !authorship);
  for (const [folder, inFolder] of groupBy(unnamed, ({ name }) => posix.dirname(name))) {
    const splits = inFolder.map(splitsOf);
    const students = studentsIn(splits, FROM_GOOGLE.test(`${folder}/`));
    for (const [i, file] of inFolder.entries()) {
      const fitting = splits[i].filter(({ name }) => students.has(name));
      if (namesIn(fitting).size === 1) named.push({ ...fitting[0], file });
    }
  }
  const authors = new Map([...groupBy(named, ({ name }) => name).values()].flatMap(authorsOf));
  return files.map((file) => {
    const author = authors.get(file);
    return author ? { ...file, authorship: { author, pathInWork: posix.basename(file.name) } } : file;
  });
}

/**
 * For the files under one name. A student gets one copy of a title, so a second may be a namesake's, or a classmate's
 * "Copy of" it. Each file is then an author of its own, and is compared with the others.
 */
function authorsOf(named: Named[]): [InputFile, string][] {
  const isOneStudent = new Set(named.map(({ title }) => title)).size === named.length;
  return named
    .toSorted((a, b) => a.file.name.length - b.file.name.length)
    .map(({ file, name }, i) => [file, isOneStudent || i === 0 ? name : `${name} (${i + 1})`]);
}

/** With the name first, and with it last. */
function splitsOf(file: InputFile): Split[] {
  const parts = tidy(withoutExtension(posix.basename(file.name)))
    .replace(/^Copy of | ?\(\d+\)$/g, '')
    .split(' - ');
  if (parts.length < 2) return [];
  return [
    { name: parts[0], title: folded(parts.slice(1).join(' ')) },
    { name: parts[parts.length - 1], title: folded(parts.slice(0, -1).join(' ')) },
  ];
}

function studentsIn(splits: Split[][], isFromGoogle: boolean): Set<string> {
  const [first, last] = [0, 1].map((side) => {
    const named = splits.flatMap((both) => both[side] ?? []).filter(({ name }) => looksLikePerson(name));
    const classes = [...groupBy(named, ({ title }) => title).values()].filter(
      (same) => namesIn(same).size >= (isFromGoogle ? 2 : LEAST_CLASS),
    );
    const areUploads =
      isFromGoogle && side === 1 && named.length > 0.8 * splits.length && namesIn(named).size > 1;
    return namesIn(2 * named.length < splits.length ? [] : areUploads ? named : classes.flat());
  });
  // With two assignments in a folder, their titles can pass for two students. There are more students than titles.
  return first.size === last.size ? new Set() : first.size > last.size ? first : last;
}
