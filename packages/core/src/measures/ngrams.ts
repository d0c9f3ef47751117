// Sorted word n-grams and their four measures: Stefanovič, Kurasova and Štrimaitis (2019), equations 1
// and 3 to 6. The paper does not say whether n-grams cross sentences; its Table 6 fits best if they do not.
import { SENTENCE } from '../analysis/scan.ts';
import { requireWholeNumber } from '../document/input-error.ts';
import { PairNumbering } from '../document/pair-numbering.ts';
import { countsOf, dot, insertSorted, type Vector } from './vectors.ts';

export const DEFAULT_NGRAM_SIZE = 3;
/** As in the paper, n-grams lose one-letter words unless the user says otherwise. */
export const NGRAM_FILTERS = { minLength: 2 };

/** Null where a text has no n-gram, and so is not comparable. Overlap can pass 1: it is no share of text. */
export type NgramMeasures = Record<'cosine' | 'dice' | 'jaccard' | 'overlap', number | null>;

/** Equation 1 in compressed sparse rows: a row a text, a column an n-gram. */
export interface FrequencyMatrix {
  rows: number;
  columns: number;
  rowStarts: Uint32Array;
  columnIds: Uint32Array;
  values: Float32Array;
  /** The n-gram's terms, in alphabetical order. */
  label(column: number): string;
  /** The same terms as a document wrote them, for people to read. */
  written(column: number): string;
}

/** What a counter reads: a `TermReader`, or a `TermStream`'s store. */
interface TermSource {
  vocabulary: { values: readonly string[] };
  written: readonly string[];
  /** Text t has at most `starts[t + 1] - starts[t]` terms. */
  starts: ArrayLike<number>;
  units(text: number, level: typeof SENTENCE): { terms: number[] }[];
}

export class NgramCounter {
  readonly #reader: TermSource;
  readonly #size: number;
  /** An n-gram is numbered as the pair of its first n − 1 terms and its last: one table for each length. */
  readonly #tables: PairNumbering[] = [];

  constructor(reader: TermSource, size: number = DEFAULT_NGRAM_SIZE) {
    requireWholeNumber('The n-gram size', size, 1);
    this.#reader = reader;
    this.#size = size;
  }

  vector(text: number): Vector {
    const ids: number[] = [];
    const window: number[] = [];
    for (const { terms } of this.#reader.units(text, SENTENCE)) {
      for (let first = 0; first + this.#size <= terms.length; first++) {
        for (let i = 0; i < this.#size; i++) insertSorted(window, i, terms[first + i]);
        ids.push(this.#idOf(window));
      }
    }
    return countsOf(ids);
  }

  matrix(vectorOf = (text: number): Vector => this.vector(text)): FrequencyMatrix {
    const { starts } = this.#reader;
    const rows = starts.length - 1;
    const most = starts[rows];
    const rowStarts = new Uint32Array(rows + 1);
    const columnIds = new Uint32Array(most);
    const values = new Float32Array(most);
    for (let row = 0; row < rows; row++) {
      const vector = vectorOf(row);
      columnIds.set(vector.ids, rowStarts[row]);
      values.set(vector.values, rowStarts[row]);
      rowStarts[row + 1] = rowStarts[row] + vector.ids.length;
    }
    return {
      rows,
      columns: this.#size === 1 ? this.#reader.vocabulary.values.length : (this.#tables.at(-1)?.size ?? 0),
      rowStarts,
      columnIds: columnIds.subarray(0, rowStarts[rows]),
      values: values.subarray(0, rowStarts[rows]),
      label: (column) => this.#label(column, this.#reader.vocabulary.values),
      written: (column) => this.#label(column, this.#reader.written),
    };
  }

  #idOf(window: number[]): number {
    let id = window[0];
    for (let i = 1; i < window.length; i++) {
      this.#tables[i - 1] ??= new PairNumbering();
      id = this.#tables[i - 1].idOf(id, window[i]);
    }
    return id;
  }

  #label(column: number, words: readonly string[]): string {
    let terms = [column];
    for (const table of this.#tables.toReversed()) terms = [...table.pairOf(terms[0]), ...terms.slice(1)];
    return terms
      .map((term) => words[term].replaceAll(' ', '_'))
      .sort()
      .join(' ');
  }
}

export function ngramMeasures(x: Vector, y: Vector): NgramMeasures {
  const [xx, yy, xy] = [dot(x, x), dot(y, y), dot(x, y)];
  if (xx === 0 || yy === 0) return { cosine: null, dice: null, jaccard: null, overlap: null };
  return {
    cosine: xy / Math.sqrt(xx * yy),
    dice: (2 * xy) / (xx + yy),
    jaccard: xy / (xx + yy - xy),
    overlap: xy / Math.min(xx, yy),
  };
}
