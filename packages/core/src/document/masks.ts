/** `own` covers no words, only whole passages: those that match the same author's archived work. */
export const MASK_KINDS = ['quotation', 'bibliography', 'template', 'shared', 'own'] as const;
export type MaskKind = (typeof MASK_KINDS)[number];

/** A word's masks are kept as bits. */
export const MASK: Record<MaskKind, number> = {
  quotation: 1,
  bibliography: 2,
  template: 4,
  shared: 8,
  own: 16,
};

/** These words are not the author's prose, so they leave a score's denominator too. */
export const UNCOUNTABLE = MASK.bibliography | MASK.template;

/** A run of this many words counts however many authors share it. */
export const LONG_RUN = 120;

/** The masks that excuse a matched word, from those over it and those over its partner. */
export type Excuses = (own: number, other: number) => number;

/**
 * Between students, a mask on either side excuses both. A named source excuses nothing, and neither it nor a
 * long passage is excused by the number of students who share it.
 */
export function excusesIn({ isSource, isLong }: { isSource: boolean; isLong?: boolean }): Excuses {
  const allowed = isSource || isLong ? ~MASK.shared : ~0;
  return isSource ? (own) => own & allowed : (own, other) => (own | other) & allowed;
}
