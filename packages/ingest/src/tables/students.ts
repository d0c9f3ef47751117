// Whose each row of a table is.

import { groupBy } from '@dittograph/core';
import { coded } from '@dittograph/core/messages';
import { folded, isEmail, isPlaceholder, looksLikePerson, termsOf, tidy } from '../authors/names.ts';
import type { Authorship } from '../files/input-file.ts';
import type { Role } from './headings.ts';
import { ambiguous, type Column, columnNamed, filledIn, listed, shareOf, type Table } from './sheet.ts';

export interface Student {
  /** Empty where only an id is known. */
  name: string;
  /** Student numbers, user names and addresses. */
  ids: string[];
  authorship: Authorship & { author: string };
}

/** Rows that course systems add below or above the students'. */
const TOTALS = new Set(
  termsOf(
    'overall average, group average, average, total, points possible, trung bình chung, tổng, المتوسط العام, المجموع',
  ),
);
export const isTotal = (cell: string): boolean => cell.length < 30 && TOTALS.has(folded(cell));

/** In characters. A shorter number is a place in this year's list, and somebody else's next year. */
const SHORTEST_LASTING_ID = 5;

/** A spreadsheet rounds a long number to the likes of 2.02E+11, which is then a whole class's. */
const isId = (cell: string): boolean =>
  /^\S{1,254}$/.test(cell) && !isPlaceholder(cell) && !/^[\d.,]+E\+\d+$/i.test(cell);
const mostly = (column: Column, passes: (cell: string) => boolean): boolean =>
  shareOf(filledIn(column), passes) > 0.6;

/** By row. Undefined for a row that names nobody. */
export function studentsOf(table: Table, authorColumn?: string): (Student | undefined)[] {
  const chosen = authorColumn === undefined ? undefined : columnNamed(table, authorColumn);
  const nameColumns = chosen ? [chosen] : nameColumnsOf(table);
  const idColumns = chosen
    ? [chosen].filter((column) => isIdColumn(column))
    : idColumnsOf(table, nameColumns.length > 0);
  const rows = table.rows.map((_, row) => {
    const name = tidy(nameColumns.map(({ cells }) => cells[row]).join(' '));
    // A script that takes a student number for a quantity writes it as 202600.0.
    const ids = idColumns.map(({ cells }) => cells[row].replace(/^(\d+)\.0$/, '$1')).filter(isId);
    return {
      name: isPlaceholder(name) ? '' : name,
      ids: ids.map((id) => (isEmail(id) ? id.toLowerCase() : id)),
    };
  });
  return withAuthorship(rows);
}

type Named = Omit<Student, 'authorship'>;

/** Two rows are one student's only if both name and id agree, since a form lets anyone type a friend's. */
function withAuthorship(rows: Named[]): (Student | undefined)[] {
  const nameKey = ({ name }: Named): string => name.toLowerCase();
  // One who adds the accents or changes the order the second time is still the same.
  const looseKey = ({ name }: Named): string => folded(name).split(' ').sort().join(' ');
  const idKey = ({ ids }: Named): string => ids[0] ?? '';
  const count = (same: Named[], key: typeof idKey): number => new Set(same.map(key)).size;
  const areShared = (groups: Map<string, Named[]>, key: typeof idKey): Set<string> =>
    new Set([...groups].flatMap(([value, same]) => (count(same, key) > 1 ? value : [])));
  const [byName, byId] = [groupBy(rows, nameKey), groupBy(rows, idKey)];
  const [sharedNames, sharedIds] = [areShared(byName, idKey), areShared(byId, looseKey)];

  return rows.map((row): Student | undefined => {
    const [id] = row.ids;
    if (!row.name && !id) return undefined;
    const { name } = (id && !sharedIds.has(id) ? byId.get(id) : byName.get(nameKey(row)))?.[0] ?? row;
    if (!id) return { ...row, authorship: { author: name } };
    const author = name && sharedNames.has(nameKey(row)) ? `${name} (${id})` : name || id;
    const isLasting = id.length >= SHORTEST_LASTING_ID && !sharedIds.has(id);
    const authorship = isLasting
      ? { author, authorId: id, authorIdScope: 'lasting' as const }
      : { author, authorId: `table:${id}:${looseKey(row)}`, authorIdScope: 'check' as const };
    return { ...row, authorship };
  });
}

