import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../../../runner/test/folder.ts';
import { quantizeRows } from '../convert/quantize.ts';
import { pieceRecords, readPieceVectors } from './piece-vectors.ts';

test('reads the pieces asked for, and notices damage to one', () => {
  const records = pieceRecords(quantizeRows(Float32Array.of(127, -3, 0, 0, -254, 8, 1, 1), 2, 127));
  records[records.length - 1] ^= 1;
  const path = join(folderWith({ pieces: records }), 'pieces');
  expect([...readPieceVectors(path, 2, [2, 0, 1])]).toEqual([-254, 8, 127, -3, 0, 0]);
  expect(() => readPieceVectors(path, 2, [3])).toThrow('pieces has changed');
});
