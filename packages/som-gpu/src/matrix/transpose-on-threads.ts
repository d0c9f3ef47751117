import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { TRANSPOSER_URL } from '../built-files.ts';
import { startsOf, tally } from './buckets.ts';
import { fillTranspose } from './reshape.ts';
import { type SparseMatrix, sharedWords } from './sparse-matrix.ts';

/** Entries that repay starting one more thread. */
const THREAD_WORTHY_ENTRIES = 4e6;

/** Each thread takes a run of columns with an equal share of the entries. The result is the same for any number. */
export async function transposeOnThreads(
  matrix: SparseMatrix,
  threads: number,
  entriesEach = THREAD_WORTHY_ENTRIES,
): Promise<SparseMatrix> {
  const size = matrix.values.length;
  const into = {
    rows: matrix.columns,
    columns: matrix.rows,
    rowStarts: startsOf(tally(matrix.columnIds, matrix.columns)),
    columnIds: new Uint32Array(sharedWords(size)),
    values: new Float32Array(sharedWords(size)),
  };
  const parts = Math.min(threads, Math.floor(size / entriesEach));
  if (parts <= 1) {
    fillTranspose(matrix, into, 0, matrix.columns);
    return into;
  }
  const [from, to] = [inSharedMemory(matrix), inSharedMemory(into)];
  const firstOf = (part: number): number =>
    into.rowStarts.findIndex((start) => start >= (part * size) / parts);
  const ends = Array.from({ length: parts }, (_, part) => {
    const workerData = [from, to, firstOf(part), firstOf(part + 1)];
    // The host's own flags, such as --input-type, can be illegal in a worker.
    return once(new Worker(TRANSPOSER_URL, { workerData, execArgv: [] }), 'exit');
  });
  await Promise.all(ends);
  return into;
}

function inSharedMemory({ rows, columns, rowStarts, columnIds, values }: SparseMatrix): SparseMatrix {
  function shared<T extends Uint32Array | Float32Array>(
    array: T,
    Type: new (memory: SharedArrayBuffer) => T,
  ): T {
    if (array.buffer instanceof SharedArrayBuffer) return array;
    const copy = new Type(sharedWords(array.length));
    copy.set(array);
    return copy;
  }
  return {
    rows,
    columns,
    rowStarts: shared(rowStarts, Uint32Array),
    columnIds: shared(columnIds, Uint32Array),
    values: shared(values, Float32Array),
  };
}
