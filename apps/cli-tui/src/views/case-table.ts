import { english } from '@dittograph/core/messages';
import {
  ASIDE,
  asidesByAct,
  type Case,
  Cases,
  caseKind,
  caseStanding,
  caseTally,
  describeAside,
  type Findings,
  leftOverNote,
  mostWords,
  type SetAside,
  type Verdicts,
  verdictOnCase,
} from '@dittograph/core/review';
import stringWidth from 'string-width';
import { bulleted } from '../terminal/prose.ts';
import { colors, isolated, number, percent, printable, screenWidth, table } from '../terminal/text.ts';
import { tinted } from './document-table.ts';
import { shortLabel } from './short-labels.ts';

/** In columns. With less, a name says nothing. */
const LEAST_NAME = 14;
/** A third name is shown only if that leaves this much for each, or all fit whole. */
const AMPLE_NAME = 22;
const MOST_NAMES = 3;

/** Who is in a case, and else what its one member matches, in at most `width` columns. */
export function caseNames({ labels }: Findings, { members, others }: Case, width: number): string {
  const ids = members.length > 1 ? members.map(({ id }) => id) : [members[0].id, ...others];
  const rest = (shown: number): string => (shown < ids.length ? ` +${number(ids.length - shown)}` : '');
  const joint = (i: number): string => (i === 0 ? '' : i === 1 && members.length === 1 ? ' with ' : ', ');
  const room = (shown: number): number =>
    Math.floor(
      (width - rest(shown).length - ids.slice(0, shown).reduce((sum, _, i) => sum + joint(i).length, 0)) /
        shown,
    );
  let shown = Math.min(MOST_NAMES, ids.length);
  const longest = Math.max(...ids.slice(0, shown).map((id) => stringWidth(labels[id])));
  while (shown > 1 && room(shown) < Math.min(longest, shown > 2 ? AMPLE_NAME : LEAST_NAME)) shown--;
  const name = (id: number): string => isolated(shortLabel(printable(labels[id]), room(shown), labels));
  return (
    ids
      .slice(0, shown)
      .map((id, i) => joint(i) + name(id))
      .join('') + rest(shown)
  );
}

/** Such as "28-35%". */
export function caseShares({ members }: Case): string {
  const [most, least] = [members[0], members[members.length - 1]].map(({ share }) => percent(share));
  return tinted(members[0].share, most === least ? most : `${least.slice(0, -1)}-${most}`);
}

/** A line for each of the first cases. */
export function caseTable(findings: Findings, verdicts: Verdicts, top: number): string[] {
  const { all } = Cases.of(findings);
  const leftOver = leftOverNote(findings);
  if (all.length === 0) return leftOver ? [`No case. ${leftOver.replace(' more', '')}`] : [];
  const hasVerdicts = verdicts.all.length > 0;
  const rows = all
    .slice(0, top)
    .map((each) => [
      `${each.number}`,
      caseNames(findings, each, Math.max(20, screenWidth() - (hasVerdicts ? 62 : 44))),
      caseShares(each),
      number(mostWords(each)),
      caseKind(each, english),
      ...(hasVerdicts ? [caseStanding(verdictOnCase(each, verdicts), english)] : []),
    ]);
  return [
    colors.bold(caseTally(findings, verdicts)),
    ...table(
      ['Case ', 'Who is in it', 'Matched ', 'Words ', 'Kind', ...(hasVerdicts ? ['Verdict'] : [])],
      rows,
    ),
    ...(all.length > top ? [`${number(all.length - top)} more. List them with --top ${all.length}.`] : []),
    ...(leftOver ? [leftOver] : []),
  ];
}

export const describeAct = (findings: Findings, [first, ...more]: SetAside[]): string =>
  describeAside(findings, first, more.length);

/** What is set aside, with the reasons. */
export const asideLines = (findings: Findings, width: number, entries = findings.asides.entries): string[] =>
  entries.length === 0
    ? []
    : [
        `${colors.bold(english(ASIDE.title))}  ${english(ASIDE.meaning)}`,
        ...bulleted(
          asidesByAct(entries).map((act) => describeAct(findings, act)),
          width,
        ),
      ];
