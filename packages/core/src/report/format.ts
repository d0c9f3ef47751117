/** Raised, with a migration, whenever a saved report would no longer be read correctly. */
export const FORMAT_VERSION = 2;

export const DECISIONS = ['confirmed', 'dismissed', 'undecided'] as const;

/** Why a reviewer sets a source or a passage aside. */
export const ASIDE_REASONS = [
  'own-work',
  'cited',
  'handed-out',
  'stock-wording',
  'teamwork',
  'other',
] as const;
