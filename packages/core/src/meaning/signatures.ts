// A signature is a vector's signs, one bit each. The more bits two signatures differ in, the wider the angle between
// their vectors. They are an eighth of the size and far quicker to compare, and serve only to shortlist.
import type { Vectors } from '../document/document.ts';
import { spansOfParts } from './parts.ts';

/** Elements of an Int32Array in one signature. */
export const signatureWidth = (dimensions: number): number => Math.ceil(dimensions / 32);

/** One for each statement of a text, end to end. They depend on that text alone, so an archive can keep them. */
export function signaturesOf({ values, dimensions }: Pick<Vectors, 'values' | 'dimensions'>): Int32Array {
  const width = signatureWidth(dimensions);
  const bits = new Int32Array((values.length / dimensions) * width);
  for (const [first, end] of spansOfParts(values.length / dimensions)) {
    for (let i = 0; i < dimensions; i++) {
      // The part's mean holds its language, style and subject. One zero among it leaves a lone statement its signs.
      let sum = 0;
      for (let row = first; row < end; row++) sum += values[row * dimensions + i];
      const mean = sum / (end - first + 1);
      for (let row = first; row < end; row++)
        bits[row * width + (i >> 5)] |= Number(values[row * dimensions + i] > mean) << (i & 31);
    }
  }
  return bits;
}
