import { english } from '@dittograph/core/messages';
import {
  describeLead,
  type Findings,
  idsIn,
  LEAD_LIST,
  type Lead,
  leadView,
  listLeads,
  MEANING,
  pairRows,
  SIDES,
  type Side,
} from '@dittograph/core/review';
import { wrapped } from '../../terminal/prose.ts';
import { colors, pad } from '../../terminal/text.ts';
import { groundsLines } from '../../views/meaning.ts';
import { columnWidth, inColumns, sideBySide } from '../../views/side-by-side.ts';
import { nameCell } from '../parts.ts';
import type { Reviewing, Screen } from '../screen.ts';
import { listScreen } from './list.ts';
import { columnOf } from './lists.ts';
import { textScreen } from './text.ts';

const FIGURES = 36;

export const leadList = (review: Reviewing): Screen =>
  listScreen<Lead>(review, {
    noun: 'lead',
    title: () => colors.bold(english(LEAD_LIST.meaning)),
    find: (query) => listLeads(review.findings, review.verdicts, query),
    heading: (width) => `${pad('A', columnOf(width, FIGURES))} B`,
    row: (lead, width) =>
      [
        ...SIDES.map((side) => nameCell(review.findings, lead[side], columnOf(width, FIGURES))),
        colors.dim(describeLead(lead)),
      ].join(' '),
    idsOf: idsIn,
    screenOf: (lead) => leadScreen(review, lead),
  });

const linesOf = (findings: Findings, lead: Lead, width: number): string[] => [
  ...wrapped(english(MEANING.leadNote), width),
  '',
  ...groundsLines(lead, width),
  ...pairRows(findings, leadView(findings, lead), 'none').flatMap((row) => ['', ...sideBySide(row, width)]),
];

/** A lead is no finding, so it takes no verdict. */
function leadScreen(review: Reviewing, lead: Lead): Screen {
  const text = textScreen(review, (findings, width) => linesOf(findings, lead, width));
  return {
    hints: '↑ ↓ scroll  ] [ next lead  a b document  Esc back',
    actions: {
      ...text.actions,
      ...Object.fromEntries(SIDES.map((side) => [side, () => review.open(review.showDocument(lead[side]))])),
    },
    draw(width, height) {
      const name = (side: Side): string =>
        colors.bold(`${side.toUpperCase()} ${nameCell(review.findings, lead[side], columnWidth(width) - 2)}`);
      return [
        inColumns(name('a'), name('b')),
        colors.bold(colors.yellow(`── ${english(MEANING.lead)} ──`)),
        ...text.draw(width, height - 2),
      ];
    },
  };
}
