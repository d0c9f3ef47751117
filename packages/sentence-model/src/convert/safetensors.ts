import { readSync } from 'node:fs';

/** Reads a tensor by name, whole or `count` values from `start`. */
export type ReadTensor = (name: string, start?: number, count?: number) => Float32Array;

/** A safetensors file is the length of a JSON header, that header, and the tensors' bytes. All are float32 here. */
export function tensorsIn(descriptor: number): ReadTensor {
  const read = (position: number, length: number): Buffer => {
    const bytes = Buffer.alloc(length);
    readSync(descriptor, bytes, 0, length, position);
    return bytes;
  };
  const headerLength = Number(read(0, 8).readBigUInt64LE());
  const header: Record<string, { data_offsets: [number, number] }> = JSON.parse(
    read(8, headerLength).toString(),
  );
  return (name, start = 0, count = Infinity) => {
    const [from, to] = header[name].data_offsets;
    const first = from + 4 * start;
    return new Float32Array(read(8 + headerLength + first, Math.min(4 * count, to - first)).buffer);
  };
}
