import { english } from '@dittograph/core/messages';
import {
  type DocumentView,
  documentView,
  type Findings,
  FLAGS,
  factsOf,
  findsLayer,
  groupNote,
  MEANING,
  meaningPart,
  remarkOn,
  type Segment,
  sharesOf,
  TERMS,
  TEXT,
  type TextSearch,
} from '@dittograph/core/review';
import type { Span } from '@dittograph/runner';
import { CURRENT_FIND, proseLines, sample, styleOf, wrapped } from '../../terminal/prose.ts';
import { clip, colors, counted, isolated, number, percent, printable, table } from '../../terminal/text.ts';
import { scoreBar } from '../../views/document-table.ts';
import { shortLabel } from '../../views/short-labels.ts';
import { Finder } from '../finder.ts';
import { nameOf } from '../parts.ts';
import { opens, type Reviewing, remembering, type Screen, steps, type TextPlace, within } from '../screen.ts';
import { contentOf, Scroller } from '../scroller.ts';
import { pairList } from './lists.ts';
import { outlineScreen } from './outline.ts';
import { paragraphsScreen } from './paragraphs.ts';

/** A longer line is hard to read. */
const WIDEST_TEXT = 110;

function preface(
  findings: Findings,
  { document, breakdown, hasOverlap }: DocumentView,
  width: number,
): string[] {
  const rows = breakdown.map((part) => [
    sample(shortLabel(printable(part.name), width - (hasOverlap ? 44 : 36), findings.labels), part) +
      remarkOn(part),
    number(part.words),
    part.share === undefined ? '–' : percent(part.share),
    hasOverlap && part.inAll !== undefined ? percent(part.inAll) : '',
  ]);
  return [
    ...document.flags.flatMap((flag) =>
      wrapped(`! It ${english(FLAGS[flag].meaning)}.`, width, colors.yellow),
    ),
    ...(document.archived ? wrapped(english(TERMS.excerptsNote), width, colors.dim) : []),
    ...wrapped(groupNote(findings, document.id) ?? '', width),
    ...table(['Each word once', 'Words ', 'Share ', hasOverlap ? 'In all ' : ''], rows),
    ...(hasOverlap ? wrapped(english(TEXT.overlap), width, colors.dim) : []),
    ...(document.wordsByMeaning ? wrapped(english(MEANING.modelCaution), width, colors.dim) : []),
    '',
  ];
}

export function documentScreen(review: Reviewing, id: number, { offset, phrase }: TextPlace = {}): Screen {
  const scroller = new Scroller();
  const finder = new Finder(phrase);
  let at: number | undefined;
  const viewOf = remembering((findings: Findings) => documentView(findings, id));
  const view = (): DocumentView => viewOf(review.findings);
  const findsOf = remembering(({ document }: DocumentView, search: TextSearch) =>
    search.spansIn(document.text),
  );
  const content = remembering(
    (shown: DocumentView, width: number, current?: number, finds: Span[] = [], found?: Span) => {
      const marks = findsLayer(finds, found);
      const stop = shown.stops[current ?? -1];
      const styleFor = (segment: Segment) =>
        stop &&
        segment.standing === 'matched' &&
        segment.source === stop.source &&
        segment.passage === stop.passage
          ? (text: string) => colors.bold(styleOf(segment)(text))
          : styleOf(segment);
      return contentOf([undefined, ...shown.blocks], (block, item) => {
        if (!block) return preface(review.findings, shown, width);
        const pages = shown.pagesOf(item - 1);
        return [
          ...(pages ? [colors.dim(`── ${pages} ──`)] : []),
          ...proseLines(shown.paint(block, marks), width, styleFor),
          '',
        ];
      });
    },
  );
  const sibling = (step: number) => (): void => {
    const { ranked } = review.findings;
    const other = ranked[ranked.findIndex((document) => document.id === id) + step];
    if (other) review.replace(documentScreen(review, other.id));
  };
  if (offset !== undefined) scroller.goTo(view().blockAt(offset) + 1);
  return {
    hints: 'n p passage  Enter compare  / search  t outline  o its pairs  P paragraphs',
    subject: () => ({ a: id }),
    actions: {
      ...scroller.actions,
      ...steps((step) => {
        if (finder.isOn) return finder.step(step);
        const { stops } = view();
        if (stops.length === 0) return;
        at = within((at ?? -1) + step, stops.length);
        scroller.goTo(stops[at].block + 1);
      }),
      ...opens(() => {
        const { source = 0, passage } = view().stops[at ?? -1] ?? {};
        const partner = view().sources[source];
        if (partner) review.open(review.showPair(id, partner.other, passage));
      }),
      '/': () => finder.ask(review),
      t: () => review.open(outlineScreen(review, viewOf)),
      o: () => review.open(pairList(review, id)),
      P: () => review.open(paragraphsScreen(review, id)),
      ']': sibling(1),
      '[': sibling(-1),
    },
    draw(width, height) {
      const { document, stops } = view();
      if (at !== undefined && at >= stops.length) at = undefined;
      const place =
        at === undefined ? counted(stops.length, 'passage') : `passage ${at + 1} of ${stops.length}`;
      const finds = findsOf(view(), finder.search);
      const move = finder.takeMove(finds);
      const lines = content(view(), Math.min(width, WIDEST_TEXT), at, finds, finds[finder.current]);
      if (move) scroller.goToSign(lines, view().blockAt(move[0]) + 1, CURRENT_FIND);
      const shares = sharesOf(document);
      const byMeaning = shares.byMeaning > 0 ? `(${meaningPart(shares)}) ` : '';
      return [
        `${scoreBar(shares)} ${byMeaning}${colors.bold(nameOf(review.findings, id, width - 14 - byMeaning.length))}`,
        colors.dim(
          `${printable(factsOf(document))} · ${finder.isOn ? finder.describe(finds.length) : place}`,
        ),
        colors.dim(isolated(clip(printable(document.question?.text?.replace(/\s+/g, ' ') ?? ''), width))),
        ...scroller.show(lines, height - 3),
      ];
    },
  };
}
