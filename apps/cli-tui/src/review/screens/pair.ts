import { english } from '@dittograph/core/messages';
import {
  type Context,
  type Findings,
  factsOf,
  findsInPair,
  isByMeaning,
  MEANING,
  MEANING_SIGN,
  meaningPart,
  type PairRow,
  type PassageOrder,
  pairRows,
  pairView,
  SIDES,
  type Side,
  TERMS,
  type TextSearch,
} from '@dittograph/core/review';
import type { Pair } from '@dittograph/runner';
import { CURRENT_FIND, sample, wrapped } from '../../terminal/prose.ts';
import { clip, colors, pad, printable } from '../../terminal/text.ts';
import { tintedPercent } from '../../views/document-table.ts';
import { groundsLines } from '../../views/meaning.ts';
import { measureTable } from '../../views/measure-table.ts';
import { columnWidth, inColumns, sideBySide } from '../../views/side-by-side.ts';
import { Finder } from '../finder.ts';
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
    ...wrapped(english(TERMS.measuresNote, { size: findings.report.settings.ngramSize }), width, colors.dim),
    ...(pairNow().passages.some(isByMeaning) ? wrapped(english(MEANING.measuresCaution), width) : []),
    ...(findings.report.documents[pairNow().b].archived ? wrapped(english(TERMS.excerptsNote), width) : []),
  ]);
  return { ...screen, subject: pairNow };
}

type Item = PairRow | { type: 'grounds' };

export function pairScreen(review: Reviewing, x: number, y: number, firstPassage?: number): Screen {
  const scroller = new Scroller();
  let context: Context = 'lead-in';
  let order: PassageOrder = 'text';
  const finder = new Finder();
  const pair = (): Pair => review.findings.pairOf(x, y) as Pair;
  const layoutOf = remembering((findings: Findings, shown: Context, sorted: PassageOrder) => {
    const rows = pairRows(findings, pairView(findings, pair()), shown, sorted);
    // The grounds of a match by meaning come first, and scroll away.
    const items: Item[] = pair().passages.some(isByMeaning) ? [{ type: 'grounds' }, ...rows] : rows;
    return { rows, items, shown, starts: items.flatMap(({ type }, row) => (type === 'heading' ? row : [])) };
  });
  // What a search finds may lie between the passages.
  const layout = () => layoutOf(review.findings, finder.isOn ? 'whole' : context, order);
  const findsOf = remembering((rows: PairRow[], search: TextSearch) =>
    findsInPair(review.findings, pair(), rows, search),
  );
  const content = remembering(
    ({ rows, items, shown }: ReturnType<typeof layout>, width: number, search: TextSearch, found: number) => {
      const marks = findsOf(rows, search).layers(found);
      return contentOf(items, (row, i) => [
        ...(row.type === 'grounds' ? groundsLines(pair(), width) : sideBySide(row, width, marks)),
        ...(row.type === 'heading' ||
        (row.type === 'context' && shown === 'lead-in') ||
        i === items.length - 1
          ? []
          : ['']),
      ]);
    },
  );
  const starts = (): number[] => layout().starts;
  const current = (): number => starts().findLastIndex((row) => row <= scroller.item);
  const goTo = (passage: number): void => scroller.goTo(starts()[within(passage, starts().length)] ?? 0);
  const sibling = (step: number) => (): void => {
    const { pairs } = review.findings.report;
    const other = pairs[pairs.indexOf(pair()) + step];
    if (other) review.replace(pairScreen(review, other.a, other.b));
  };
  if (firstPassage !== undefined) goTo(firstPassage);
  return {
    hints: 'n p passage  / search  s longest  w whole  m measures  P paragraphs  a b document',
    subject: pair,
    actions: {
      ...scroller.actions,
      ...steps((step) => (finder.isOn ? finder.step(step) : goTo(current() + step))),
      ...Object.fromEntries(
        SIDES.map((side) => [side, () => review.open(review.showDocument(pair()[side]))]),
      ),
      '/': () => finder.ask(review),
      s() {
        finder.set('');
        [context, order] = ['lead-in', order === 'text' ? 'longest' : 'text'];
        goTo(0);
      },
      w() {
        const heading = layout().items[starts()[current()]];
        [context, order] = [layout().shown === 'whole' ? 'lead-in' : 'whole', 'text'];
        finder.set('');
        goTo(heading?.type === 'heading' ? heading.passage.index : 0);
      },
      m: () => review.open(measuresScreen(review, pair)),
      P: () => review.open(paragraphsScreen(review, pair().a, pair().b)),
      ']': sibling(1),
      '[': sibling(-1),
    },
    draw(width, height) {
      const top = heads(review.findings, pair(), width);
      const { rows, items } = layout();
      const { finds } = findsOf(rows, finder.search);
      const move = finder.takeMove(finds);
      const lines = content(layout(), width, finder.search, finder.current);
      if (move) scroller.goToSign(lines, move.row + items.length - rows.length, CURRENT_FIND);
      const body = scroller.show(lines, height - top.length - 1);
      const place =
        starts().length === 0
          ? 'No passage matches.'
          : `Passage ${Math.max(0, current()) + 1} of ${starts().length}${order === 'longest' ? ', longest first' : ''}`;
      return [
        ...top,
        `${colors.dim(`── ${finder.isOn ? finder.describe(finds.length) : place} ──`)}  ${legendOf(pair())}`,
        ...body,
      ];
    },
  };
}
