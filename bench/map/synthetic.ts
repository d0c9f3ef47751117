import type { SparseMatrix } from '@dittograph/som-gpu';
import { seededRandom } from '../../packages/som-gpu/src/training/random.ts';

const COLUMNS = 100_000;
const TOPICS = 200;

/** Rows like documents: columns follow Zipf's law, half from a common vocabulary and half from a topic's. */
export function syntheticMatrix(rows: number, nonZerosPerRow: number): SparseMatrix {
  const random = seededRandom(1);
  const columnIds = new Uint32Array(rows * nonZerosPerRow);
  const values = new Float32Array(columnIds.length);
  const lastRow = new Int32Array(COLUMNS).fill(-1);
  for (let row = 0, entry = 0; row < rows; row++) {
    const topicStart = Math.floor(random() * TOPICS) * (COLUMNS / TOPICS);
    while (entry < (row + 1) * nonZerosPerRow) {
      const rank = Math.floor(COLUMNS ** random()) - 1;
      const column = random() < 0.5 ? rank : (topicStart + rank) % COLUMNS;
      if (lastRow[column] === row) continue;
      lastRow[column] = row;
      columnIds[entry] = column;
      values[entry++] = 0.5 + random();
    }
  }
  const rowStarts = new Uint32Array(rows + 1).map((_, row) => row * nonZerosPerRow);
  return { rows, columns: COLUMNS, rowStarts, columnIds, values };
}
