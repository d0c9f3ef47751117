import { type Document, groupBy, type Report, type Skipped, sharedFolderOf } from '@dittograph/core';
import type { Student } from '../tables/students.ts';
import { folded, isEmail, isGeneric, withoutExtension } from './names.ts';

type Work = Document | Skipped;

/** In words: the longest name that is looked for. */
const LONGEST_NAME = 8;
/** In letters. A shorter name that is run together is often a word: Le An is "lean". */
const SHORTEST_RUN_TOGETHER = 6;
/** Namesakes are numbered for want of an id. If the roster has the name once, they are one student. */
const NAMESAKES_NUMBER = / \((?:row )?\d+\)$/;

/** Words and numbers, also where a file name runs them together as in `AnLe2026`. */
const wordsOf = (text: string): string[] =>
  text
    .normalize()
    .replace(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{L})(?=\p{N})|(?<=\p{N})(?=\p{L})/gu, ' ')
    .split(/[^\p{L}\p{M}\p{N}'’]+/u)
    .filter(Boolean);

const keyOf = (words: string[]): string => folded(words.join('')).replaceAll(' ', '');
const accentsOf = (text: string): string[] => text.normalize('NFD').match(/[\u0300-\u036f]/g) ?? [];

type Index = Map<string, Set<Student>>;

/** With the family name at either end. */
const ordersOf = (words: string[]): string[][] =>
  words.map((_, i) => [...words.slice(i), ...words.slice(0, i)]);

/** One for each two words of a name, in either order. */
function pairKeysOf(words: string[]): string[] {
  const keys = words.slice(0, LONGEST_NAME).map(folded).sort();
  return [...new Set(keys.flatMap((first, i) => keys.slice(i + 1).map((second) => `${first} ${second}`)))];
}

/** A class list, which finds its students in the names of files. */
export class Roster {
  readonly students: Student[];
  /** By id, by name as it is listed, by name in any order, and by name without its middle. */
  readonly #indexes = Array.from({ length: 4 }, (): Index => new Map());

  /** An author may be a whole id that is too short to be looked for in a file's name. */
  readonly #byWholeId: Map<string, Student>;

  constructor(students: Student[]) {
    this.students = students;
    this.#byWholeId = new Map(
      students.flatMap((student) =>
        student.ids.filter((id) => /\p{L}/u.test(id)).map((id) => [id.toLowerCase(), student]),
      ),
    );
    const names = students.map(({ name }) => wordsOf(name.replace(/^([^,]*),(.*)$/, '$2 $1')));
    const bearers = groupBy(names.flatMap(pairKeysOf), (key) => key);
    for (const [row, student] of students.entries()) {
      const name = names[row];
      const ids = student.ids.map((id) => wordsOf(id.replace(/@.*/, '')));
      // People shorten a name in other ways too: Omar Ali may be Omar Hasan Ali or Omar Ali Hasan.
      const short = name.length > 2 ? [name[0], name[name.length - 1]] : [];
      const ends = bearers.get(pairKeysOf(short)[0])?.length === 1 ? ordersOf(short) : [];
      for (const [i, forms] of [ids, [name], ordersOf(name), ends].entries()) {
        const holders = this.#indexes[i];
        // An address such as an@example.edu is too like a word.
        const telling = forms.filter(
          (form) => !isGeneric(form.join(' ')) && (i > 0 || keyOf(form).length >= 5),
        );
        for (const form of telling)
          holders.set(keyOf(form), (holders.get(keyOf(form)) ?? new Set()).add(student));
      }
    }
  }

  /** Gives each file that names one student that author. The folder of all `files` is not searched: it may be named for the teacher. */
  attributing(files: readonly { name: string }[]): <T extends Work>(work: T) => T {
    const shared = sharedFolderOf(files).length;
    return (work) => {
      if ('authorId' in work && work.authorId) return work;
      const author = work.author?.replace(NAMESAKES_NUMBER, '');
      const student = this.#only(author ?? withoutExtension(work.name.slice(shared)));
      // An author who is known already must have no more to their name: Mary Ann Lee is not Ann Lee.
      if (!student || (author && isLonger(author, student))) return work;
      return 'text' in work
        ? { ...work, ...student.authorship }
        : { ...work, author: student.authorship.author };
    };
  }

  /** For work that has been through `attributing`. */
  rollCall(
    works: readonly Pick<
      Document,
      'name' | 'author' | 'authorId' | 'authorIdScope' | 'pathInWork' | 'question'
    >[],
  ): NonNullable<Report['roster']> {
    const present = new Set<Student>();
    const unplaced = new Set<string>();
    for (const work of works) {
      if (!work.author) {
        unplaced.add(work.name);
        continue;
      }
      const label = `${work.author}/${work.authorIdScope === 'lasting' ? work.authorId : ''}`;
      // A team is one author with several names.
      const members = label.split(/[,:] /).map((part) => this.#only(part));
      const found = [this.#only(label), ...(members.length > 1 ? members : [])].filter(
        (each) => each !== undefined,
      );
      for (const student of found) present.add(student);
      if (found.length === 0) unplaced.add(work.author);
    }
    const missing = this.students.filter((student) => !present.has(student));
    // What lies in an export or a student's folder has a path within their work, and more than a name to go by.
    const byName = works.filter(
      (work) => work.author && !('reason' in work) && (work.question || !work.pathInWork),
    );
    const doubled = new Set(
      [...groupBy(byName, ({ author, question }) => `${author}\n${question?.label}`).values()].flatMap(
        (same) => (same.length > 1 ? same[0].author : []),
      ),
    ).size;
    return {
      size: this.students.length,
      missing: missing.map(({ authorship }) => authorship.author),
      unplaced: unplaced.size,
      ...(missing.length > 0 && doubled > 0 && { doubled }),
    };
  }

  /** The student whom a path or a name stands for, unless it fits several. */
  #only(path: string): Student | undefined {
    const holder = this.#byWholeId.get(path.split('/')[0].toLowerCase());
    if (holder) return holder;
    const parts = path.split(/[/\\]/).map(wordsOf);
    const [byId, ...byName] = this.#indexes.map(
      (index) => new Set(parts.flatMap((words) => named(words, index))),
    );
    // Ahmed Ali and Ali Ahmed may both be listed, and then the order decides.
    const [asListed, loose, short] = byName;
    const narrowed = [...loose].filter((student) => asListed.has(student));
    const names = narrowed.length > 0 ? narrowed : [...(loose.size > 0 ? loose : short)];
    const fitting =
      byId.size === 0 ? names : [...byId].filter((student) => names.length === 0 || names.includes(student));
    return fitting.length === 1 ? fitting[0] : undefined;
  }
}

