import { analyze } from '../analysis/analyze.ts';
import type { TextWords } from '../analysis/offsets.ts';
import type { Report } from '../report/schema.ts';
import { groupsOf } from './groups.ts';
import { rankPairs } from './ranking.ts';
import { Scorer, type Switches } from './score.ts';

/**
 * Gives a report's scores under other switches. The texts are split into words once, so each call is quick.
 *
 * @example rescorer(report)({ quotation: false }).documents[0].score
 */
export function rescorer(report: Report): (switches: Switches) => Report {
  const words = analyze(report.documents.map(({ text }) => text));
  return (switches) => rescore(report, words, switches).report;
}

/** The report under these switches, and the scorer that knows which of its words count. */
export function rescore(
  report: Report,
  words: TextWords,
  switches: Switches,
): { report: Report; scorer: Scorer } {
  const scorer = new Scorer(words, report.documents, switches);
  const pairs = rankPairs(report.pairs.map((pair) => ({ ...pair, matchedWords: scorer.addPair(pair) })));
  const documents = report.documents.map((document) => {
    const scores = scorer.scoreOf(document.id);
    if (!document.archived) return { ...document, ...scores };
    // Only excerpts are left of it, so its length is taken as it was counted.
    const { matchedWords } = scores;
    return { ...document, matchedWords, score: Math.min(1, matchedWords / (document.countableWords || 1)) };
  });
  return { report: { ...report, documents, pairs, groups: groupsOf(documents, pairs) }, scorer };
}
