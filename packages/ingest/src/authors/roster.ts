import type { Document, Report, Skipped } from '@dittograph/core';
import type { Student } from '../tables/students.ts';
import { folded, isGeneric, withoutExtension } from './names.ts';

type Work = Document | Skipped;

/** In words: the longest name that is looked for. */
const LONGEST_NAME = 8;

/** Words and numbers, also where a file name runs them together as in `AnLe2026`. */
const wordsOf = (text: string): string[] =>
  text
    .normalize()
    .replace(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{L})(?=\p{N})|(?<=\p{N})(?=\p{L})/gu, ' ')
    .split(/[^\p{L}\p{M}\p{N}'’]+/u)
    .filter(Boolean);

const keyOf = (words: string[]): string => folded(words.join('')).replaceAll(' ', '');
const exactKeyOf = (words: string[]): string => words.join('').toLowerCase();

/** With the family name at either end. */
const ordersOf = (words: string[]): string[][] =>
  words.map((_, i) => [...words.slice(i), ...words.slice(0, i)]);

/** A class list, which finds its students in the names of files. */
export class Roster {
  readonly students: Student[];
  /** From the surest sign to the weakest: an id, a name as it is spelled, without accents, and without middle names. */
  readonly #indexes = [keyOf, exactKeyOf, keyOf, keyOf].map((key) => ({
    key,
    holders: new Map<string, Set<Student>>(),
  }));

  constructor(students: Student[]) {
    this.students = students;
    for (const student of students) {
      const name = wordsOf(student.name.replace(/^([^,]*),(.*)$/, '$2 $1'));
      const ids = student.ids.map((id) => wordsOf(id.replace(/@.*/, '')));
      const ends = name.length > 2 ? ordersOf([name[0], name[name.length - 1]]) : [];
      for (const [i, forms] of [ids, ordersOf(name), ordersOf(name), ends].entries()) {
        const { key, holders } = this.#indexes[i];
        // An address such as an@example.edu is too like a word.
        const telling = forms.filter(
          (form) => !isGeneric(form.join(' ')) && (i > 0 || key(form).length >= 5),
        );
        for (const form of telling)
          holders.set(key(form), (holders.get(key(form)) ?? new Set()).add(student));
      }
    }
  }

  /** Gives each file that names one student that author. The folders that all `files` share are not searched. */
  attributing(files: readonly { name: string }[]): <T extends Work>(work: T) => T {
    const shared = sharedFolderOf(files).length;
    return (work) => {
      if ('authorId' in work && work.authorId) return work;
      const student = this.#only(work.author ?? withoutExtension(work.name.slice(shared)));
      if (!student) return work;
      return 'text' in work
        ? { ...work, ...student.authorship }
        : { ...work, author: student.authorship.author };
    };
  }

  /** For work that has been through `attributing`. */
  rollCall(works: readonly Pick<Document, 'name' | 'author' | 'authorId'>[]): NonNullable<Report['roster']> {
    const present = new Set<Student>();
    const unplaced = new Set<string>();
    for (const work of works) {
      if (!work.author) {
        unplaced.add(work.name);
        continue;
      }
      const label = `${work.author}/${work.authorId ?? ''}`;
      // A team is one author with several names.
      const members = label.split(/[,:] /).map((part) => this.#only(part));
      const found = [this.#only(label), ...(members.length > 1 ? members : [])].filter(
        (each) => each !== undefined,
      );
      for (const student of found) present.add(student);
      if (found.length === 0) unplaced.add(work.author);
    }
    const missing = this.students.filter((student) => !present.has(student));
    return {
      size: this.students.length,
      missing: missing.map(({ authorship }) => authorship.author),
      unplaced: unplaced.size,
    };
  }

  /** The student whom a path or a name stands for, unless it fits several. */
  #only(path: string): Student | undefined {
    const parts = path.split(/[/\\]/).map(wordsOf);
    const [byId, ...byName] = this.#indexes.map(
      (index) => new Set(parts.flatMap((words) => named(words, index))),
    );
    // "Mary Ann Lee" without her accents is still not Ann Lee, so the loose spelling chooses and the exact one narrows.
    const [exact, loose, short] = byName;
    const narrowed = [...loose].filter((student) => exact.has(student));
    const names = narrowed.length > 0 ? narrowed : [...(loose.size > 0 ? loose : short)];
    const fitting =
      byId.size === 0 ? names : [...byId].filter((student) => names.length === 0 || names.includes(student));
    return fitting.length === 1 ? fitting[0] : undefined;
  }
}

/** Those whom runs of these words name. A run within a longer one that names somebody does not count. */
function named(
  words: string[],
  { key, holders }: { key: typeof keyOf; holders: Map<string, Set<Student>> },
): Student[] {
  const found: Student[] = [];
  for (let from = 0, covered = 0; from < words.length; from++) {
    for (let to = Math.min(words.length, from + LONGEST_NAME); to > Math.max(from, covered); to--) {
      const students = holders.get(key(words.slice(from, to)));
      if (!students) continue;
      found.push(...students);
      covered = to;
    }
  }
  return found;
}

/** It may bear the name of a teacher, whom rosters list too. */
function sharedFolderOf(files: readonly { name: string }[]): string {
  let folder = files[0]?.name.replace(/[^/]*$/, '') ?? '';
  for (const { name } of files) while (!name.startsWith(folder)) folder = folder.replace(/[^/]*\/$/, '');
  return folder;
}
