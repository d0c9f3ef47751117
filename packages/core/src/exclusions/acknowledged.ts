// What a writer marks as the work of others. Each text shows that by itself, so any thread can look for it.
import type { Analysis, Prose } from '../analysis/analyze.ts';
import { wordsWithin } from '../analysis/offsets.ts';
import { batchesOf, CHARACTERS_A_BATCH, type Crew, type Routine } from '../document/crew.ts';
import type { Document, Span } from '../document/document.ts';
import { unionOf } from '../document/spans.ts';
import { bibliographySpans } from './bibliography.ts';
import { type Quotation, quotationsIn } from './quotations.ts';

export interface Acknowledged {
  text: number;
  /** In words. */
  bibliography: Span[];
  quotations: Quotation[];
}

interface Writing {
  text: number;
  source: string;
  blockQuotes: readonly Span[];
}

export const ACKNOWLEDGED: Routine<Omit<Prose, 'texts'>, Writing[], Acknowledged[]> = {
  name: 'acknowledged',
  start(tokens) {
    // Strings are copied between threads, so each thread has only the texts of its own batches.
    const prose = { ...tokens, texts: new Array<string>(tokens.wordStarts.length).fill('') };
    return (batch) =>
      batch.map(({ text, source, blockQuotes }) => {
        prose.texts[text] = source;
        return {
          text,
          bibliography: unionOf(bibliographySpans(prose, text).map((span) => wordsWithin(prose, text, span))),
          quotations: quotationsIn(prose, text, blockQuotes),
        };
      });
  },
};

/** For the documents from `first` on. */
export function beginAcknowledged(
  { words, wordStarts, spellings, languages, content }: Analysis,
  documents: readonly Document[],
  first: number,
  crew: Crew,
) {
  const writings = documents.map(({ text: source, blockQuotes = [] }, text) => ({
    text,
    source,
    blockQuotes,
  }));
  const batches = batchesOf(writings.slice(first), ({ source }) => source.length, CHARACTERS_A_BATCH);
  return crew.begin(ACKNOWLEDGED, { words, wordStarts, spellings, languages, content }, batches);
}
