// A signature is a vector's signs, one bit each. The more bits two signatures differ in, the wider the angle between
// their vectors, and counting bits is some fifty times as quick as multiplying. It serves only to shortlist.
import type { Vectors } from '../document/document.ts';

export interface Signatures {
  /** Elements of `bits` for each statement. */
  width: number;
  bits: Int32Array;
}

export function signaturesOf({
  values,
  dimensions,
}: { values: ArrayLike<number> } & Pick<Vectors, 'dimensions'>): Signatures {
  const width = Math.ceil(dimensions / 32);
  const count = values.length / dimensions;
  const bits = new Int32Array(count * width);
  for (let row = 0; row < count; row++)
    for (let i = 0; i < dimensions; i++)
      bits[row * width + (i >> 5)] |= Number(values[row * dimensions + i] > 0) << (i & 31);
  return { width, bits };
}
