// From a sheet to documents: one for each answer.

import type { Document, Skipped } from '@dittograph/core';
import { coded, skipCause } from '@dittograph/core/messages';
import { looksLikePerson } from '../authors/names.ts';
import { unsupported } from '../refusal.ts';
import {
  type AnswerColumn,
  hasLongCell,
  holdsPhrase,
  holdsSentence,
  isBlank,
  responseColumnsOf,
} from './answer-columns.ts';
import { isTeachers, mayBeTeachers, roleOf } from './headings.ts';
import { namesakesIn } from './namesakes.ts';
import { withOneHeadingRow } from './qualtrics.ts';
import { columnNamed, type Row, shareOf, type Table, type TableOptions, tableOf } from './sheet.ts';
import { isTotal, type Student, studentsOf } from './students.ts';

/** A table is no folder, so the way into it has no slash. */
export const placeIn = (table: string, ...parts: string[]): string =>
  [table, ...parts.map((part) => part.replace(/[/\\]/g, '-'))].join('#');

/** Each has these among its headings, also after a spreadsheet has saved it anew. */
const OWN_TABLES = [
  ['matched_words', 'countable_words'],
  ['matched_words_a', 'matched_words_b'],
  ['document', 'ngram', 'count'],
  ['label', 'cell', 'terms'],
  ['cell', 'column', 'term', 'value'],
];

/** Nothing for a sheet without written answers, such as a roster. */
export function answersIn(name: string, rows: Row[], options: TableOptions): (Document | Skipped)[] {
  const table = upright(tableOf(withOneHeadingRow(rows)));
  const headings = new Set(table.columns.map(({ heading }) => heading));
  if (OWN_TABLES.some((own) => own.every((heading) => headings.has(heading))))
    throw unsupported(coded('own-report'), coded('keep-reports-outside'));

  const { written, doubtful } = columnsToRead(table, options);
  const leftOut = doubtful.map(
    ({ label, letter, isChoice }): Skipped => ({
      name: placeIn(name, label),
      ...skipCause('ambiguous-table', coded('doubtful-column', { letter, isChoice })),
    }),
  );
  if (written.length === 0) return leftOut;

  const students = studentsOf(table, options.authorColumn);
  const tellApart = namesakesIn(table);
  const uses = new Map<string, number>();
  const silent = new Map<string, Skipped>();
  const answers = table.rows.flatMap(({ cells }, row): Document[] => {
    const given = written.filter((column) => !isBlank(column.cells[row]));
    const named = students[row]?.authorship;
    const student = named && given.length > 0 ? tellApart(named, row) : named;
    const authorship = student ?? authorOfRow(name, table.rows[row]);
    const { author } = authorship;
    if (given.length === 0 && student && !cells.some(isTotal)) {
      const cause = skipCause('too-little-text', coded('row-without-answer'));
      silent.set(author, { name: placeIn(name, author), author, ...cause });
    }
    return given.map((column) => {
      const { label, text } = column.questionOf(row);
      const place = placeIn(name, author, label);
      const attempt = (uses.get(place) ?? 0) + 1;
      uses.set(place, attempt);
      const suffix = attempt > 1 ? ` (${attempt})` : '';
      return {
        name: place + suffix,
        text: column.cells[row],
        ...authorship,
        pathInWork: label,
        question: { label: label + suffix, ...(text && { text }) },
      };
    });
  });
  for (const { author } of answers) silent.delete(author as string);
  return [...answers, ...silent.values(), ...leftOut];
}

/** `doubtful` columns are left out, but are long enough to be answers, and so must not go unmentioned. */
function columnsToRead(
  table: Table,
  { answerColumns = [] }: TableOptions,
): { written: AnswerColumn[]; doubtful: Pick<AnswerColumn, 'label' | 'letter' | 'isChoice'>[] } {
  const chosen = answerColumns.map((name) => columnNamed(table, name));
  const columns = responseColumnsOf(table, chosen);
  if (chosen.length > 0)
    return {
      written: columns.filter(({ letter }) => chosen.some((each) => each.letter === letter)),
      doubtful: [],
    };
  const isDoubtful = ({ isChoice, heading }: AnswerColumn): boolean => isChoice || mayBeTeachers(heading);
  const doubtful = columns.filter((column) => isDoubtful(column) && hasLongCell(column));
  const written = columns.filter((column) => !isDoubtful(column) && holdsSentence(column));
  // A quiz in which nobody wrote much is a quiz all the same.
  const brief = columns.filter(
    (column) => holdsPhrase(column) && !mayBeTeachers(column.heading) && !doubtful.includes(column),
  );
  // Under "Comments" or "Source" may stand a teacher's notes, or a student's answer.
  const aside = table.columns
    .filter((column) => column.role === 'other' && !isTeachers(column.heading) && hasLongCell(column))
    .map(({ heading, letter }) => ({ label: heading, letter, isChoice: false }));
  return { written: written.length > 0 ? written : brief, doubtful: [...doubtful, ...aside] };
}

/** Its number and its time know a nameless row again in a later download. Without a time, only its file does. */
function authorOfRow(table: string, { number, cells }: Row): Student['authorship'] {
  const time = cells.find((cell) => cell.length < 40 && /\d:\d\d:\d\d|^\d{5}\.\d{4}/.test(cell));
  return { author: `Row ${number}`, authorId: `row:${number}:${time ?? table}`, authorIdScope: 'check' };
}

/** Turns a table that has a column for each student and a row for each question. */
function upright(table: Table): Table {
  const [first, ...others] = table.columns;
  const prose = others.filter(hasLongCell);
  const isQuestion = (cell: string): boolean =>
    roleOf(cell) !== undefined || (/\s/.test(cell) && !looksLikePerson(cell));
  const isSideways =
    prose.length > 1 &&
    prose.every(({ heading }) => looksLikePerson(heading)) &&
    shareOf(first.cells, isQuestion) > 0.6;
  if (!isSideways) return table;
  const turned = [{ ...first, heading: 'Name' }, ...others];
  return tableOf(turned.map(({ heading, cells }, i) => ({ number: i + 1, cells: [heading, ...cells] })));
}
