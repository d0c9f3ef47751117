// Meaning is compared part by part. An essay is one part, and a longer work is cut into parts of an essay's size.
import type { AnalysedText } from '../analysis/analysed-text.ts';
import type { Language } from '../analysis/languages/rules.ts';
import { PARAGRAPH } from '../analysis/scan.ts';
import type { Span, Vectors } from '../document/document.ts';
import type { Corpus } from '../matching/corpus.ts';
import { statementsOf } from './statements.ts';

/** In statements. It bounds the work for two parts, and is more than a school essay has. */
const LONGEST_PART = 64;

export interface Statement {
  /** Counted through the whole corpus. */
  words: Span;
  language: Language;
  /** In characters, which the three languages spend more alike than words. */
  length: number;
  opensParagraph: boolean;
}

export interface Part {
  /** Its index among all parts. */
  id: number;
  text: number;
  statements: Statement[];
  /** The model's, end to end. */
  values: Int8Array;
}

export type EmbeddedText = AnalysedText & { readonly vectors?: Vectors };

/** Shares out a text's statements evenly. */
export function spansOfParts(statements: number): Span[] {
  const count = Math.ceil(statements / LONGEST_PART);
  const edge = (part: number): number => Math.round((part * statements) / count);
  return Array.from({ length: count }, (_, part) => [edge(part), edge(part + 1)]);
}

/** In the order of the texts. One without vectors has no part. */
export function partsOf({ wordStarts }: Corpus, texts: readonly EmbeddedText[]): Part[] {
  return texts
    .flatMap((analysed, text) => {
      if (!analysed.vectors) return [];
      const { values, dimensions } = analysed.vectors;
      const statements = statementsOf(analysed).map(
        ([first, end]): Statement => ({
          words: [wordStarts[text] + first, wordStarts[text] + end],
          language: languageOf(analysed, [first, end]),
          length: analysed.words.end[end - 1] - analysed.words.start[first],
          opensParagraph: analysed.words.opens[first] === PARAGRAPH,
        }),
      );
      return spansOfParts(statements.length).map(([first, end]) => ({
        text,
        statements: statements.slice(first, end),
        values: values.subarray(first * dimensions, end * dimensions),
      }));
    })
    .map((part, id) => ({ ...part, id }));
}

function languageOf({ words, vocabulary }: AnalysedText, span: Span): Language {
  return commonest(Array.from(words.entry.subarray(...span), (entry) => vocabulary.entries[entry].language));
}

export function commonest<T>(items: readonly T[]): T {
  const counts = new Map<T, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts].sort((x, y) => y[1] - x[1])[0][0];
}
