// A passage's number depends on the other passages, and those on the whole collection. The texts do not change,
// so a link names a passage by where it starts and ends in each.
import type { Pair, Passage } from '@dittograph/core';
import type { References, Side } from '@dittograph/core/review';

/** Which document is A can differ between reports, so the sides go in the order of their references. */
const sidesOf = (references: References, { a, b }: Pair): Side[] =>
  references.of(a) < references.of(b) ? ['a', 'b'] : ['b', 'a'];

export const passageParam = (references: References, pair: Pair, passage: Passage): string =>
  sidesOf(references, pair)
    .flatMap((side) => passage[side])
    .join('-');

/** The passage that a link names. It is found even if it has grown or shrunk since. */
export function passageAt(references: References, pair: Pair, param = ''): Passage | undefined {
  const offsets = param.split('-').map(Number);
  const sides = sidesOf(references, pair);
  const overlapping = pair.passages.filter((passage) =>
    sides.every((side, i) => offsets[2 * i] < passage[side][1] && passage[side][0] < offsets[2 * i + 1]),
  );
  return overlapping.find((passage) => passageParam(references, pair, passage) === param) ?? overlapping[0];
}
