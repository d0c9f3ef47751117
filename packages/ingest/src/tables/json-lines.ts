// JSON Lines: an object a line. Each line stands by itself, so a corpus of any size is read as a stream.
import { isUtf8 } from 'node:buffer';
import type { Document, Skipped } from '@dittograph/core';
import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding.js';
import { isPlaceholder, tidy } from '../authors/names.ts';
import { fileInMemory, type InputFile } from '../files/input-file.ts';
import { decodeText } from '../formats/plain-text.ts';
import { inMegabytes, LIMITS } from '../limits.ts';
import { asRefusal, damaged, Refusal, tooLarge } from '../refusal.ts';
import { answersIn, placeIn } from './answers.ts';
import { type Role, roleOf } from './headings.ts';
import { ambiguous, type TableOptions } from './sheet.ts';

const CHUNK_BYTES = 2 ** 20;
const LINE_FEED = 10;

/** The file in a form that can be read piece by piece. One in a zip, or in UTF-16, is first read whole. */
export async function seekable(file: InputFile): Promise<InputFile> {
  const isUtf16 = getBOMEncoding(await file.read(2))?.startsWith('utf-16');
  if (file.readAt && !isUtf16) return file;
  const limit = isUtf16 ? LIMITS.textBytes : LIMITS.fileBytes;
  if (file.size > limit)
    throw tooLarge(`It has ${inMegabytes(file.size)}, and the limit is ${inMegabytes(limit)}`);
  const bytes = await file.read();
  return { ...file, ...fileInMemory(file.name, isUtf16 ? Buffer.from(legacyHookDecode(bytes)) : bytes) };
}

function* linesOf({ size, readAt }: InputFile): Generator<Buffer> {
  let pieces: Uint8Array[] = [];
  for (let offset = 0; offset < size; offset += CHUNK_BYTES) {
    let rest = readAt?.(offset, CHUNK_BYTES) ?? new Uint8Array();
    for (let end = rest.indexOf(LINE_FEED); end >= 0; end = rest.indexOf(LINE_FEED)) {
      yield Buffer.concat([...pieces, rest.subarray(0, end)]);
      [pieces, rest] = [[], rest.subarray(end + 1)];
    }
    if (pieces.push(rest) * CHUNK_BYTES > LIMITS.textBytes)
      throw tooLarge(`A line in it has more than ${inMegabytes(LIMITS.textBytes)}`);
  }
  yield Buffer.concat(pieces);
}

/** So many bad lines at the start show a file that is something else. It is then listed once. */
const MOST_BAD_LINES = 20;

/** For a file that is `seekable`. A bad line is listed, and the rest goes on. */
export function* recordsIn(file: InputFile, options: TableOptions): Generator<Document | Skipped> {
  const skipped = (name: string, error: unknown): Skipped => {
    const { reason, message } = asRefusal(error);
    return { name, reason, message };
  };
  let atStart: Skipped[] | undefined = [];
  let number = 0;
  try {
    for (const bytes of linesOf(file)) {
      const place = placeIn(file.name, `line ${++number}`);
      const line = (isUtf8(bytes) ? bytes.toString() : (decodeText(bytes) ?? '?')).trim();
      if (!line) continue;
      let read: (Document | Skipped)[];
      try {
        read = documentsIn(fieldsOf(line), file.name, number, options);
      } catch (error) {
        if (!atStart) yield skipped(place, error);
        else if (atStart.push(skipped(place, error)) > MOST_BAD_LINES) break;
        continue;
      }
      yield* atStart ?? [];
      atStart = undefined;
      // Whoever handed the file in wrote all of it.
      for (const each of read)
        yield file.authorship ? { ...each, authorId: undefined, ...file.authorship } : each;
    }
    if (atStart?.length === 0) throw new Refusal('too-little-text', 'It is empty.');
    if (atStart) yield { ...atStart[0], name: file.name };
  } catch (error) {
    yield skipped(file.name, error);
  }
}

/** With nested fields as if they stood at the top. */
function fieldsOf(line: string): [key: string, value: string][] {
  const flat = (object: object): [string, string][] =>
    Object.entries(object).flatMap(([key, value]): [string, string][] => {
      if (typeof value !== 'object') return [[key, String(value)]];
      if (Array.isArray(value) && value.every((item) => typeof item === 'string'))
        return [[key, value.join('\n\n')]];
      return value === null ? [] : flat(value).map(([inner, text]) => [`${key}.${inner}`, text]);
    });
  let record: unknown;
  try {
    record = JSON.parse(line);
  } catch {
    throw damaged('a line is not JSON');
  }
  if (typeof record === 'string') return [['text', record]];
  if (typeof record !== 'object' || record === null || Array.isArray(record))
    throw damaged('a line is not a JSON object');
  return flat(record);
}

/** A record with one text and no question is a document. Any other is a row of a quiz. */
function documentsIn(
  fields: [string, string][],
  file: string,
  number: number,
  options: TableOptions,
): (Document | Skipped)[] {
  const { authorColumn, answerColumns = [] } = options;
  const withRole = (role: Role): [string, string][] => fields.filter(([key]) => roleOfKey(key) === role);
  const firstOf = (...keys: string[]): string | undefined =>
    keys.map((wanted) => fields.find(([key]) => key === wanted)?.[1]).find(Boolean);
  const texts =
    answerColumns.length > 0 ? fields.filter(([key]) => answerColumns.includes(key)) : withRole('answer');
  if (texts.length !== 1 || withRole('question').length > 0) {
    const rows = [0, 1].map((i) => ({ number, cells: fields.map((field) => field[i].trim()) }));
    const answers = answersIn(file, rows, {
      ...options,
      answerColumns: answerColumns.length > 0 ? answerColumns : undefined,
    });
    if (answers.length > 0) return answers;
    throw ambiguous('It has no field of prose, such as "text". Name one with --answer-column.');
  }

  const [[, text]] = texts;
  if (text.length > LIMITS.characters)
    throw tooLarge(`It has more than ${LIMITS.characters.toLocaleString('en')} characters`);
  // In a corpus, "name" is the document's. Two files may both be called essay.txt, so it is no author.
  const person = withRole('name').find(([key]) => key !== 'name')?.[1];
  const [author, authorId] = (
    authorColumn === undefined
      ? [person, [...withRole('studentId'), ...withRole('email')][0]?.[1]]
      : [firstOf(authorColumn)]
  ).map((value = '') => (isPlaceholder(value) ? undefined : tidy(value)));
  const label = firstOf('name', 'id', 'title');
  const name = placeIn(file, `line ${number}`, ...(label ? [tidy(label).slice(0, 200)] : []));
  return [
    {
      name,
      text,
      ...(author && { author }),
      ...(authorId && { authorId }),
      pathInWork: label ?? `line ${number}`,
    },
  ];
}

/** Every line of a corpus has the same few keys. */
const knownKeys = new Map<string, Role | undefined>();
const MOST_KNOWN_KEYS = 1000;

function roleOfKey(key: string): Role | undefined {
  if (knownKeys.has(key)) return knownKeys.get(key);
  const role = roleOf(key) ?? roleOf(key.replace(/^(?:meta|metadata)\./, ''));
  if (knownKeys.size < MOST_KNOWN_KEYS) knownKeys.set(key, role);
  return role;
}
