import { analyze } from '../analysis/analyze.ts';
import type { TextWords } from '../analysis/offsets.ts';
import { ANALYZER_VERSION } from '../analysis/version.ts';
import type { Pair, Report, ReportDocument } from '../report/schema.ts';
import { groupsOf } from './groups.ts';
import { rankPairs } from './ranking.ts';
import { Scorer, type Switches } from './score.ts';
import { Asides } from './set-aside.ts';

/** A report under some switches, and the scorer that knows which of its words count. */
export interface Scored {
  report: Report;
  scorer: Scorer;
}

export const wordsOf = ({ documents }: Report): TextWords => analyze(documents.map(({ text }) => text));

/**
 * Gives a report's scores under other switches. The texts are split into words once, so each call is quick.
 *
 * @example rescorer(report)({ quotation: false }).documents[0].score
 */
export function rescorer(report: Report): (switches: Switches) => Report {
  const words = wordsOf(report);
  return (switches) => rescore(report, words, { setAside: report.setAside, ...switches }).report;
}

/**
 * Another analyzer may have counted the words otherwise. Its figures then stand, and a switch moves each by as
 * many words as it does today.
 */
export function rescore(report: Report, words: TextWords, switches: Switches): Scored {
  if (report.made.analyzer === ANALYZER_VERSION) return scoreAnew(report, words, switches);
  const [plain, switched] = [figuresOf(report, words, {}), figuresOf(report, words, switches)];
  const moved = (stored: number, from: number, to: number): number => Math.max(0, stored + (to - from));
  const documents = report.documents.map((document, id) => {
    const figure = (key: 'countableWords' | 'matchedWords' | 'sharedScore'): number =>
      moved(document[key], plain.documents[id][key], switched.documents[id][key]);
    const countableWords = figure('countableWords');
    const matchedWords = Math.min(countableWords, figure('matchedWords'));
    const score = matchedWords / (countableWords || 1);
    return {
      ...document,
      countableWords,
      matchedWords,
      wordsByMeaning: switched.documents[id].wordsByMeaning,
      score,
      sharedScore: Math.min(1, figure('sharedScore')),
    };
  });
  const pairs = report.pairs.map((pair, i) => {
    const [a, b] = (['a', 'b'] as const).map((side) =>
      moved(pair.matchedWords[side], plain.pairs[i].matchedWords[side], switched.pairs[i].matchedWords[side]),
    );
    return { ...pair, matchedWords: { a, b }, wordsByMeaning: switched.pairs[i].wordsByMeaning };
  });
  return withFigures(report, { documents, pairs, scorer: switched.scorer });
}

/** From the passages and masks alone, whatever figures the report holds: for one that has lost documents. */
export const scoreAnew = (report: Report, words = wordsOf(report), switches: Switches = {}): Scored =>
  withFigures(report, figuresOf(report, words, switches));

/** Both lists are in the report's order. */
interface Figures {
  documents: ReportDocument[];
  pairs: Pair[];
  scorer: Scorer;
}

function figuresOf(report: Report, words: TextWords, switches: Switches): Figures {
  const scorer = new Scorer(words, report.documents, switches, new Asides(report, switches.setAside));
  const pairs = report.pairs.map((pair) => ({ ...pair, ...scorer.addPair(pair) }));
  const documents = report.documents.map((document) => {
    const scores = scorer.scoreOf(document.id);
    if (!document.archived) return { ...document, ...scores };
    // Only excerpts are left of it, so its length is taken as it was counted.
    const { matchedWords, wordsByMeaning, strength, uncountedWords } = scores;
    return {
      ...document,
      matchedWords,
      wordsByMeaning,
      strength,
      uncountedWords,
      score: Math.min(1, matchedWords / (document.countableWords || 1)),
    };
  });
  return { documents, pairs, scorer };
}

function withFigures(report: Report, { documents, pairs: unranked, scorer }: Figures): Scored {
  const pairs = rankPairs(unranked);
  return { report: { ...report, documents, pairs, groups: groupsOf(documents, pairs) }, scorer };
}
