import { english } from '@dittograph/core/messages';
import {
  hasMeaning,
  headline,
  idsIn,
  isOwnWork,
  largerShares,
  listDocuments,
  listPairs,
  MASKS,
  otherAnswers,
  pairSummary,
  type Shares,
  sharesOf,
  verdictOnDocument,
} from '@dittograph/core/review';
import type { Pair, ReportDocument } from '@dittograph/runner';
import { colors, number, pad, percent } from '../../terminal/text.ts';
import { scoreBar, tintedPercent } from '../../views/document-table.ts';
import { nameCell, nameOf, verdictSign } from '../parts.ts';
import type { Reviewing, Screen } from '../screen.ts';
import { listScreen } from './list.ts';

/** A name's column: half of what the figures leave, and no more than a name is likely to need. */
export const columnOf = (width: number, figures: number): number =>
  Math.max(8, Math.min(44, Math.floor((width - figures) / 2)));

/** The share that matches by meaning alone has a column only in a report with such passages. */
function meaningColumn({ findings }: Reviewing): { heading: string; cells(shares: Shares): string[] } {
  if (!hasMeaning(findings.report)) return { heading: '', cells: () => [] };
  return {
    heading: ' Meaning',
    cells: ({ byMeaning }) => [(byMeaning > 0 ? percent(byMeaning) : '').padStart('Meaning'.length)],
  };
}

/** Every submission, or only those of a map's cell or of one student. */
export function documentList(review: Reviewing, only?: { title: string; ids: number[] }): Screen {
  const meaning = meaningColumn(review);
  const figures = 36 + meaning.heading.length;
  const closestOf = (id: number) => review.findings.partnersOf(id)[0];
  const partner = ({ id, matchedWords }: ReportDocument, width: number): string => {
    const closest = closestOf(id);
    if (closest?.words)
      return `${verdictSign(review.verdicts.on(closest.pair))} ${nameOf(review.findings, closest.other, width)}`;
    if (matchedWords > 0) return colors.dim('  text that many have');
    return closest && isOwnWork(closest.pair) ? colors.dim(`  ${english(MASKS.own.name).toLowerCase()}`) : '';
  };
  const hasAnswers = !only && review.findings.ranked.some(({ question }) => question);
  const showAnswers = ({ id }: ReportDocument): void => {
    const ids = review.findings.answersWith(id).map((answer) => answer.id);
    if (hasAnswers && ids.length > 0)
      review.open(documentList(review, { title: "One student's answers", ids }));
  };
  return listScreen<ReportDocument>(review, {
    noun: hasAnswers ? 'line' : 'document',
    title() {
      const { checked, found } = headline(review.findings);
      return only ? colors.bold(only.title) : `${colors.bold(found)} ${checked}`;
    },
    find: (query) => listDocuments(review.findings, review.verdicts, query, only?.ids),
    heading: (width) =>
      `    ${pad('Document', columnOf(width, figures))} Matched      ${meaning.heading}   Words Shared   Mostly with`,
    row(document, width) {
      const { id, sharedScore, matchedWords, flags } = document;
      const column = columnOf(width, figures);
      const others = only
        ? []
        : otherAnswers(review.findings, id).filter((answer) => answer.matchedWords > 0);
      const more = others.length > 0 ? ` +${others.length}` : '';
      return [
        verdictSign(verdictOnDocument(review.findings, review.verdicts, id)),
        flags.length > 0 ? colors.yellow('!') : ' ',
        nameCell(review.findings, id, column - more.length) + colors.dim(more),
        scoreBar(sharesOf(document)),
        ...meaning.cells(sharesOf(document)),
        number(matchedWords).padStart(7),
        colors.dim((sharedScore > 0 ? percent(sharedScore) : '').padStart(6)),
        partner(document, column),
      ].join(' ');
    },
    subjectOf: ({ id }) => ({ a: id }),
    idsOf: ({ id }) => [id],
    screenOf: ({ id }) => review.showDocument(id),
    more: {
      hints: hasAnswers ? 'o its pair  a answers  ' : 'o its pair  ',
      keys: {
        a: showAnswers,
        o: ({ id }) => closestOf(id) && review.open(review.showPair(id, closestOf(id).other)),
      },
    },
  });
}

/** Every pair, or only those of one document or one case. */
export function pairList(
  review: Reviewing,
  only?: number | { title: string; holds(pair: Pair): boolean },
): Screen {
  const meaning = meaningColumn(review);
  const figures = meaning.heading ? 46 : 36;
  return listScreen<Pair>(review, {
    noun: 'pair',
    title: () =>
      colors.bold(
        only === undefined
          ? 'Documents that have a passage in common'
          : typeof only === 'number'
            ? `The pairs of ${nameOf(review.findings, only, 60)}`
            : only.title,
      ),
    find: (query) =>
      listPairs(review.findings, review.verdicts, query).filter((pair) =>
        typeof only === 'number' ? idsIn(pair).includes(only) : (only?.holds(pair) ?? true),
      ),
    heading: (width) =>
      `  ${pad('A', columnOf(width, figures))} ${pad('B', columnOf(width, figures))} Matched${meaning.heading}`,
    row: (pair, width) =>
      [
        verdictSign(review.verdicts.on(pair)),
        nameCell(review.findings, pair.a, columnOf(width, figures)),
        nameCell(review.findings, pair.b, columnOf(width, figures)),
        tintedPercent(largerShares(review.findings, pair).share) + (meaning.heading && '   '),
        ...meaning.cells(largerShares(review.findings, pair)),
        colors.dim(pairSummary(review.findings, pair)),
      ].join(' '),
    subjectOf: (pair) => pair,
    idsOf: idsIn,
    screenOf: ({ a, b }) => review.showPair(a, b),
  });
}