function isLonger(author: string, { name }: Student): boolean {
  const size = (text: string): number => wordsOf(text).filter((word) => /\p{L}/u.test(word)).length;
  return !isEmail(author) && size(author) > Math.max(1, size(name));
}

/** Those whom runs of these words name. A run within a longer one that names somebody does not count. */
function named(words: string[], index: Index): Student[] {
  const found: Student[] = [];
  for (let from = 0, covered = 0; from < words.length; from++) {
    for (let to = Math.min(words.length, from + LONGEST_NAME); to > Math.max(from, covered); to--) {
      const run = words.slice(from, to);
      const students = index.get(keyOf(run));
      if (!students) continue;
      // Accents may be left out, but another accent makes another name: Hùng is not Hưng.
      const accents = accentsOf(run.join(''));
      const hasAccentsOf = (name: string): boolean =>
        accents.every((accent) => accentsOf(name).includes(accent)) || accentsOf(name).length === 0;
      const mayBeWord =
        run.length === 1 &&
        keyOf(run).length < SHORTEST_RUN_TOGETHER &&
        !isGeneric(words.toSpliced(from, 1).join(' '));
      const isRunTogether = (name: string): boolean =>
        mayBeWord && ordersOf(wordsOf(name)).some((order) => order.length > 1 && keyOf(order) === keyOf(run));
      found.push(...[...students].filter(({ name }) => hasAccentsOf(name) && !isRunTogether(name)));
      covered = to;
    }
  }
  return found;
}
