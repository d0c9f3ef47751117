import { ANALYZER_VERSION } from '@dittograph/core';
import { ArchiveError, damagedIndex } from './archive-error.ts';
import { inChunks, type RunRow, type Store } from './database/tables.ts';
import { documentsIn, rowsBetween } from './documents/load.ts';
import { damageIn } from './documents/rows.ts';
import { bytesOf } from './runs/blocks.ts';
import { buildRun, describeRun } from './runs/run.ts';
import { readHead, readState, requireEveryDocument } from './runs/state.ts';
import { readBlocks } from './runs/stored-runs.ts';
import { damagedVectors } from './vectors/stored-vectors.ts';

export interface Verification {
  documents: number;
  /** A sentence for each fault. Empty if the archive is whole. */
  damage: string[];
  /** Its index is from another analyzer, and so was checked against its checksums only. */
  isOutdated: boolean;
}

const ROWS_AT_ONCE = 100;

/** Checks every text against its checksum, and the index against the texts. */
export async function verifyRows(store: Store): Promise<Verification> {
  const damage: string[] = [];
  const noting = <T>(work: Promise<T>): Promise<T | undefined> =>
    work.catch((error) => {
      if (!(error instanceof ArchiveError)) throw error;
      damage.push(error.message);
      return undefined;
    });

  let documents = 0;
  for (let after = 0; ; ) {
    const next = documentsIn(store).selectAll().where('id', '>', after).orderBy('id').limit(ROWS_AT_ONCE);
    const rows = await next.execute();
    if (rows.length === 0) break;
    damage.push(...rows.flatMap((row) => damageIn(row) ?? []).map((fault) => `${fault}.`));
    documents += rows.length;
    after = rows[rows.length - 1].id;
  }
  const head = await readHead(store);
  const isOutdated = head.analyzer !== ANALYZER_VERSION;
  await noting(requireEveryDocument(store, head));
  const canRebuild = !isOutdated && damage.length === 0;
  for (const run of (await noting(readState(store)))?.runs ?? [])
    await noting(verifyRun(store, run, canRebuild));
  for (const id of await damagedVectors(store))
    damage.push(damagedIndex(`the vectors of document ${id} fail their checksum`).message);
  return { documents, damage, isOutdated };
}

async function verifyRun(store: Store, run: RunRow, canRebuild: boolean): Promise<void> {
  const documents = canRebuild ? await rowsBetween(store, run.first_id, run.last_id) : [];
  const expected = documents.length > 0 ? await buildRun(documents) : undefined;
  let agrees = !canRebuild || expected?.row.checksum === run.checksum;
  for (const numbers of inChunks([...Array(run.seed_blocks + run.term_blocks).keys()])) {
    const blocks = await readBlocks(store, run, numbers);
    agrees &&=
      !expected || blocks.every((block, i) => bytesOf(block).equals(bytesOf(expected.blocks[numbers[i]])));
  }
  if (!agrees) throw damagedIndex(`it does not agree with ${describeRun(run)}`);
}
