import { english } from '@dittograph/core/messages';
import {
  type Findings,
  histogram,
  type ParagraphBand,
  type ParagraphView,
  paragraphBand,
  paragraphBands,
  paragraphsView,
  TERMS,
} from '@dittograph/core/review';
import { proseLines, wrapped } from '../../terminal/prose.ts';
import { colors, measure } from '../../terminal/text.ts';
import { PARAGRAPH_STYLES } from '../../views/paragraph-table.ts';
import { columnChart, histogramLines } from '../charts.ts';
import { nameOf } from '../parts.ts';
import { type Reviewing, remembering, type Screen, steps, within } from '../screen.ts';
import { contentOf, Scroller } from '../scroller.ts';

const CHART_HEIGHT = 5;

const tint = (similarity: number, text: string): string => PARAGRAPH_STYLES[paragraphBand(similarity)](text);

function charts(paragraphs: ParagraphView[], width: number): string[] {
  const values = paragraphs.map(({ similarity }) => similarity);
  const legend = Object.entries(paragraphBands()).map(([band, name]) =>
    PARAGRAPH_STYLES[band as ParagraphBand](`■ ${name}`),
  );
  return [
    ...wrapped(english(TERMS.paragraphsNote), width, colors.dim),
    ...columnChart(values, width, CHART_HEIGHT, tint),
    legend.join('  '),
    '',
    colors.bold('Paragraphs by similarity'),
    ...histogramLines(
      histogram(
        values.filter((value) => value !== null),
        'measure',
      ),
      width,
      tint,
    ),
    '',
  ];
}

function caption(
  findings: Findings,
  { index, band, similarity, source }: ParagraphView,
  width: number,
): string {
  const closest = source
    ? `closest in ${nameOf(findings, source.document, width - 36)}`
    : paragraphBands()[band];
  return `${colors.bold(`Paragraph ${index + 1}: ${measure(similarity)}`)}  ${colors.dim(closest)}`;
}

/** Without `other`, against all the documents that it matches. */
export function paragraphsScreen(review: Reviewing, id: number, other?: number): Screen {
  const scroller = new Scroller();
  const viewOf = remembering((findings: Findings) => paragraphsView(findings, id, other));
  const content = remembering((findings: Findings, width: number) => {
    const { paragraphs, rows } = viewOf(findings);
    return contentOf([undefined, ...rows], (row) => {
      if (!row) return charts(paragraphs, width);
      const { paragraph, isFirst, paint } = row;
      return [
        ...(isFirst ? [caption(findings, paragraph, width)] : []),
        ...proseLines(paint(), width, () => PARAGRAPH_STYLES[paragraph.band]),
        '',
      ];
    });
  });
  const stepBy = (step: number): void => {
    // The charts come before the rows.
    const stops = [0, ...viewOf(review.findings).starts.map((row) => row + 1)];
    const current = stops.findLastIndex((item) => item <= scroller.item);
    scroller.goTo(stops[within(current + step, stops.length)]);
  };
  return {
    hints: `n p paragraph  ${other === undefined ? '' : 'P the other side  '}Esc back`,
    subject: () => ({ a: id, b: other }),
    actions: {
      ...scroller.actions,
      ...steps(stepBy),
      P: other === undefined ? undefined : () => review.replace(paragraphsScreen(review, other, id)),
    },
    draw(width, height) {
      const { findings } = review;
      const column = Math.floor((width - 24) / 2);
      if (findings.partnersOf(id).length === 0) return wrapped(english(TERMS.noParagraphs), width);
      const against = other === undefined ? 'its partners' : nameOf(findings, other, column);
      return [
        colors.bold(`Paragraphs of ${nameOf(findings, id, column)} against ${against}`),
        ...scroller.show(content(findings, width), height - 1),
      ];
    },
  };
}
