import { type ParagraphBand, paragraphBand } from '@dittograph/core/review';
import type { ParagraphMatch } from '@dittograph/runner';
import { bar, clip, colors, measure, printable, screenWidth, table } from '../terminal/text.ts';

export const PARAGRAPH_STYLES: Record<ParagraphBand, (text: string) => string> = {
  red: colors.red,
  orange: colors.yellow,
  green: colors.green,
  grey: colors.dim,
};

export function paragraphTable(
  text: string,
  paragraphs: readonly ParagraphMatch[],
  describeSource: (source: NonNullable<ParagraphMatch['source']>) => string,
): string[] {
  const width = Math.floor((screenWidth() - 24) / 2);
  const rows = paragraphs.flatMap(({ span, similarity, source }, i) =>
    similarity === null
      ? []
      : [
          [
            `${i + 1}`,
            clip(printable(text.slice(...span)), width),
            PARAGRAPH_STYLES[paragraphBand(similarity)](`${measure(similarity)} ${bar(similarity, 8)}`),
            source ? clip(printable(describeSource(source)), width) : '',
          ],
        ],
  );
  return rows.length === 0 ? [] : table([' ', 'Paragraph', 'LZ78', 'Closest paragraph'], rows);
}
