import type { Side } from './document.ts';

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

export const bitsOf = (kinds: readonly MaskKind[]): number =>
  kinds.reduce((bits, kind) => bits | MASK[kind], 0);

/** These words are not the author's prose, so they leave a score's denominator too. */
export const UNCOUNTABLE = MASK.bibliography | MASK.template;

/**
 * Why several authors have a passage. A `reading` stands for any wording that looks handed out, such as a prompt.
 * That and a `form` lie under the `shared` mask. What a `ring` has counts.
 */
export const SHARED_KINDS = ['ring', 'form', 'reading'] as const;
export type SharedKind = (typeof SHARED_KINDS)[number];

/** The masks that excuse one side's matched word, from those over the word in a and over its partner in b. */
export type Excuses = (inA: number, inB: number) => number;

export interface Circumstances {
  /** Text b is a named source. */
  isSource: boolean;
  isLong?: boolean;
  quotationExcusesBoth?: boolean;
}

/**
 * A quotation excuses only the one who quotes. Between students, any other mask excuses both. A named source excuses
 * nothing, and neither it nor a long copy is excused as handed out.
 */
export function excusesOf(side: Side, { isSource, isLong, quotationExcusesBoth }: Circumstances): Excuses {
  const own = isSource || isLong ? ~MASK.shared : ~0;
  const other = quotationExcusesBoth ? own : own & ~MASK.quotation;
  if (isSource) return (inA) => inA & own;
  return side === 'a' ? (inA, inB) => (inA & own) | (inB & other) : (inA, inB) => (inB & own) | (inA & other);
}
