import { english } from '@dittograph/core/messages';
import {
  anchorOf,
  asidesAbout,
  type Case,
  Cases,
  caseKind,
  caseSize,
  caseStanding,
  caseTally,
  DECISION_NAMES,
  type Findings,
  headline,
  leftOverNote,
  listCases,
  mostWords,
  pairSummary,
  pairsBeyond,
  shareRange,
  subjectName,
  TERMS,
  type Verdict,
  type Verdicts,
  verdictOnCase,
  verdictOnDocument,
} from '@dittograph/core/review';
import type { Pair } from '@dittograph/runner';
import stringWidth from 'string-width';
import { bulleted, wrapped } from '../../terminal/prose.ts';
import { clip, colors, counted, number, pad } from '../../terminal/text.ts';
import { asideLines, caseNames, caseShares } from '../../views/case-table.ts';
import { scoreBar } from '../../views/document-table.ts';
import { nameCell, nameOf, verdictSign } from '../parts.ts';
import { opens, type Reviewing, remembering, type Screen } from '../screen.ts';
import { contentOf, Scroller } from '../scroller.ts';
import { listScreen } from './list.ts';
import { documentList, pairList } from './lists.ts';

const KIND_WIDTH = 19;
const namesWidth = (width: number): number => Math.min(90, width - KIND_WIDTH - 23);

const passagesIn = (review: Reviewing, { pairs: [pair], members }: Case): Screen =>
  pair ? review.showPair(pair.a, pair.b) : review.showDocument(members[0].id);

/** One line a case. */
export const caseList = (review: Reviewing): Screen =>
  listScreen<Case>(review, {
    noun: 'case',
    title() {
      const { checked, found } = headline(review.findings);
      return `${colors.bold(caseTally(review.findings, review.verdicts))} ${found} ${checked}`;
    },
    footnote: () => leftOverNote(review.findings),
    find: (query) => listCases(review.findings, review.verdicts, query),
    heading: (width) => `       ${pad('Who is in it', namesWidth(width))} Matched   Words Kind`,
    row(each, width) {
      const shares = caseShares(each);
      return [
        verdictSign(verdictOnCase(each, review.verdicts)),
        `${each.number}`.padStart(4),
        pad(caseNames(review.findings, each, namesWidth(width)), namesWidth(width)),
        pad('', 7 - stringWidth(shares)) + shares,
        number(mostWords(each)).padStart(7),
        colors.dim(caseKind(each, english)),
      ].join(' ');
    },
    idsOf: anchorOf,
    subjectOf: (each) => each,
    screenOf: (each) => caseScreen(review, anchorOf(each)),
    more: { hints: 'o passages  ', keys: { o: (each) => review.open(passagesIn(review, each)) } },
  });

function linesOf(
  findings: Findings,
  verdicts: Verdicts,
  subject: Case | undefined,
  ids: number[],
  width: number,
): string[] {
  if (!subject)
    return [
      ...wrapped('This is no case now: too little of it counts.', width),
      '',
      ...asideLines(findings, width, asidesAbout(findings, ids)),
    ];
  const { members, others, pairs } = subject;
  const verdict = verdictOnCase(subject, verdicts);
  const column = Math.min(44, Math.floor((width - 32) / 2));
  const section = (title: string, lines: string[]): string[] =>
    lines.length > 0 ? ['', colors.bold(title), ...lines] : [];
  const pairLine = (pair: Pair): string =>
    `${verdictSign(verdicts.on(pair))} ${nameCell(findings, pair.a, column)} ${nameCell(findings, pair.b, column)} ${colors.dim(clip(pairSummary(findings, pair), 28))}`;
  const verdictLines = (some: Verdict[]): string[] =>
    bulleted(
      some.map(
        (each) => `${subjectName(findings, each)}: ${english(DECISION_NAMES[each.decision])} ${each.note}`,
      ),
      width,
    );
  const facts = [
    counted(members.length, 'document'),
    shareRange(subject, english),
    caseSize(subject, english),
    caseKind(subject, english),
  ];
  const aside = asideLines(
    findings,
    width,
    asidesAbout(
      findings,
      members.map(({ id }) => id),
    ),
  );
  return [
    `${colors.bold(`Case ${subject.number}: ${caseStanding(verdict, english)}`)}`,
    ...wrapped(`${facts.join(', ')}. ${english(TERMS.caution)}`, width, colors.dim),
    ...section(
      "With a verdict or a note of their own, which the case's does not replace",
      verdictLines(verdict.own),
    ),
    ...section('New to the case, or left undecided', verdictLines(verdict.open)),
    ...(aside.length > 0 ? ['', ...aside] : []),
    ...section(
      'Documents',
      members.map(
        (member) =>
          `${verdictSign(verdictOnDocument(findings, verdicts, member.id))} ${scoreBar(member)} ${nameOf(findings, member.id, width - 16)}`,
      ),
    ),
    ...section(
      'They match these, which are not in the case',
      others.map((id) => `  ${nameOf(findings, id, width - 2)}`),
    ),
    ...section('Pairs', pairs.map(pairLine)),
    ...section('Their matches outside this case', pairsBeyond(findings, subject).map(pairLine)),
  ];
}

/** It finds its case anew after each change of the switches. */
function caseScreen(review: Reviewing, anchor: number[]): Screen {
  const scroller = new Scroller();
  const subject = (): Case | undefined => Cases.of(review.findings).find(anchor);
  const content = remembering((findings: Findings, verdicts: Verdicts, width: number) =>
    contentOf(linesOf(findings, verdicts, subject(), anchor, width), (line) => [line]),
  );
  const opening = (screenOf: (found: Case) => Screen) => (): void => {
    const found = subject();
    if (found) review.open(screenOf(found));
  };
  const isItsPair = (pair: Pair): boolean =>
    Cases.of(review.findings)
      .withPair(pair)
      .includes(subject() as Case);
  return {
    hints: 'Enter passages  o its pairs  a its documents  x set aside',
    subject,
    actions: {
      ...scroller.actions,
      ...opens(opening((found) => passagesIn(review, found))),
      o: opening(({ number }) =>
        pairList(review, { title: `The pairs of case ${number}`, holds: isItsPair }),
      ),
      a: opening(({ number, members }) =>
        documentList(review, { title: `The documents of case ${number}`, ids: members.map(({ id }) => id) }),
      ),
    },
    draw: (width, height) => scroller.show(content(review.findings, review.verdicts, width), height),
  };
}
