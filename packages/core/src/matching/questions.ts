// Answers to a quiz are compared question by question.
import type { Layout } from './corpus.ts';

/** Each question's wording is a template, and its place among the texts is the question's number. */
export interface Questions {
  /** The questions are the last of the templates, from this text on. */
  first: number;
  /** By text: the question that it answers, or -1 where no wording is known. */
  ofText: Int32Array;
  /** By question: those that some author answered along with it, itself included. */
  onSamePaper: Map<number, Set<number>>;
  /** By text: like `authors`, but with another number for each question that an author answered. */
  readers: Uint32Array;
  /** By text: 1 for an answer so short that honest students may well give it in the same words. */
  isTooShort?: Uint8Array;
}

/**
 * Whether two texts may be paired, as far as questions go. Two wordings are surely two questions only if somebody
 * answered both. Otherwise they may be variants of one, with other numbers or a corrected typo.
 */
export function areComparable({ questions }: Layout, a: number, b: number): boolean {
  if (!questions) return true;
  const { ofText, onSamePaper, isTooShort } = questions;
  if (isTooShort?.[a] || isTooShort?.[b]) return false;
  return ofText[a] === ofText[b] || !onSamePaper.get(ofText[a])?.has(ofText[b]);
}

/** By text. Each question has its own reading, so quoting one says nothing of the same student's other answers. */
export const readersOf = ({ authors, questions }: Layout): Uint32Array => questions?.readers ?? authors;

/** The templates that apply to a text: those given for all, and the questions on its own paper. */
export function templatesOf({ firstSource, questions }: Layout, text: number): number[] {
  const forAll = new Array(questions?.first ?? firstSource).keys();
  return [...forAll, ...(questions?.onSamePaper.get(questions.ofText[text]) ?? [])];
}
