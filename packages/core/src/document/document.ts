import type { Coded } from './coded.ts';

/** UTF-16 offsets into a document's text; the end is exclusive. */
export type Span = [start: number, end: number];

export const FLAGS = [
  'hidden-text',
  'look-alike-letters',
  'invisible-characters',
  'partly-scanned',
  'mostly-quoted',
  'recognised-text',
  'garbled-text',
  'obscured-text',
  'same-name',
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

/**
 * How long an id names the same author.
 *
 * - `lasting`: from year to year, as a student number does. Only such an id makes earlier work one's own.
 * - `assignment`: in every download of one assignment, as a Moodle participant's or a group's number does.
 * - `check`: only among the files at hand, as a folder or a bare name does.
 */
export const AUTHOR_ID_SCOPES = ['lasting', 'assignment', 'check'] as const;
export type AuthorIdScope = (typeof AUTHOR_ID_SCOPES)[number];

/** What an answer in a quiz responds to. */
export interface Question {
  /** A short name, such as `Q2`. */
  label: string;
  /** Its wording, which is a template for the answer. */
  text?: string;
}

/** In characters: about 20 words of English. "I do not know" or a definition is often the same without copying. */
export const SHORTEST_ANSWER = 120;

/** What a sentence model made of a text. It is derived, and is made again if the model or the digest differs. */
export interface Vectors {
  model: string;
  /** Of the statements that the model was given. */
  digest: string;
  dimensions: number;
  /** A vector for each statement, end to end. Only their directions matter. */
  values: Int8Array;
}

/** One piece of work, as it goes into a check. */
export interface Document {
  name: string;
  /** The visible text. A blank line separates paragraphs. */
  text: string;
  /** The author's name. */
  author?: string;
  /** Documents with the same id are never paired. Without one the name serves, for this check only. */
  authorId?: string;
  /** Default `lasting`. */
  authorIdScope?: AuthorIdScope;
  /** Where it lies within what its author handed in, such as `part2/essay.docx`. Defaults to its file name. */
  pathInWork?: string;
  /** Where it came from, such as a file's full path. An archive tells equal texts apart by it. Defaults to `name`. */
  origin?: string;
  /** The caller's own id for it, which reports and archives give back. Two such ids are always two documents. */
  externalId?: string;
  /** Of the file that it was read from, in hexadecimal. */
  sha256?: string;
  /** ISO 8601, without a zone where the course system gives none. */
  submittedAt?: string;
  /** The offset at which each page begins. */
  pages?: number[];
  /** Stretches that the file's own formatting sets off as quotations. */
  blockQuotes?: Span[];
  marks?: Mark[];
  /** Set for one answer in a quiz. */
  question?: Question;
  /** From an earlier `withVectors`. They spare a check the model's work. */
  vectors?: Vectors;
}

export const SKIP_REASONS = [
  'too-little-text',
  'no-text-layer',
  'illegible',
  'locked',
  'damaged',
  'too-large',
  'unreadable',
  'unsupported-format',
  'unsupported-script',
  'author-in-doubt',
  'ambiguous-table',
] as const;
export type SkipReason = (typeof SKIP_REASONS)[number];

/** A file that was not checked. */
export interface Skipped {
  name: string;
  reason: SkipReason;
  /** The cause, and what to do about it. */
  message: string;
  /** The same as a code. Format 1 has none. */
  coded?: Coded;
  author?: string;
  /** Absent where the file was not read to its end. */
  sha256?: string;
}

/** One of the two documents of a pair. */
export type Side = 'a' | 'b';
export const SIDES = ['a', 'b'] as const;

export const bySide = <T>(of: (side: Side) => T): Record<Side, T> => ({ a: of('a'), b: of('b') });
