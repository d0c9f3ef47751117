import type { InputFile } from '../files/input-file.ts';
import { isGeneric, looksLikePerson, namesWork, tidy } from './names.ts';

// A class's library holds Submitted files/STUDENT/ASSIGNMENT/Version 1/FILE, and the drafts under Working files.
const LIBRARY = /^(?:Submitted|Working) files(?: ?\(\d+\))?(?:\.zip)?$/i;
const VERSION = /^(?:Version|Phiên bản|الإصدار) \d+$/i;

export function teams(files: InputFile[]): InputFile[] {
  const found = files.map((file) => (file.authorship ? undefined : studentOf(file.name)));
  // One folder by itself may be a teacher's, and hold a whole class.
  if (new Set(found.flatMap((each) => each?.author ?? [])).size < 2) return files;
  return files.map((file, i) => (found[i] ? { ...file, authorship: found[i] } : file));
}

function studentOf(path: string): { author: string; pathInWork: string } | undefined {
  const parts = path.split(/[/\\]/).map(tidy);
  const library = parts.findLastIndex((part) => LIBRARY.test(part));
  // Where the students' folders were downloaded by themselves, only the versions show where they come from.
  const at = library >= 0 ? library + 1 : parts.findIndex((part) => VERSION.test(part)) - 2;
  if (at < 0 || at > parts.length - 3) return undefined;
  const author = parts[at];
  const isStudent = library >= 0 ? !isGeneric(author) && !namesWork(author) : looksLikePerson(author);
  return isStudent ? { author, pathInWork: parts.slice(at + 1).join('/') } : undefined;
}
