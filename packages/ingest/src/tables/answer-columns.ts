// Which columns hold what students wrote, and to which question.
import { groupBy, type Question, SHORTEST_ANSWER } from '@dittograph/core';
import { tidy } from '../authors/names.ts';
import { wordingOf } from './headings.ts';
import { type Column, filledIn, shareOf, type Table } from './sheet.ts';

export interface AnswerColumn extends Column {
  label: string;
  questionOf(row: number): Question;
  /** Its cells were picked from a list, so equal ones show nothing. */
  isChoice: boolean;
}

/** In words. Anything shorter is a label, such as "Response 2". */
const SHORTEST_WORDING = 4;
/** In words: a sentence. */
const SHORTEST_PROSE = 10;
/** In characters: about 30 words. Equal cells that are longer count as written, even if the whole class has them. */
const LONGEST_OPTION = 180;
/** For Vietnamese, whose words are short. */
const MOST_WORDS_IN_OPTION = 40;

const hasWords = (text: string, least: number): boolean => text.split(/\s+/, least).length === least;
const isWording = (text: string): boolean => hasWords(text, SHORTEST_WORDING) || /[?؟]$/.test(text);
const labelOf = (text: string, number: number): string =>
  text && !isWording(text) ? tidy(text).slice(0, 40) : `Q${number}`;

/** Moodle writes a dash for no answer. */
export const isBlank = (cell: string): boolean => !/[\p{L}\p{N}]/u.test(cell);

export const hasLongCell = ({ cells }: Column): boolean =>
  cells.some((cell) => cell.length >= SHORTEST_ANSWER && hasWords(cell, SHORTEST_PROSE));

/** In a table with a row for each answer, the column that says to which question. */
export function questionColumnOf({ columns }: Pick<Table, 'columns'>): Column | undefined {
  const [sole, ...others] = columns.filter(({ role }) => role === 'question');
  const isLongForm =
    sole && others.length === 0 && !/\d/.test(sole.heading) && columns.some(({ role }) => role === 'answer');
  return isLongForm ? sole : undefined;
}

/** Under a heading that is not known, a question shows by being the same for everyone. */
const isSetForAll = ({ role, heading, cells }: Column): boolean =>
  role === undefined && !isWording(heading) && cells.length > 1 && new Set(cells).size === 1;

/** Every column that responds to a question, in order, be it with prose or with one word. */
export function responseColumnsOf({ columns }: Table, chosen: Column[] = []): AnswerColumn[] {
  // "Question 1" holds the wording if "Response 1" follows it, and otherwise the answers.
  const holdsWording = (i: number): boolean =>
    i >= 0 &&
    (columns[i].role === 'question' || (isSetForAll(columns[i]) && isWording(columns[i].cells[0]))) &&
    columns[i + 1]?.role === 'answer' &&
    !chosen.includes(columns[i]);
  const asked = questionColumnOf({ columns });
  const responds = (column: Column, i: number): boolean =>
    chosen.includes(column) ||
    ([undefined, 'question', 'answer'].includes(column.role) &&
      !holdsWording(i) &&
      column !== asked &&
      // Canvas heads a question's marks with their maximum.
      !/^\d+[.,]\d+$/.test(column.heading) &&
      (column.role !== undefined || isWording(column.heading) || hasLongCell(column)));

  return [...columns.entries()]
    .filter(([i, column]) => responds(column, i))
    .map(([i, column], n) => {
      const heading = wordingOf(column.heading);
      const label = labelOf(heading, n + 1);
      const wordings = (holdsWording(i - 1) ? columns[i - 1] : asked)?.cells;
      const numbers = new Map([...new Set(wordings)].map((wording, at) => [wording, at + 1]));
      const questionOf = (row: number): Question => {
        const text = wordings?.[row] ?? heading;
        return {
          label: asked ? labelOf(text, numbers.get(text) as number) : label,
          ...(isWording(text) && { text }),
        };
      };
      // Moodle gives a right answer only for questions that it marks itself.
      const next = columns[i + 1];
      const hasKey = next?.role === 'key' && /\d/.test(next.heading) && !next.cells.some(isBlank);
      return { ...column, label, questionOf, isChoice: isChoice(filledIn(column), hasKey) };
    });
}

export const holdsSentence = ({ cells }: Column): boolean =>
  cells.some((cell) => hasWords(cell, SHORTEST_PROSE));
export const holdsPhrase = ({ cells }: Column): boolean =>
  cells.some((cell) => hasWords(cell, SHORTEST_WORDING));

/** Nearly every cell is made of short options that other rows have too. */
function isChoice(cells: string[], hasKey: boolean): boolean {
  const partsOf = (cell: string): string[] => cell.split(/; ?|, (?=[\p{Lu}\p{Lo}])|,(?=\S)/u).filter(Boolean);
  const usesIn = (parts: string[]): ((part: string) => number) => {
    const uses = groupBy(parts, (part) => part);
    return (part) => uses.get(part)?.length ?? 0;
  };
  // Prose has commas too. Ticked boxes show by the same parts in different combinations.
  const distinctParts = [...new Set(cells)].flatMap(partsOf);
  const combinations = usesIn(distinctParts);
  const areTicked = hasKey || shareOf([...new Set(distinctParts)], (part) => combinations(part) > 1) > 0.7;
  const options = cells.map((cell) => (areTicked ? partsOf(cell) : [cell]));
  const uses = usesIn(options.flat());
  return (
    options
      .flat()
      .every((option) => option.length < LONGEST_OPTION && !hasWords(option, MOST_WORDS_IN_OPTION)) &&
    shareOf(options, (parts) => parts.every((part) => uses(part) > 1)) >= (hasKey ? 0.5 : 0.8)
  );
}
