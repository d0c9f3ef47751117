import { fullMatrix, type SparseMatrix } from '@dittograph/som-gpu';
import { seededRandom } from '../../packages/som-gpu/src/training/random.ts';

const COLUMNS = 100_000;
const TOPICS = 200;

const topicStartOf = (random: () => number): number => Math.floor(random() * TOPICS) * (COLUMNS / TOPICS);

/** Columns follow Zipf's law, half from a common vocabulary and half from a topic's. */
function columnOf(topicStart: number, random: () => number): number {
  const rank = Math.floor(COLUMNS ** random()) - 1;
  return random() < 0.5 ? rank : (topicStart + rank) % COLUMNS;
}

/** Rows like documents. */
export function syntheticMatrix(rows: number, nonZerosPerRow: number): SparseMatrix {
  const random = seededRandom(1);
  const columnIds = new Uint32Array(rows * nonZerosPerRow);
  const values = new Float32Array(columnIds.length);
  const lastRow = new Int32Array(COLUMNS).fill(-1);
  for (let row = 0, entry = 0; row < rows; row++) {
    const topicStart = topicStartOf(random);
    while (entry < (row + 1) * nonZerosPerRow) {
      const column = columnOf(topicStart, random);
      if (lastRow[column] === row) continue;
      lastRow[column] = row;
      columnIds[entry] = column;
      values[entry++] = 0.5 + random();
    }
  }
  const rowStarts = new Uint32Array(rows + 1).map((_, row) => row * nonZerosPerRow);
  return { rows, columns: COLUMNS, rowStarts, columnIds, values };
}

/** Rows like a sentence model's: a topic's direction, with twice as much noise. */
export function syntheticVectors(rows: number, columns: number): SparseMatrix {
  const random = seededRandom(1);
  const topics = new Float32Array(TOPICS * columns).map(() => random() - 0.5);
  const values = new Float32Array(rows * columns);
  for (let row = 0; row < rows; row++) {
    const topic = Math.floor(random() * TOPICS);
    for (let i = 0; i < columns; i++)
      values[row * columns + i] = topics[topic * columns + i] + 2 * random() - 1;
  }
  return fullMatrix(values, columns);
}

const STOP_WORDS = 'the of and to in is that for with was'.split(' ');
const SYLLABLES = [...'bdfglmnprstvz'].flatMap((onset) => [...'aeiou'].map((vowel) => onset + vowel));

/** JSON Lines of four sentences each. Of a sentence's ten words, six are made up and follow the same law. */
export function* syntheticLines(count: number): Generator<string> {
  const random = seededRandom(1);
  const words = Array.from({ length: COLUMNS }, (_, column) =>
    [1, SYLLABLES.length, SYLLABLES.length ** 2]
      .map((place) => SYLLABLES[Math.floor(column / place) % SYLLABLES.length])
      .join(''),
  );
  for (let id = 0; id < count; id++) {
    const topicStart = topicStartOf(random);
    const wordAt = (place: number): string =>
      place % 5 === 0 || place % 5 === 2
        ? STOP_WORDS[Math.floor(random() * STOP_WORDS.length)]
        : words[columnOf(topicStart, random)];
    const sentence = (): string => `${Array.from({ length: 10 }, (_, place) => wordAt(place)).join(' ')}.`;
    yield `${JSON.stringify({ id: `doc-${id}`, text: Array.from({ length: 4 }, sentence).join(' ') })}\n`;
  }
}
