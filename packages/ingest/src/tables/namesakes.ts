// A name alone cannot show that two rows are one student's, and to assume so would hide a copy between namesakes.
import { questionColumnOf } from './answer-columns.ts';
import { isAttempt } from './headings.ts';
import type { Table } from './sheet.ts';
import type { Student } from './students.ts';

type Authorship = Student['authorship'];

/** Given the rows in order, makes a new author of each that repeats a name for the same question and attempt. */
export function namesakesIn(table: Table): (authorship: Authorship, row: number) => Authorship {
  const occasions = [questionColumnOf(table), ...table.columns.filter(({ heading }) => isAttempt(heading))];
  const uses = new Map<string, number>();
  const namesakes = new Map<string, string>();
  return (authorship, row) => {
    if (authorship.authorId) return authorship;
    const { author } = authorship;
    const occasion = JSON.stringify([author, occasions.map((column) => column?.cells[row])]);
    const use = (uses.get(occasion) ?? 0) + 1;
    uses.set(occasion, use);
    if (use === 1) return authorship;
    const key = `${use} ${author}`;
    const namesake = namesakes.get(key) ?? `${author} (row ${table.rows[row].number})`;
    namesakes.set(key, namesake);
    return { author: namesake };
  };
}
