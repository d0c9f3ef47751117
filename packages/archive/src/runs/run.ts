// A run is a function of its documents' texts and of nothing else. So one piece of code, `buildRun`, adds,
// merges, removes, upgrades and verifies.
import { crc32 } from 'node:zlib';
import { analysisOf, forEachSeed, type Host, hashTerms, REACH } from '@dittograph/core';
import { bufferOf, type DocumentRow, type RunRow } from '../database/tables.ts';
import { documentOf } from '../documents/rows.ts';
import { blocksFor, bytesOf, sortIntoBlocks } from './blocks.ts';

export interface IndexRun {
  row: RunRow;
  /** First the seeds, each use with its position in the run. Then the terms, each with its number of uses. */
  blocks: Uint32Array[];
}

/** Threads to analyse on, and texts that are analysed already. No result depends on them. */
export type AnalysisHost = Pick<Host, 'crew' | 'analyses'>;

/** Takes at least one document, in the order of their ids. */
export async function buildRun(
  documents: readonly DocumentRow[],
  host: AnalysisHost = {},
): Promise<IndexRun> {
  const hashes = hashTerms(await analysisOf(documents.map(documentOf), host));
  const seedBlocks = sortIntoBlocks(blocksFor(REACH * hashes.terms.length), (visit) =>
    forEachSeed(hashes, (slot, hash) => visit(Math.floor(slot / REACH), hash)),
  );
  const terms = hashes.terms.toSorted();
  const firsts = [...firstOfEach(terms), terms.length];
  const termBlocks = sortIntoBlocks(blocksFor(firsts.length - 1), (visit) => {
    for (let i = 1; i < firsts.length; i++) visit(firsts[i] - firsts[i - 1], terms[firsts[i - 1]]);
  });
  const ids = documents.map(({ id }) => id);
  const row = {
    partition: documents[0].partition,
    first_id: ids[0],
    last_id: ids[ids.length - 1],
    bytes: documents.reduce((sum, { bytes }) => sum + bytes, 0),
    positions: terms.length,
    seed_blocks: seedBlocks.length,
    term_blocks: termBlocks.length,
    layout: bytesOf(Uint32Array.from([...hashes.starts.subarray(0, -1), ...ids])),
  };
  return { row: { ...row, checksum: runChecksum(row) }, blocks: [...seedBlocks, ...termBlocks] };
}

/** The indices at which a sorted array takes a new value. */
function firstOfEach(sorted: Uint32Array): number[] {
  const firsts: number[] = [];
  for (let i = 0; i < sorted.length; i++) if (i === 0 || sorted[i] !== sorted[i - 1]) firsts.push(i);
  return firsts;
}

export function runChecksum(row: Omit<RunRow, 'checksum'>): number {
  const fields = [row.first_id, row.last_id, row.bytes, row.positions, row.seed_blocks, row.term_blocks];
  return crc32(bufferOf(row.layout), crc32(fields.join())) | 0;
}

/** Also ties the block to its place, so that one from elsewhere does not pass. */
export const blockChecksum = (run: RunRow, block: number, data: Buffer): number =>
  (crc32(data) ^ run.checksum ^ block) | 0;

export const describeRun = ({ first_id, last_id }: RunRow): string => `documents ${first_id} to ${last_id}`;
