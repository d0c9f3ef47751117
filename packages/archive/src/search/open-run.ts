import { ANALYZER_VERSION } from '@dittograph/core';
import type { RunRow, Store } from '../database/tables.ts';
import { rowsBetween } from '../documents/load.ts';
import { buildRun } from '../runs/run.ts';
import type { State } from '../runs/state.ts';
import { readBlocks } from '../runs/stored-runs.ts';
import type { BlockReader } from './tally.ts';

export interface OpenRun {
  row: RunRow;
  read: BlockReader;
}

/** A search never writes, so a run from another analyzer is built again in memory. */
export async function openRun(store: Store, { head }: State, stored: RunRow): Promise<OpenRun> {
  if (head.analyzer === ANALYZER_VERSION)
    return { row: stored, read: (numbers) => readBlocks(store, stored, numbers) };
  const { row, blocks } = await buildRun(await rowsBetween(store, stored.first_id, stored.last_id));
  return { row, read: async (numbers) => numbers.map((number) => blocks[number]) };
}
