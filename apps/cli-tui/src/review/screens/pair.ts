import {
  type Context,
  EXCERPTS_NOTE,
  type Findings,
  factsOf,
  isByMeaning,
  MEANING_SIGN,
  MEASURES_CAUTION,
  meaningPart,
  measuresNote,
  type PairRow,
  pairRows,
  pairView,
  SIDES,
  type Side,
} from '@dittograph/core/review';
import type { Pair } from '@dittograph/runner';
import { sample, wrapped } from '../../terminal/prose.ts';
import { clip, colors, pad, printable } from '../../terminal/text.ts';
import { tintedPercent } from '../../views/document-table.ts';
import { groundsLines } from '../../views/meaning.ts';
import { measureTable } from '../../views/measure-table.ts';
import { columnWidth, inColumns, sideBySide } from '../../views/side-by-side.ts';
import { nameCell } from '../parts.ts';
import { type Reviewing, remembering, type Screen, steps, within } from '../screen.ts';
import { contentOf, Scroller } from '../scroller.ts';
import { paragraphsScreen } from './paragraphs.ts';
import { textScreen } from './text.ts';

function heads(findings: Findings, pair: Pair, width: number): string[] {
  const column = columnWidth(width);
  const name = (side: Side): string => {
    const { share } = findings.sharesIn(pair, side);
    return `${colors.bold(`${side.toUpperCase()} ${nameCell(findings, pair[side], column - 7)}`)} ${tintedPercent(share)}`;
  };
  const facts = (side: Side): string =>
    colors.dim(pad(clip(printable(factsOf(findings.report.documents[pair[side]])), column), column));
  const byMeaning = (side: Side): string =>
    (meaningPart(findings.sharesIn(pair, side)) ?? '').padStart(column);
  return [name, ...(pair.wordsByMeaning ? [byMeaning] : []), facts].map((line) =>
    inColumns(line('a'), line('b')),
  );
}

const legendOf = ({ passages }: Pair): string =>
  [
    ...(passages.every(isByMeaning) ? [] : [sample('changed', { isChanged: true })]),
    ...(passages.some(isByMeaning) ? [`${MEANING_SIGN} same meaning`] : []),
    sample('left out', { standing: 'quotation' }),
  ].join('  ');

function measuresScreen(review: Reviewing, pairNow: () => Pair): Screen {
  const screen = textScreen(review, (findings, width) => [
    ...heads(findings, pairNow(), width),
    '',
    ...measureTable(findings.reading.measuresOf(pairNow())),
    ...wrapped(measuresNote(findings.report.settings.ngramSize), width, colors.dim),
    ...(pairNow().passages.some(isByMeaning) ? wrapped(MEASURES_CAUTION, width) : []),
    ...(findings.report.documents[pairNow().b].archived ? wrapped(EXCERPTS_NOTE, width) : []),
  ]);
  return { ...screen, subject: pairNow };
}

type Item = PairRow | { type: 'grounds' };

export function pairScreen(review: Reviewing, x: number, y: number, firstPassage?: number): Screen {
  const scroller = new Scroller();
  let context: Context = 'lead-in';
  const pair = (): Pair => review.findings.pairOf(x, y) as Pair;
  const layout = remembering((findings: Findings, shown: Context) => {
    const rows = pairRows(findings, pairView(findings, pair()), shown);
    // The grounds of a match by meaning come first, and scroll away.
    const items: Item[] = pair().passages.some(isByMeaning) ? [{ type: 'grounds' }, ...rows] : rows;
    return { rows: items, starts: items.flatMap(({ type }, row) => (type === 'heading' ? row : [])) };
  });
  const content = remembering((rows: Item[], width: number) =>
    contentOf(rows, (row, i) => [
      ...(row.type === 'grounds' ? groundsLines(pair(), width) : sideBySide(row, width)),
      ...(row.type === 'heading' || (row.type === 'context' && context === 'lead-in') || i === rows.length - 1
        ? []
        : ['']),
    ]),
  );
  const starts = (): number[] => layout(review.findings, context).starts;
  const current = (): number => starts().findLastIndex((row) => row <= scroller.item);
  const goTo = (passage: number): void => scroller.goTo(starts()[within(passage, starts().length)] ?? 0);
  const sibling = (step: number) => (): void => {
    const { pairs } = review.findings.report;
    const other = pairs[pairs.indexOf(pair()) + step];
    if (other) review.replace(pairScreen(review, other.a, other.b));
  };
  if (firstPassage !== undefined) goTo(firstPassage);
  return {
    hints: 'n p passage  w whole  m measures  P paragraphs  a b document',
    subject: pair,
    actions: {
      ...scroller.actions,
      ...steps((step) => goTo(current() + step)),
      ...Object.fromEntries(
        SIDES.map((side) => [side, () => review.open(review.showDocument(pair()[side]))]),
      ),
      w() {
        const passage = current();
        context = context === 'whole' ? 'lead-in' : 'whole';
        goTo(passage);
      },
      m: () => review.open(measuresScreen(review, pair)),
      P: () => review.open(paragraphsScreen(review, pair().a, pair().b)),
      ']': sibling(1),
      '[': sibling(-1),
    },
    draw(width, height) {
      const top = heads(review.findings, pair(), width);
      const body = scroller.show(
        content(layout(review.findings, context).rows, width),
        height - top.length - 1,
      );
      const place =
        starts().length === 0
          ? 'No passage matches.'
          : `Passage ${Math.max(0, current()) + 1} of ${starts().length}`;
      return [...top, `${colors.dim(`── ${place} ──`)}  ${legendOf(pair())}`, ...body];
    },
  };
}
