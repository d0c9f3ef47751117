import { ANALYZER_VERSION } from '@dittograph/core';
import type { RunRow, Store } from '../database/tables.ts';
import { rowsBetween } from '../documents/load.ts';
import { buildRun } from '../runs/run.ts';
import type { State } from '../runs/state.ts';
import { readBlocks } from '../runs/stored-runs.ts';
import type { BlockReader } from './tally.ts';

/** A search never writes, so a run from another analyzer is built again in memory. */
export async function openRun(store: Store, { head }: State, stored: RunRow): Promise<[RunRow, BlockReader]> {
  if (head.analyzer === ANALYZER_VERSION) return [stored, (numbers) => readBlocks(store, stored, numbers)];
  const { row, blocks } = buildRun(await rowsBetween(store, stored.first_id, stored.last_id));
  return [row, async (numbers) => numbers.map((number) => blocks[number])];
}
