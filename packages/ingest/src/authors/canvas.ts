import { groupBy } from '@dittograph/core';
import { type Authorship, type InputFile, refusedFile } from '../files/input-file.ts';
import { linkOnly } from '../formats/identify.ts';
import { matchName } from './match-name.ts';

const REST = String.raw`(?:_late)?_(?:(?<attachment>\d{3,})_|(?=(?<page>text|link)\.html$))(?<file>.+)`;
const NAMED = new RegExp(String.raw`^(?<name>[^_\s]*?)(?:_late)?_(?<id>\d+)${REST}`, 'i');
const ANONYMOUS = new RegExp(String.raw`^(?:late_)?(?<name>anon)(?:_late)?_(?<id>[a-z\d]+?)${REST}`, 'i');

/** What a file's name says. */
interface Upload {
  file: InputFile;
  name: string;
  id: string;
  pathInWork: string;
  /** The number of an uploaded file. */
  attachment?: string;
  /** `text` or `link`, for what was typed into the page. */
  page?: string;
}

function uploadOf(file: InputFile): Upload | undefined {
  // Canvas makes no folders, and a course's folder may well be called `hist_101_2026_autumn`.
  const match = matchName(file, ANONYMOUS, 'own name') ?? matchName(file, NAMED, 'own name');
  return match && ({ ...match, file } as Upload);
}

export function canvas(files: InputFile[]): InputFile[] {
  const uploads = files.flatMap((file) => uploadOf(file) ?? []);
  const isClass = looksLikeClass(uploads);
  const certain = uploads.filter(
    ({ file, page }) => isClass || page || /(?:^|\/)submissions[^/]*\.zip\/[^/]+$/i.test(file.name),
  );
  const teams = teamsOf(certain);
  const attributed = new Map(
    certain.map((upload) => [upload.file, { ...workIn(upload), authorship: authorshipOf(upload, teams) }]),
  );
  return files.map((file) => attributed.get(file) ?? file);
}

/** Whose a file would be if its name is Canvas's. One name proves nothing, so take it only for a known student's. */
export function canvasAuthorshipOf(name: string): Authorship | undefined {
  const upload = uploadOf({ name } as InputFile);
  return upload && authorshipOf(upload, new Map());
}

/** The name is part of the id, since files that only look like an export number other students 1, 2, 3 each year. */
const idOf = ({ id, name }: Upload): string => `${id}:${name}`;

function authorshipOf(upload: Upload, teams: Map<string, Upload[]>): Authorship {
  const members = teams.get(idOf(upload)) ?? [upload];
  return {
    author: members.map(({ name, id }) => name || id).join(', '),
    authorId: `canvas:${members.map(idOf).join('+')}`,
    // Anonymous marking gives a student another id for each assignment.
    authorIdScope: members.length > 1 || upload.name === 'anon' ? 'assignment' : 'lasting',
    pathInWork: upload.pathInWork,
  };
}

const workIn = ({ file, page }: Upload): InputFile =>
  page === 'link' ? refusedFile(file.name, linkOnly()) : page === 'text' ? withoutHeading(file) : file;

/** The copies of each upload. */
const byAttachment = (uploads: Upload[]): Upload[][] => [
  ...groupBy(
    uploads.filter(({ attachment }) => attachment),
    ({ attachment }) => attachment as string,
  ).values(),
];

const areOneFile = (copies: Upload[]): boolean =>
  copies.every(
    ({ file, pathInWork }) => file.size === copies[0].file.size && pathInWork === copies[0].pathInWork,
  );

/** By each member's id: the whole team. Canvas exports a team's upload under each member's name, with one number. */
function teamsOf(uploads: Upload[]): Map<string, Upload[]> {
  const teams = byAttachment(uploads)
    .filter(areOneFile)
    .map((copies) => [...new Map(copies.map((copy) => [idOf(copy), copy])).values()])
    .filter((members) => members.length > 1);
  return new Map(teams.flatMap((members) => members.map((member) => [idOf(member), members] as const)));
}

/**
 * `essay_2026_001_final.txt` has the form of a Canvas name, and taking a folder of those for one author would
 * hide every copy in it. A real export has several students, each with a name and an id of their own, and
 * no two different uploads have one number.
 */
function looksLikeClass(uploads: Upload[]): boolean {
  const count = (key: (upload: Upload) => string): number => new Set(uploads.map(key)).size;
  const ids = count(({ id }) => id);
  const names = count(({ name, id }) => (name === 'anon' ? id : name));
  const attachments = byAttachment(uploads);
  // One number on every file is more likely a year than a team's upload.
  if (!attachments.every(areOneFile) || (attachments.length === 1 && attachments[0].length > 1)) return false;
  return names >= 2 && names > ids / 2 && ids === count(idOf);
}

/** Canvas puts the assignment's title and the student's name above a text entry. */
function withoutHeading(file: InputFile): InputFile {
  async function read(length?: number): Promise<Uint8Array> {
    const bytes = Buffer.from(await file.read(length));
    const [start, end] = [bytes.indexOf('<h1'), bytes.indexOf('</h1>')];
    return start >= 0 && start < end ? bytes.fill(' ', start, end + '</h1>'.length) : bytes;
  }
  return { name: file.name, size: file.size, read, original: file };
}
