import { LIMITS } from '../limits.ts';
import { MapError, withinMemory } from '../map-error.ts';
import { type SparseMatrix, trimmed } from './sparse-matrix.ts';

export interface LabelledMatrix {
  matrix: SparseMatrix;
  /** Each row's label, or '' where it has none. */
  labels: string[];
}

type Chunks = AsyncIterable<string> | Iterable<string>;

const NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
const LONGEST_LINE = 2 ** 28;
const [SPACE, POINT, ZERO, COLON] = [...' .0:'].map((character) => character.charCodeAt(0));
const POWERS_OF_TEN = Array.from({ length: 23 }, (_, exponent) => Number(`1e${exponent}`));

/**
 * Reads libsvm text, given in chunks of any size: a row a line, as `label column:value …`, with columns
 * counted from 0. The label is optional, `qid:` is passed over, and `#` starts a comment.
 */
export function readLibsvm(chunks: Chunks): Promise<LabelledMatrix> {
  return withinMemory(() => readChunks(chunks));
}

async function readChunks(chunks: Chunks): Promise<LabelledMatrix> {
  const reader = new Reader();
  let rest = '';
  let afterReturn = false;
  for await (const chunk of chunks) {
    if (chunk === '') continue;
    const text: string = afterReturn && chunk[0] === '\n' ? chunk.slice(1) : chunk;
    afterReturn = text.endsWith('\r');
    const lines = text.split(text.includes('\r') ? /\r\n?|\n/ : '\n');
    lines[0] = rest + lines[0];
    rest = lines.pop() as string;
    for (const line of lines) reader.readLine(line);
    if (rest.length > LONGEST_LINE)
      throw new MapError(`A line is longer than the limit of ${LONGEST_LINE} characters.`);
  }
  reader.readLine(rest);
  return reader.finish();
}

class Reader {
  #line = 0;
  #size = 0;
  #columns = 0;
  #columnIds = new Uint32Array(1024);
  #values = new Float32Array(1024);
  readonly #rowStarts = [0];
  readonly #labels: string[] = [];

  readLine(whole: string): void {
    this.#line++;
    if (whole.includes('\0')) throw this.#fault('this is not UTF-8 text');
    const line = whole.split('#', 1)[0].trim();
    if (line === '') return;
    const [head, label = ''] = /^([^\s:]+(?:\s+|$))?(?:qid:\S+\s*)?/.exec(line) as RegExpExecArray;
    // A title or a row of CSV must not pass for the label of an empty row.
    if (head === line && !NUMBER.test(label.trim())) throw this.#notAnEntry(line);

    const start = this.#size;
    this.#reserve(start + line.length / 4 + 1);
    for (let at = head.length; at < line.length; )
      at = line.charCodeAt(at) <= SPACE ? at + 1 : this.#readEntry(line, at);
    this.#refuseRepeats(this.#columnIds.subarray(start, this.#size));
    if (this.#size > LIMITS.nonZeros)
      throw this.#fault(`the limit of ${LIMITS.nonZeros} non-zeros is passed`);
    this.#rowStarts.push(this.#size);
    // A copy: a slice would keep its whole chunk of the file alive.
    this.#labels.push(Buffer.from(label.trim()).toString());
  }

  /** Reads `column:value` and returns where it ends. Plain decimals, the bulk of a file, make no string. */
  #readEntry(line: string, start: number): number {
    let at = start;
    let column = 0;
    for (; isDigit(line.charCodeAt(at)); at++) column = 10 * column + line.charCodeAt(at) - ZERO;
    let valid = at > start && line.charCodeAt(at) === COLON;
    const valueAt = at + 1;
    let digits = 0;
    let point = -1;
    let plain = true;
    for (at = valid ? valueAt : start; at < line.length; at++) {
      const code = line.charCodeAt(at);
      if (code <= SPACE) break;
      if (isDigit(code)) digits = 10 * digits + code - ZERO;
      else if (code === POINT && point < 0) point = at;
      else plain = false;
    }
    let value: number;
    if (plain && at - valueAt > (point < 0 ? 0 : 1) && at - valueAt < POWERS_OF_TEN.length) {
      value = point < 0 ? digits : digits / POWERS_OF_TEN[at - point - 1];
    } else {
      const text = line.slice(valueAt, at);
      valid &&= NUMBER.test(text);
      value = Number(text);
    }
    if (!valid) throw this.#notAnEntry(line.slice(start, at));
    if (column >= LIMITS.columns)
      throw this.#fault(`column ${column} is beyond the limit of ${LIMITS.columns} columns`);
    const stored = Math.fround(value);
    if (!Number.isFinite(stored)) throw this.#fault(`${line.slice(valueAt, at)} is too large for a float32`);
    if (stored === 0 && value !== 0)
      throw this.#fault(`${line.slice(valueAt, at)} is too small for a float32`);
    this.#columns = Math.max(this.#columns, column + 1);
    this.#columnIds[this.#size] = column;
    this.#values[this.#size++] = stored;
    return at;
  }

  #refuseRepeats(columns: Uint32Array): void {
    let rising = true;
    for (let i = 1; i < columns.length; i++) rising &&= columns[i] > columns[i - 1];
    const repeated = rising ? undefined : columns.toSorted().find((column, i, all) => column === all[i - 1]);
    if (repeated !== undefined) throw this.#fault(`column ${repeated} is listed twice`);
  }

  #reserve(entries: number): void {
    if (entries <= this.#values.length) return;
    const [columnIds, values] = [this.#columnIds, this.#values];
    this.#columnIds = new Uint32Array(Math.ceil(2 * entries));
    this.#values = new Float32Array(this.#columnIds.length);
    this.#columnIds.set(columnIds.subarray(0, this.#size));
    this.#values.set(values.subarray(0, this.#size));
  }

  #notAnEntry(text: string): MapError {
    const shown = JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}…` : text);
    return this.#fault(`expected column:value, such as 7:0.25, but found ${shown}`);
  }

  #fault(what: string): MapError {
    return new MapError(`Line ${this.#line}: ${what}.`);
  }

  finish(): LabelledMatrix {
    if (this.#size === 0) throw new MapError('The matrix has no column:value entries.');
    const shape = {
      rows: this.#labels.length,
      columns: this.#columns,
      rowStarts: Uint32Array.from(this.#rowStarts),
    };
    return {
      matrix: trimmed({ ...shape, columnIds: this.#columnIds, values: this.#values }),
      labels: this.#labels,
    };
  }
}

const isDigit = (code: number): boolean => code >= ZERO && code <= ZERO + 9;
