export const MASK_KINDS = ['quotation', 'bibliography', 'template', 'shared'] as const;
export type MaskKind = (typeof MASK_KINDS)[number];

/** A word's masks are kept as bits. */
export const MASK: Record<MaskKind, number> = { quotation: 1, bibliography: 2, template: 4, shared: 8 };

/** These words are not the author's prose, so they leave a score's denominator too. */
export const UNCOUNTABLE = MASK.bibliography | MASK.template;

/**
 * The masks that excuse a matched word. A named source excuses nothing, and neither does the number of
 * students who share it; between students, a mask on either side excuses both.
 */
export const excusesOf = (own: number, other: number, otherIsSource: boolean): number =>
  otherIsSource ? own & ~MASK.shared : own | other;
