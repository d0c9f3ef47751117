// How well one part answers each statement of another.
import type { Part } from './parts.ts';
import type { Space, Table } from './space.ts';

/**
 * A cosine loses this share of what it falls short of its column's best. Two honest texts on one point have several
 * statements that all resemble one another, while a rewritten statement has one original.
 */
const RIVALRY = 0.6;
/** Taken off for each factor of e in the other part's length, since more statements give chance more tries. */
const BY_LENGTH = 0.03;

/** Each is by statement of the first part. */
export interface Answers {
  /** Its highest cosine with one statement. */
  closest: Float32Array;
  /** Its best answer's worth, after the charges above. */
  worth: Float32Array;
  /** The statement that gives that answer. */
  partner: Uint8Array;
}

export function answersIn(space: Space, a: Part, b: Part, table: Table = space.tableOf(a, b)): Answers {
  const { rows, columns, cosines } = table;
  const joined = withNeighbours(table, space.joiningFactorsOf(a), space.joiningFactorsOf(b));
  const ofColumn = bestOf({ ...table, cosines: joined }).ofColumn;
  const answers = {
    closest: new Float32Array(rows),
    worth: new Float32Array(rows),
    partner: new Uint8Array(rows),
  };
  const forLength = BY_LENGTH * Math.log(columns);
  for (let i = 0; i < rows; i++) {
    let [closest, best, partner] = [-1, -Infinity, 0];
    for (let j = 0, cell = i * columns; j < columns; j++, cell++) {
      if (cosines[cell] > closest) closest = cosines[cell];
      const worth = joined[cell] - RIVALRY * (ofColumn[j] - joined[cell]);
      // Two statements that answer together tie, and the closer one is shown.
      if (worth < best || (worth === best && cosines[cell] < cosines[i * columns + partner])) continue;
      best = worth;
      partner = j;
    }
    answers.closest[i] = closest;
    answers.worth[i] = best - forLength;
    answers.partner[i] = partner;
  }
  return answers;
}

/** The highest cosine of each row, and of each column. */
export function bestOf({ rows, columns, cosines }: Table): { ofRow: Float32Array; ofColumn: Float32Array } {
  const [ofRow, ofColumn] = [new Float32Array(rows).fill(-1), new Float32Array(columns).fill(-1)];
  for (let i = 0, cell = 0; i < rows; i++) {
    for (let j = 0; j < columns; j++, cell++) {
      if (cosines[cell] > ofRow[i]) ofRow[i] = cosines[cell];
      if (cosines[cell] > ofColumn[j]) ofColumn[j] = cosines[cell];
    }
  }
  return { ofRow, ofColumn };
}

/** Rewrites join and split sentences, so a cell is worth at least what it is together with a neighbour. */
function withNeighbours(
  { rows, columns, cosines }: Table,
  ofRows: Float32Array,
  ofColumns: Float32Array,
): Float32Array {
  const joined = cosines.slice();
  const join = (cell: number, next: number, factor: number): void => {
    const together = (cosines[cell] + cosines[next]) * factor;
    if (together > joined[cell]) joined[cell] = together;
    if (together > joined[next]) joined[next] = together;
  };
  for (let i = 0, cell = 0; i < rows; i++) {
    for (let j = 0; j < columns; j++, cell++) {
      if (j + 1 < columns) join(cell, cell + 1, ofColumns[j]);
      if (i + 1 < rows) join(cell, cell + columns, ofRows[i]);
    }
  }
  return joined;
}
