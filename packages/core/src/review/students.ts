// A table gives a document for each answer. Lists give one line for each student.
import type { Report, ReportDocument } from '../report/schema.ts';
import { counted, percent } from './figures.ts';
import type { Findings } from './findings.ts';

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

/** Keeps the first of each student's answers, and every document that is no answer. */
export function oneForEachStudent(
  findings: Findings,
  documents: readonly ReportDocument[],
): ReportDocument[] {
  const seen = new Set<number>();
  return documents.filter(({ id }) => seen.size < seen.add(findings.answersWith(id)[0]?.id ?? id).size);
}

export const otherAnswers = (findings: Findings, id: number): ReportDocument[] =>
  findings.answersWith(id).filter((answer) => answer.id !== id);

/** Such as "Q2 40%". */
export const answerScore = ({ question, score, isTooShort }: ReportDocument): string =>
  `${question?.label} ${isTooShort ? 'too short' : percent(score)}`;

/** What a student's line adds to the answer that it shows: their others with matched text. */
export function alsoMatched(findings: Findings, id: number): string {
  const matched = otherAnswers(findings, id).filter(({ matchedWords }) => matchedWords > 0);
  return matched.length === 0 ? '' : `also ${matched.map(answerScore).join(', ')}`;
}

/** Short answers score 0 whatever they hold, which must not pass for a finding. */
export function shortAnswersNote({ ranked }: Findings): string | undefined {
  const count = ranked.filter(({ isTooShort }) => isTooShort).length;
  if (count === 0) return undefined;
  return `${counted(count, 'answer')} ${count === 1 ? 'is' : 'are'} too short to compare: under about 20 words beyond the question's.`;
}

/** Who on the roster handed in nothing. Undefined if there was no roster. */
export function rollCall({
  report,
}: Findings): { title: string; names: string[]; caution?: string } | undefined {
  if (!report.roster) return undefined;
  const { size, missing, unplaced } = report.roster;
  if (missing.length === 0) return { title: 'Everyone on the roster handed something in', names: [] };
  return {
    title: `Nothing found from ${missing.length} of the ${counted(size, 'student')} on the roster`,
    names: missing.filter(Boolean),
    caution:
      unplaced > 0
        ? `${counted(unplaced, 'submission')} could not be put to a name on the roster, and may be theirs.`
        : undefined,
  };
}
