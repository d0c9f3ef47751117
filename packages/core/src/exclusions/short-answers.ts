import { wordsOfText } from '../analysis/offsets.ts';
import { type Document, SHORTEST_ANSWER } from '../document/document.ts';
import { MASK } from '../document/masks.ts';
import type { Corpus } from '../matching/corpus.ts';
import { withoutEvidenceIn } from './template.ts';

/** The corpus in which answers with few words beyond their question's match nothing. Templates must be masked. */
export function withoutShortAnswers(corpus: Corpus, documents: readonly Document[]): Corpus {
  const { questions, words, masks } = corpus;
  if (!questions) return corpus;
  const isTooShort = Uint8Array.from(documents, ({ question }, text) => {
    if (!question) return 0;
    const [first, end] = wordsOfText(corpus, text);
    let characters = 0;
    for (let word = first; word < end; word++)
      if (!(masks[word] & MASK.template)) characters += words.end[word] - words.start[word] + 1;
    return Number(characters < SHORTEST_ANSWER);
  });
  const spans = [...documents.keys()]
    .filter((text) => isTooShort[text])
    .map((text) => wordsOfText(corpus, text));
  return { ...withoutEvidenceIn(corpus, spans), questions: { ...questions, isTooShort } };
}
