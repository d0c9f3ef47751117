// The stored rows keep the check's own figures, so that what is set aside can be counted again. Where something is
// set aside, the API's pages take their figures and their order from here.
import type { Report, ReportDocument } from '@dittograph/core';
import { Findings, Reading } from '@dittograph/core/review';

export const figuresOf = ({
  score,
  sharedScore,
  matchedWords,
  wordsByMeaning,
  countableWords,
  uncountedWords,
}: Pick<
  ReportDocument,
  'score' | 'sharedScore' | 'matchedWords' | 'wordsByMeaning' | 'countableWords' | 'uncountedWords'
>) => ({ score, sharedScore, matchedWords, wordsByMeaning, countableWords, uncountedWords });

/** Both lists are in the order to read them, and name documents by their submissions' ids. */
export function rescoredOf(report: Report) {
  const findings = new Findings(new Reading(report));
  const idOf = (id: number): string => report.documents[id].externalId as string;
  return {
    documents: findings.ranked.map((document) => ({ id: idOf(document.id), figures: figuresOf(document) })),
    pairs: findings.report.pairs.map(({ a, b, matchedWords, wordsByMeaning }) => ({
      a: idOf(a),
      b: idOf(b),
      figures: { matchedWords, wordsByMeaning },
    })),
  };
}

export type Rescored = ReturnType<typeof rescoredOf>;
