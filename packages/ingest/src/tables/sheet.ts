// From cells to columns: which row holds the headings, and what lies below it.

import { SHORTEST_ANSWER } from '@dittograph/core';
import { type Coded, coded } from '@dittograph/core/messages';
import { isEmail, looksLikePerson } from '../authors/names.ts';
import { Refusal } from '../refusal.ts';
import { IDENTIFYING, type Role, roleOf } from './headings.ts';

export interface Row {
  /** As a spreadsheet shows it. */
  number: number;
  /** Trimmed. */
  cells: string[];
}

/** Its rows that are not empty. */
export interface Sheet {
  name?: string;
  rows: Row[];
}

export interface Column {
  /** As a spreadsheet shows it. */
  letter: string;
  heading: string;
  role?: Role;
  /** By row. */
  cells: string[];
}

export interface Table {
  columns: Column[];
  /** Below the headings. */
  rows: Row[];
}

export interface TableOptions {
  /** The column that names a row's author: its heading, or its letter. In JSON Lines, the field. */
  authorColumn?: string;
  /** Likewise, the columns that hold answers. */
  answerColumns?: readonly string[];
}

/** A title and a few lines about the quiz fit in this many rows. */
export const ROWS_SEARCHED = 30;

export const shareOf = <T>(items: readonly T[], passes: (item: T) => unknown): number =>
  items.length === 0 ? 0 : items.filter(passes).length / items.length;

export const filledIn = ({ cells }: Pick<Row, 'cells'>): string[] => cells.filter(Boolean);

export const namesPeople = ({ cells }: Row): boolean =>
  cells.some((cell) => IDENTIFYING.includes(roleOf(cell)));

/** The index of the first row that is about as full as any, or of a later one with a heading such as "Name". */
export function topOf(rows: Row[]): number {
  const sizes = rows.slice(0, ROWS_SEARCHED).map((row) => filledIn(row).length);
  const isFull = (i: number): boolean => sizes[i] > 0.6 * Math.max(...sizes);
  const first = sizes.findIndex((_, i) => isFull(i));
  const headed = sizes.findIndex(
    (_, i) => isFull(i) && namesPeople(rows[i]) && !rows[i].cells.some(isParticular),
  );
  // A student's row may hold the word "Student", but no title is as long as an answer.
  const isPastAnswers = rows
    .slice(first + 1, headed)
    .some(({ cells }) => cells.some(({ length }) => length > 200));
  const top = headed < 0 || isPastAnswers ? first : headed;
  // Above a narrow table, a line such as "Name, Quiz 3" is as full as the headings, but fewer of its cells are one.
  const answered = rows
    .slice(0, ROWS_SEARCHED)
    .findIndex(({ cells }) => cells.some(({ length }) => length >= SHORTEST_ANSWER));
  const better = rows
    .slice(0, Math.max(0, answered))
    .findIndex((row, i) => i > top && isFull(i) && isAllHeadings(row));
  return better < 0 || isAllHeadings(rows[top]) ? top : better;
}

/** It has a heading for the author, which "Student 2" is not, and one for an answer. */
const isAllHeadings = ({ cells }: Row): boolean =>
  cells.some((cell) => !/\p{N}/u.test(cell) && IDENTIFYING.includes(roleOf(cell))) &&
  cells.some((cell) => /[?؟]$/.test(cell) || ['question', 'answer'].includes(roleOf(cell) ?? ''));

export function tableOf(rows: Row[]): Table {
  const [top, ...below] = rows.slice(topOf(rows));
  if (!top) return { columns: [], rows: [] };
  // To take a student's row for the headings would make their answers a template.
  const isHeaded = !isStudents(top);
  const headings = isHeaded ? top.cells : [];
  // Tables that were pasted together repeat their headings.
  const body = isHeaded
    ? below.filter(({ cells }) => cells.some((cell, i) => cell && cell !== headings[i]))
    : [top, ...below];
  const used = new Set([top, ...body].flatMap(({ cells }) => cells.flatMap((cell, i) => (cell ? i : []))));
  const columns = [...used]
    .sort((x, y) => x - y)
    .map((i): Column => {
      const heading = headings[i] ?? '';
      return {
        letter: letterOf(i),
        heading,
        role: roleOf(heading),
        cells: body.map(({ cells }) => cells[i] ?? ''),
      };
    });
  return { columns, rows: body };
}

/** An address, a time or a student number, as no heading is. */
const isParticular = (cell: string): boolean =>
  isEmail(cell) || /^\d+[-/.]\d+[-/.]\d+,?[ T]\d+:\d\d|^\p{L}{0,3}\d{5,}$/u.test(cell);

/** Whether a table's first row is a student's, so that it has no headings. */
function isStudents({ cells }: Row): boolean {
  if (cells.some(isParticular)) return true;
  const hasAnswer = cells.some((cell) => cell.length >= SHORTEST_ANSWER && !/[?؟]/.test(cell));
  return hasAnswer && !cells.some(roleOf) && (cells.length === 1 || cells.slice(0, 2).some(looksLikePerson));
}

const letterOf = (index: number): string =>
  (index < 26 ? '' : letterOf(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));

export const ambiguous = (cause: Coded): Refusal => new Refusal('ambiguous-table', cause);

const MOST_LISTED = 12;

export function listed(columns: Column[]): Coded | string {
  const items = columns
    .slice(0, MOST_LISTED)
    .map(({ letter, heading }) => (heading ? `${letter} "${heading.slice(0, 30)}"` : letter))
    .join(', ');
  return columns.length > MOST_LISTED ? coded('and-more', { items }) : items;
}

/** By its heading, its letter, or else the start of its heading. */
export function columnNamed({ columns }: Table, name: string): Column {
  const wanted = name.normalize().trim().toLowerCase();
  const headingOf = ({ heading }: Column): string => heading.normalize().toLowerCase();
  const [fitting = []] = [
    columns.filter((column) => headingOf(column) === wanted),
    columns.filter(({ letter }) => letter.toLowerCase() === wanted),
    columns.filter((column) => wanted && headingOf(column).startsWith(wanted)),
  ].filter(({ length }) => length > 0);
  if (fitting.length === 1) return fitting[0];
  const isAmbiguous = fitting.length > 0;
  throw ambiguous(
    coded('unknown-column', { isAmbiguous, name, columns: listed(isAmbiguous ? fitting : columns) }),
  );
}
