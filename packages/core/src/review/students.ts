// A table gives a document for each answer. Lists give one line for each student.
import { english, type Translator } from '../messages/translator.ts';
import type { ReportDocument } from '../report/schema.ts';
import type { Findings } from './findings.ts';
import { STUDENTS } from './lists.messages.ts';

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
export function answerScore(
  { question, score, isTooShort }: ReportDocument,
  t: Translator = english,
): string {
  const label = question?.label ?? '';
  return isTooShort ? t(STUDENTS.tooShort, { question: label }) : `${label} ${t.percent(score)}`;
}

/** What a student's line adds to the answer that it shows: their others with matched text. */
export function alsoMatched(findings: Findings, id: number): string {
  const matched = otherAnswers(findings, id).filter(({ matchedWords }) => matchedWords > 0);
  const { t } = findings;
  const scores = matched.map((answer) => answerScore(answer, t));
  return scores.length === 0 ? '' : t(STUDENTS.also, { answers: t.list(scores, 'comma') });
}

/** Short answers score 0 whatever they hold, which must not pass for a finding. */
export function shortAnswersNote({ ranked, t }: Findings): string | undefined {
  const count = ranked.filter(({ isTooShort }) => isTooShort).length;
  return count === 0 ? undefined : t(STUDENTS.shortAnswers, { count });
}

/** Who on the roster handed in nothing. Undefined if there was no roster. */
export function rollCall({
  report,
  t,
}: Findings): { title: string; names: string[]; caution?: string } | undefined {
  if (!report.roster) return undefined;
  const { size, missing, unplaced, doubled } = report.roster;
  if (missing.length === 0) return { title: t(STUDENTS.allIn), names: [] };
  const cautions = [
    unplaced && t(STUDENTS.unplaced, { count: unplaced }),
    doubled && t(STUDENTS.doubled, { count: doubled }),
  ];
  return {
    title: t(STUDENTS.missing, { count: missing.length, size }),
    names: missing.filter(Boolean),
    caution: cautions.filter(Boolean).join(' ') || undefined,
  };
}
