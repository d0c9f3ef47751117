/** UTF-16 offsets into a document's text; the end is exclusive. */
export type Span = [start: number, end: number];

export const FLAGS = [
  'hidden-text',
  'look-alike-letters',
  'invisible-characters',
  'partly-scanned',
  'mostly-quoted',
] as const;
export type Flag = (typeof FLAGS)[number];

/** The place of something that a flag reports. */
export interface Mark {
  flag: Flag;
  /** Empty where the thing is absent from the visible text. */
  span: Span;
  /** What a reader cannot see there, such as the hidden text itself. */
  detail?: string;
}

/** One piece of work, as it goes into a check. */
export interface Document {
  name: string;
  /** The visible text. A blank line separates paragraphs. */
  text: string;
  author?: string;
  /** Documents with the same id are never paired. Defaults to `author`. */
  authorId?: string;
  /** Where it came from, such as a file's full path. An archive tells equal texts apart by it. Defaults to `name`. */
  origin?: string;
  /** ISO 8601, without a zone where the course system gives none. */
  submittedAt?: string;
  /** The offset at which each page begins. */
  pages?: number[];
  /** Stretches that the file's own formatting sets off as quotations. */
  blockQuotes?: Span[];
  marks?: Mark[];
}

export const SKIP_REASONS = [
  'too-little-text',
  'no-text-layer',
  'locked',
  'damaged',
  'too-large',
  'unreadable',
  'unsupported-format',
  'unsupported-script',
] as const;
export type SkipReason = (typeof SKIP_REASONS)[number];

/** A file that was not checked. */
export interface Skipped {
  name: string;
  reason: SkipReason;
  /** The cause, and what to do about it. */
  message: string;
  author?: string;
}

/** One of the two documents of a pair. */
export type Side = 'a' | 'b';
