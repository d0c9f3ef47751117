import { damagedIndex } from '../archive-error.ts';
import { bufferOf, inChunks, type RunRow, type Store } from '../database/tables.ts';
import { rowsBetween } from '../documents/load.ts';
import { bytesOf, wordsOf } from './blocks.ts';
import { type AnalysisHost, blockChecksum, buildRun, describeRun } from './run.ts';

export const runsIn = ({ db, partition }: Store) =>
  db.selectFrom('archive_runs').where('partition', '=', partition);

/** Replaces the runs that begin among these ids with one run over the documents that are there now. */
export async function reindexBetween(
  store: Store,
  firstId: number,
  lastId: number,
  host?: AnalysisHost,
): Promise<void> {
  const { db, partition } = store;
  await dropRuns(store, firstId, lastId);
  const documents = await rowsBetween(store, firstId, lastId);
  if (documents.length === 0) return;
  const { row, blocks } = await buildRun(documents, host);
  await db.insertInto('archive_runs').values(row).execute();
  for (const numbers of inChunks([...blocks.keys()])) {
    const rows = numbers.map((block) => {
      const data = bytesOf(blocks[block]);
      return { partition, run: row.first_id, block, checksum: blockChecksum(row, block, data), data };
    });
    await db.insertInto('archive_blocks').values(rows).execute();
  }
}

const LAST_POSSIBLE_ID = 2 ** 31 - 1;

export async function dropRuns(
  { db, partition }: Store,
  firstId = 0,
  lastId = LAST_POSSIBLE_ID,
): Promise<void> {
  for (const [table, column] of [
    ['archive_runs', 'first_id'],
    ['archive_blocks', 'run'],
  ] as const) {
    await db
      .deleteFrom(table)
      .where('partition', '=', partition)
      .where(column, '>=', firstId)
      .where(column, '<=', lastId)
      .execute();
  }
}

/** Takes ascending numbers. Every block is stored, even an empty one, so none can go missing unnoticed. */
export async function readBlocks(
  { db, partition }: Store,
  run: RunRow,
  numbers: number[],
): Promise<Uint32Array[]> {
  const [first, last] = [numbers[0], numbers[numbers.length - 1]];
  // A class wants nearly every block, and a range is far quicker to read than a list.
  const isRange = last - first === numbers.length - 1;
  const rows = await db
    .selectFrom('archive_blocks')
    .select(['block', 'checksum', 'data'])
    .where('partition', '=', partition)
    .where('run', '=', run.first_id)
    .where((eb) => (isRange ? eb.between('block', first, last) : eb('block', 'in', numbers)))
    .orderBy('block')
    .execute();
  return numbers.map((number, i) => {
    const data = rows[i]?.block === number ? bufferOf(rows[i].data) : undefined;
    if (data && blockChecksum(run, number, data) === rows[i].checksum) return wordsOf(data);
    throw damagedIndex(`block ${number} for ${describeRun(run)} is ${data ? 'corrupt' : 'missing'}`);
  });
}
