import type { Document } from '../document/document.ts';
import { Numbering } from '../document/numbering.ts';
import type { Questions } from '../matching/questions.ts';

/** A template for each wording of a question that these documents answer. */
export const questionsIn = (documents: readonly Document[]): Document[] =>
  [...new Set(documents.flatMap(({ question }) => question?.text || []))]
    .sort()
    .map((text) => ({ name: '', text }));

/** `documents` and `authors` are by text, and the questions stand from `first` up to `end`. */
export function layOutQuestions(
  documents: readonly Document[],
  authors: Uint32Array,
  [first, end]: [number, number],
): Questions | undefined {
  if (!documents.some(({ question }) => question)) return undefined;
  const numbers = new Map<string | undefined, number>(
    documents.slice(first, end).map(({ text }, i) => [text, first + i]),
  );
  const ofText = Int32Array.from(documents, ({ question }) => numbers.get(question?.text) ?? -1);
  const papers = new Map<number, Set<number>>();
  for (const [text, question] of ofText.entries())
    if (question >= 0) papers.set(authors[text], (papers.get(authors[text]) ?? new Set()).add(question));

  const onSamePaper = new Map([...numbers.values()].map((question) => [question, new Set<number>()]));
  for (const paper of papers.values())
    for (const question of paper) for (const other of paper) onSamePaper.get(question)?.add(other);
  const numbering = new Numbering<string>();
  const readers = Uint32Array.from(documents, ({ question, pathInWork }, text) =>
    numbering.idOf(`${authors[text]} ${question ? (question.text ?? pathInWork ?? question.label) : ''}`),
  );
  return { first, ofText, onSamePaper, readers };
}
