import { readFile, stat } from 'node:fs/promises';
import { type Document, groupBy, InputError } from '@dittograph/core';
import { type Coded, coded, codedInputError } from '@dittograph/core/messages';
import { isEmail } from '../authors/names.ts';
import { Roster } from '../authors/roster.ts';
import { fileInMemory } from '../files/input-file.ts';
import { causeOf } from '../files/system-error.ts';
import { identify } from '../formats/identify.ts';
import { inMegabytes, LIMITS } from '../limits.ts';
import { Refusal, tooLarge, unsupported } from '../refusal.ts';
import { IDENTIFYING } from './headings.ts';
import { sheetsIn } from './read-table.ts';
import { namesPeople, ROWS_SEARCHED, type Row, tableOf } from './sheet.ts';
import { isTotal, type Student, studentsOf } from './students.ts';

/** Reads a class list: a table with headings, or a student a line. It is a file's path, or a document with its text. */
export async function readRoster(input: string | Document): Promise<Roster> {
  const name = typeof input === 'string' ? input : input.name;
  try {
    const sheets = typeof input === 'string' ? await rowsAt(input) : await rowsIn(input.text);
    const distinct = new Map(sheets.flatMap((rows) => keyed(studentsOn(rows))));
    if (distinct.size === 0) throw codedInputError(coded('roster-without-students', { name }));
    return new Roster([...distinct.values()]);
  } catch (error) {
    if (error instanceof InputError) throw error;
    const cause = error instanceof Refusal ? withoutOption(error.coded) : `${causeOf(error)}.`;
    throw codedInputError(coded('roster-unreadable', { name, cause }));
  }
}

/** No option names a roster's column. */
const withoutOption = (cause: Coded): Coded =>
  cause.code === 'several-author-columns' ? { ...cause, code: 'several-name-columns' } : cause;

/** A student may be on several sheets. A name that one sheet has twice, with no id, is two students'. */
const keyed = (students: Student[]): [string, Student][] =>
  [...groupBy(students, ({ name }) => name)].flatMap(([name, namesakes]) =>
    namesakes.map((student, i): [string, Student] => [
      student.authorship.authorId ?? `${i} ${name}`,
      student,
    ]),
  );

async function rowsAt(path: string): Promise<Row[][]> {
  if ((await stat(path)).size > LIMITS.rosterBytes)
    throw tooLarge(coded('over-megabytes', { most: inMegabytes(LIMITS.rosterBytes) }));
  const found = await identify(fileInMemory(path, await readFile(path)));
  if (found.format === 'text') return rowsIn(found.text);
  if (found.format !== 'workbook') throw unsupported(coded('no-table'), coded('save-as-table'));
  return ((await sheetsIn({ name: path, bytes: found.bytes })) ?? []).map(({ rows }) => rows);
}

/** Without headings a comma may stand within a name, as in "Le, An", so each line is taken whole. */
async function rowsIn(text: string): Promise<Row[][]> {
  const lines = text.split(/\r\n?|\n/).map((line, i) => ({ number: i + 1, cells: line.split(/[,;\t|]/) }));
  const top = lines.slice(0, ROWS_SEARCHED).find(namesPeople);
  const isTable = top && top.cells.length > 1;
  const sheets = isTable ? await sheetsIn({ name: 'roster.csv', text }) : undefined;
  return sheets?.map(({ rows }) => rows) ?? [lines];
}

function studentsOn(rows: Row[]): Student[] {
  const table = tableOf(rows);
  const isHeaded = table.columns.length > 1 && table.columns.some(({ role }) => IDENTIFYING.includes(role));
  const listed = isHeaded
    ? table
    : tableOf([{ number: 0, cells: ['Name', 'Student ID', 'Email'] }, ...sorted(rows)]);
  return studentsOf(listed).filter(
    (student, row): student is Student => !!student && !listed.rows[row].cells.some(isTotal),
  );
}

/** Each line as a name, a student number and an address, which are told apart by their look. */
function sorted(rows: Row[]): Row[] {
  const lines = rows.map(({ number, cells }) => ({
    number,
    cells: cells.map((cell) => cell.replace(/^[\s"]+|[\s"]+$/g, '')),
  }));
  const heading = lines
    .slice(0, ROWS_SEARCHED)
    .findIndex(({ cells }) => namesPeople({ number: 0, cells: [cells.join(' ')] }));
  return lines.slice(heading + 1).map(({ number, cells }) => {
    const words = cells
      .filter(Boolean)
      .join(', ')
      .split(/[\s<>()]+/);
    const bare = words.map((word) => word.replace(/,$/, ''));
    const name = words
      .filter((word) => /\p{L}/u.test(word) && !/[\d@]/.test(word))
      .join(' ')
      .replace(/,$/, '');
    return {
      number,
      cells: [
        name,
        bare.find((word) => /\d{4}|\p{L}.*\d/u.test(word) && !isEmail(word)) ?? '',
        bare.find(isEmail) ?? '',
      ],
    };
  });
}
