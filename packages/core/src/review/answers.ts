import type { Report, ReportDocument } from '../report/schema.ts';

/** By answer: all of its author's, in the order of `ranked`. The authors come from `named`, as a review may hide them. */
export function answersByDocument(named: Report, ranked: ReportDocument[]): Map<number, ReportDocument[]> {
  const byAuthor = new Map<string | number, ReportDocument[]>();
  const byDocument = new Map<number, ReportDocument[]>();
  for (const answer of ranked.filter(({ question }) => question)) {
    const author = named.documents[answer.id].authorId ?? answer.id;
    const answers = byAuthor.get(author) ?? [];
    answers.push(answer);
    byAuthor.set(author, answers);
    byDocument.set(answer.id, answers);
  }
  return byDocument;
}
