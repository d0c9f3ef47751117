import {
  type DocumentView,
  documentView,
  EXCERPTS_NOTE,
  type Findings,
  FLAG_TERMS,
  factsOf,
  groupNote,
  MODEL_CAUTION,
  meaningPart,
  remarkOn,
  type Segment,
  sharesOf,
} from '@dittograph/core/review';
import { proseLines, sample, styleOf, wrapped } from '../../terminal/prose.ts';
import { clip, colors, counted, isolated, number, percent, printable, table } from '../../terminal/text.ts';
import { scoreBar } from '../../views/document-table.ts';
import { shortLabel } from '../../views/short-labels.ts';
import { nameOf } from '../parts.ts';
import { opens, type Reviewing, remembering, type Screen, steps, within } from '../screen.ts';
import { contentOf, Scroller } from '../scroller.ts';
import { pairList } from './lists.ts';
import { paragraphsScreen } from './paragraphs.ts';

/** A longer line is hard to read. */
const WIDEST_TEXT = 110;

function preface(findings: Findings, { document, breakdown }: DocumentView, width: number): string[] {
  const rows = breakdown.map((part) => [
    sample(shortLabel(printable(part.name), width - 36, findings.labels), part) + remarkOn(part),
    number(part.words),
    part.share === undefined ? '–' : percent(part.share),
  ]);
  return [
    ...document.flags.flatMap((flag) => wrapped(`! It ${FLAG_TERMS[flag].meaning}.`, width, colors.yellow)),
    ...(document.archived ? wrapped(EXCERPTS_NOTE, width, colors.dim) : []),
    ...wrapped(groupNote(findings, document.id) ?? '', width),
    ...table(['Each word once', 'Words ', 'Share '], rows),
    ...(document.wordsByMeaning ? wrapped(MODEL_CAUTION, width, colors.dim) : []),
    '',
  ];
}

export function documentScreen(review: Reviewing, id: number): Screen {
  const scroller = new Scroller();
  let at: number | undefined;
  const viewOf = remembering((findings: Findings) => documentView(findings, id));
  const view = (): DocumentView => viewOf(review.findings);
  const content = remembering((shown: DocumentView, width: number, current: number | undefined) => {
    const stop = shown.stops[current ?? -1];
    const styleFor = (segment: Segment) =>
      stop &&
      segment.standing === 'matched' &&
      segment.source === stop.source &&
      segment.passage === stop.passage
        ? (text: string) => colors.bold(styleOf(segment)(text))
        : styleOf(segment);
    return contentOf([undefined, ...shown.blocks], (block) =>
      block
        ? [...proseLines(shown.paint(block), width, styleFor), '']
        : preface(review.findings, shown, width),
    );
  });
  const sibling = (step: number) => (): void => {
    const { ranked } = review.findings;
    const other = ranked[ranked.findIndex((document) => document.id === id) + step];
    if (other) review.replace(documentScreen(review, other.id));
  };
  return {
    hints: 'n p passage  Enter compare  o its pairs  P paragraphs  Esc back',
    subject: () => ({ a: id }),
    actions: {
      ...scroller.actions,
      ...steps((step) => {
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
      const shares = sharesOf(document);
      const byMeaning = shares.byMeaning > 0 ? `(${meaningPart(shares)}) ` : '';
      return [
        `${scoreBar(shares)} ${byMeaning}${colors.bold(nameOf(review.findings, id, width - 14 - byMeaning.length))}`,
        colors.dim(`${printable(factsOf(document))} · ${place}`),
        colors.dim(isolated(clip(printable(document.question?.text?.replace(/\s+/g, ' ') ?? ''), width))),
        ...scroller.show(content(view(), Math.min(width, WIDEST_TEXT), at), height - 3),
      ];
    },
  };
}
