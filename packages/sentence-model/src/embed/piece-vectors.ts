// The vectors of half a million pieces stay on the disk, since a class uses few of them. A piece's record is a
// CRC-32 of the rest, a float32 scale, and a byte for each dimension.
import { closeSync, openSync, readSync } from 'node:fs';
import { basename } from 'node:path';
import { crc32 } from 'node:zlib';
import type { Quantized } from '../convert/quantize.ts';

const SCALE_AT = 4;
const VALUES_AT = 8;

export function pieceRecords({ values, scales }: Quantized): Buffer {
  const dimensions = values.length / scales.length;
  return Buffer.concat(
    Array.from(scales, (scale, row) => {
      const record = Buffer.allocUnsafe(VALUES_AT + dimensions);
      record.writeFloatLE(scale, SCALE_AT);
      record.set(values.subarray(row * dimensions, (row + 1) * dimensions), VALUES_AT);
      record.writeUInt32LE(crc32(record.subarray(SCALE_AT)));
      return record;
    }),
  );
}

/** The vectors of these pieces, end to end. */
export function readPieceVectors(path: string, dimensions: number, ids: number[]): Float32Array {
  const vectors = new Float32Array(ids.length * dimensions);
  const record = Buffer.alloc(VALUES_AT + dimensions);
  const values = new Int8Array(record.buffer, VALUES_AT);
  const descriptor = openSync(path, 'r');
  try {
    for (const [i, id] of ids.entries()) {
      readSync(descriptor, record, 0, record.length, id * record.length);
      if (crc32(record.subarray(SCALE_AT)) !== record.readUInt32LE())
        throw new Error(`${basename(path)} has changed`);
      const scale = record.readFloatLE(SCALE_AT);
      for (let d = 0; d < dimensions; d++) vectors[i * dimensions + d] = scale * values[d];
    }
    return vectors;
  } finally {
    closeSync(descriptor);
  }
}
