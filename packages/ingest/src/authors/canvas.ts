import { type InputFile, refusedFile } from '../files/input-file.ts';
import { linkOnly } from '../formats/identify.ts';
import { matchName } from './match-name.ts';

const REST = String.raw`(?:_late)?_(?:(?<attachment>\d{3,})_.+|(?<page>text|link)\.html)$`;
const NAMED = new RegExp(String.raw`^(?<name>[^_\s]*?)(?:_late)?_(?<id>\d+)${REST}`, 'i');
const ANONYMOUS = new RegExp(String.raw`^(?:late_)?(?<name>anon)(?:_late)?_(?<id>[a-z\d]+?)${REST}`, 'i');

type Match = Record<string, string>;

export function canvas(files: InputFile[]): InputFile[] {
  // Canvas makes no folders, and a course's folder may well be called `hist_101_2026_autumn`.
  const matches = files.map(
    (file) => matchName(file, ANONYMOUS, 'own name') ?? matchName(file, NAMED, 'own name'),
  );
  const isClass = looksLikeClass(matches.filter((match) => match !== undefined));
  return files.map((file, index) => {
    const match = matches[index];
    if (!match || !(isClass || match.page || /(?:^|\/)submissions[^/]*\.zip\/[^/]+$/i.test(file.name)))
      return file;
    const authorship = { author: match.name || match.id, authorId: `canvas:${match.id}:${match.name}` };
    if (match.page === 'link') return { ...refusedFile(file.name, linkOnly()), authorship };
    return { ...(match.page === 'text' ? withoutHeading(file) : file), authorship };
  });
}

/**
 * `essay_2026_001_final.txt` has the form of a Canvas name, and taking a folder of those for one author would
 * hide every copy in it. A real export has several students, each with a name and an id of their own, and
 * no two uploads have one number.
 */
function looksLikeClass(matches: Match[]): boolean {
  const count = (key: (match: Match) => string): number => new Set(matches.map(key)).size;
  const ids = count(({ id }) => id);
  const names = count(({ name, id }) => (name === 'anon' ? id : name));
  const uploads = matches.flatMap(({ attachment }) => attachment ?? []);
  if (new Set(uploads).size < uploads.length) return false;
  return names >= 2 && names > ids / 2 && ids === count(({ name, id }) => `${name}/${id}`);
}

/** Canvas puts the assignment's title and the student's name above a text entry. */
function withoutHeading(file: InputFile): InputFile {
  async function read(length?: number): Promise<Uint8Array> {
    const bytes = Buffer.from(await file.read(length));
    const [start, end] = [bytes.indexOf('<h1'), bytes.indexOf('</h1>')];
    return start >= 0 && start < end ? bytes.fill(' ', start, end + '</h1>'.length) : bytes;
  }
  return { name: file.name, size: file.size, read };
}
