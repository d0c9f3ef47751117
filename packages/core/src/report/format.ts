/** Raised, with a migration, whenever a saved report would no longer be read correctly. */
export const FORMAT_VERSION = 2;

export const DECISIONS = ['confirmed', 'dismissed', 'undecided'] as const;
