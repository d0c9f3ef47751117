import { openSync, readSync } from 'node:fs';

/** Gives the vectors of some pieces, end to end. They stay on the disk, since a class uses few of the 250,000. */
export function pieceVectorsIn(path: string, dimensions: number): (ids: number[]) => Float32Array {
  const descriptor = openSync(path, 'r');
  const record = Buffer.alloc(4 + dimensions);
  const values = new Int8Array(record.buffer, 4);
  return (ids) => {
    const vectors = new Float32Array(ids.length * dimensions);
    for (const [i, id] of ids.entries()) {
      readSync(descriptor, record, 0, record.length, id * record.length);
      const scale = record.readFloatLE();
      for (let d = 0; d < dimensions; d++) vectors[i * dimensions + d] = scale * values[d];
    }
    return vectors;
  };
}
