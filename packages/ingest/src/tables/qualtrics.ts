// Qualtrics heads a table with up to three rows: a code for each column, its wording, and a piece of JSON.
import { roleOf } from './headings.ts';
import type { Row } from './sheet.ts';

const isJsonRow = ({ cells }: Row): boolean => cells.some((cell) => cell.startsWith('{"ImportId":'));
/** The cell that heads the ids of the responses, or -1. */
const idColumnIn = ({ cells }: Row): number =>
  cells.some((cell) => /^(?:Start|Recorded)Date$/.test(cell)) ? cells.indexOf('ResponseId') : -1;

/** Makes one row of those three. Any other table comes back as it is. */
export function withOneHeadingRow(rows: Row[]): Row[] {
  const [codes, wordings] = rows;
  if (!wordings) return rows;
  const id = idColumnIn(codes);
  const hasWordings =
    !isJsonRow(wordings) &&
    (rows.slice(2, 3).some(isJsonRow) || (id >= 0 && /^(?!R_)./.test(wordings.cells[id] ?? '')));
  if (!hasWordings) return isJsonRow(wordings) ? rows.toSpliced(1, 1) : rows;
  // A wording may be in any language, so a code that says what its column holds is kept.
  const cells = codes.cells.map((code, i) =>
    [undefined, 'question', 'answer'].includes(roleOf(code)) ? wordings.cells[i] || code : code,
  );
  return [{ ...wordings, cells }, ...rows.slice(2).filter((row) => !isJsonRow(row))];
}
