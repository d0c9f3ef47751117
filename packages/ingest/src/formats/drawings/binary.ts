// What metafiles and Word's binary drawings have in common.
const BMP_HEADER_BYTES = 14;
const BIT_FIELDS = 3;

/** A bitmap as Windows keeps it in memory is a BMP file without the first header. */
export function bmpOf(dib: Buffer): Buffer {
  const [size, depth] = [dib.readUInt32LE(0), dib.readUInt16LE(14)];
  const colors = dib.readUInt32LE(32) || (depth <= 8 ? 2 ** depth : 0);
  const masks = size === 40 && dib.readUInt32LE(16) === BIT_FIELDS ? 3 : 0;
  const header = Buffer.alloc(BMP_HEADER_BYTES);
  header.write('BM');
  header.writeUInt32LE(BMP_HEADER_BYTES + dib.length, 2);
  header.writeUInt32LE(BMP_HEADER_BYTES + size + 4 * (colors + masks), 10);
  return Buffer.concat([header, dib]);
}

/** Cuts bytes into records, each of which states its length. */
export function* recordsIn(
  bytes: Buffer,
  shortest: number,
  lengthOf: (rest: Buffer) => number,
): Generator<Buffer> {
  for (let rest = bytes; rest.length >= shortest; ) {
    const length = lengthOf(rest);
    if (length < shortest) return;
    yield rest.subarray(0, length);
    rest = rest.subarray(length);
  }
}

/** The sum of so many signed numbers that stand one after another. */
export function sumAt(record: Buffer, start: number, count: number, bytes: number, step = bytes): number {
  let sum = 0;
  for (let i = 0; i < count; i++) sum += record.readIntLE(start + i * step, bytes);
  return sum;
}
