// A position numbers the content words of all texts, that is, the words that are not stop words. A term is a
// content word's stem. A seed is an unordered pair of terms that stand close together, so it survives edits and
// reordering. A slot is one place where a seed can stand: a position, and how far ahead the second word is.

/**
 * In positions: how far apart the two words of a seed may be. With 2, many reworded copies are missed. With
 * 5, honest answers match, and the index grows in proportion. Stored archives are indexed with this value.
 */
export const REACH = 3;

/** Of a slot's first word. Dividing whole numbers is several times as fast as `Math.floor`. */
export const positionOf = (slot: number): number => (slot / REACH) | 0;

export const secondPositionOf = (slot: number): number => slot + 1 - (REACH - 1) * positionOf(slot);

/** Every seed that occurs more than once. Ids start at 1, and equal ids mean equal terms: nothing is hashed. */
export interface SeedIndex {
  /**
   * By slot: its seed, or 0 if that occurs only once. Positions p and p + d have the slot REACH × p + d − 1.
   */
  seedAt: Uint32Array;
  /**
   * The positions where seed s begins are listed in `positions`, ascending, from starts[s] up to starts[s +
   * 1].
   */
  starts: Uint32Array;
  positions: Uint32Array;
  /** By position: the text that holds it. */
  textAt: Uint32Array;
}