/** A column of "anonymous" is as good as empty. A given name alone cannot show that: it may be "Student". */
const withRole = ({ columns }: Table, role: Role | undefined): Column[] =>
  columns.filter(
    (column) =>
      column.role === role && filledIn(column).some((cell) => role === 'givenName' || !isPlaceholder(cell)),
  );

const isIdColumn = (column: Column): boolean => mostly(column, (cell) => isId(cell) && /[\d@]/.test(cell));

/** The columns that together make a name. */
function nameColumnsOf(table: Table): Column[] {
  const [full, [given], [family]] = (['name', 'givenName', 'familyName'] as const).map((role) =>
    withRole(table, role).filter((column) => mostly(column, ({ length }) => length < 100)),
  );
  const names = full.length > 1 ? full.filter((column) => !isIdColumn(column)) : full;
  // In Vietnamese the family name comes first.
  if (given && family) return folded(family.heading).startsWith('ho') ? [family, given] : [given, family];
  if (family && names.length === 1 && !mostly(names[0], looksLikePerson)) return [names[0], family];
  if (names.length > 0) return [onlyOne(names)];
  if (given || family) return [given ?? family];
  if (withRole(table, 'studentId').length > 0 || withRole(table, 'email').length > 0) return [];
  // With no heading to go by, names are known by their look, and by differing from row to row.
  const candidates = withRole(table, undefined).filter(
    (column) => mayHoldNames(column) && mostly(column, looksLikePerson),
  );
  if (candidates.length > 0) return [onlyOne(candidates)];
  // Single words are taken for names only where names usually stand.
  return withRole(table, undefined)
    .slice(0, 1)
    .filter((column) => mayHoldNames(column) && !/[?؟]$/.test(column.heading) && mostly(column, isOneName));
}

const mayHoldNames = ({ heading, cells }: Column): boolean =>
  heading.length < 40 && new Set(cells).size > 0.7 * cells.length;

const isOneName = (cell: string): boolean => /^[\p{Lu}\p{Lo}][\p{L}\p{M}'’-]{1,30}$/u.test(cell);

/** A form may ask for the name that it also records. Columns that name different people leave the author open. */
function onlyOne(columns: Column[]): Column {
  const [fullest, ...others] = columns.toSorted((x, y) => filledIn(y).length - filledIn(x).length);
  const agrees = ({ cells }: Column): boolean =>
    shareOf([...cells.keys()], (row) => {
      const words = folded(fullest.cells[row]).split(' ');
      const own = folded(cells[row]).split(' ');
      return (
        !cells[row] ||
        2 * own.filter((word) => words.includes(word)).length > Math.min(own.length, words.length)
      );
    }) >= 0.5;
  if (others.every(agrees)) return fullest;
  throw ambiguous(coded('several-author-columns', { columns: listed(columns) }));
}

function idColumnsOf(table: Table, hasNames: boolean): Column[] {
  const addresses = table.columns.filter(
    (column) => (column.role === 'email' || column.heading.length < 30) && mostly(column, isEmail),
  );
  const known = [...withRole(table, 'studentId'), ...addresses];
  // Microsoft Forms numbers its rows under "ID". Canvas, which has sections too, means the student.
  const isCanvas = table.columns.some(({ heading }) => /^section.?id/i.test(heading));
  const plain = isCanvas || (!hasNames && known.length === 0) ? withRole(table, 'id') : [];
  // An address that most rows share is the teacher's.
  const isVaried = (column: Column): boolean => table.rows.length < 3 || new Set(filledIn(column)).size > 1;
  return [...known, ...plain].filter(isVaried);
}
