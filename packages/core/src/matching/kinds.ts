/** These need no word in common. A sentence model finds them. */
const MEANING_KINDS = ['paraphrased', 'translated'] as const;

export const PASSAGE_KINDS = ['verbatim', 'edited', 'reworded', ...MEANING_KINDS] as const;
export type PassageKind = (typeof PASSAGE_KINDS)[number];

export const isByMeaning = ({ kind }: { kind: PassageKind }): boolean =>
  MEANING_KINDS.some((each) => each === kind);
