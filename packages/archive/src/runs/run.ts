// A run is a function of its documents' texts and of nothing else. So one piece of code, `buildRun`, adds,
// merges, removes, upgrades and verifies.
import { crc32 } from 'node:zlib';
import { analysisOf, type Host, hashSeeds, hashTerms, REACH, type TermHashes } from '@dittograph/core';
import { bufferOf, type DocumentRow, type RunRow } from '../database/tables.ts';
import { documentOf } from '../documents/rows.ts';
import { blocksFor, blocksOf, bytesOf } from './blocks.ts';
import { distinctHashes, sortByHash } from './hashes.ts';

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
  const [seedBlocks, termBlocks] = [seedBlocksOf(hashes), termBlocksOf(hashes)];
  const ids = documents.map(({ id }) => id);
  const row = {
    partition: documents[0].partition,
    first_id: ids[0],
    last_id: ids[ids.length - 1],
    bytes: documents.reduce((sum, { bytes }) => sum + bytes, 0),
    positions: hashes.terms.length,
    seed_blocks: seedBlocks.length,
    term_blocks: termBlocks.length,
    layout: bytesOf(Uint32Array.from([...hashes.starts.subarray(0, -1), ...ids])),
  };
  return { row: { ...row, checksum: runChecksum(row) }, blocks: [...seedBlocks, ...termBlocks] };
}

function seedBlocksOf(terms: TermHashes): Uint32Array[] {
  const { hashes, slots: values } = hashSeeds(terms);
  for (let i = 0; i < values.length; i++) values[i] = Math.floor(values[i] / REACH);
  return blocksOf(sortByHash({ hashes, values }), blocksFor(REACH * terms.terms.length));
}

function termBlocksOf({ terms }: TermHashes): Uint32Array[] {
  const { hashes, indices } = distinctHashes(terms);
  const values = new Uint32Array(hashes.length);
  for (let i = 0; i < indices.length; i++) values[indices[i]]++;
  return blocksOf({ hashes, values }, blocksFor(hashes.length));
}

export function runChecksum(row: Omit<RunRow, 'checksum'>): number {
  const fields = [row.first_id, row.last_id, row.bytes, row.positions, row.seed_blocks, row.term_blocks];
  return crc32(bufferOf(row.layout), crc32(fields.join())) | 0;
}

/** Also ties the block to its place, so that one from elsewhere does not pass. */
export const blockChecksum = (run: RunRow, block: number, data: Buffer): number =>
  (crc32(data) ^ run.checksum ^ block) | 0;

export const describeRun = ({ first_id, last_id }: RunRow): string => `documents ${first_id} to ${last_id}`;
