import type { ParagraphMatch } from '@dittograph/runner';
import { bar, clip, colors, measure, printable, screenWidth, table } from '../terminal/text.ts';

/** The colours of Soori et al.: green at 0, orange below 0.2, red from there. */
const tinted = (similarity: number, text: string): string =>
  similarity === 0 ? colors.green(text) : similarity < 0.2 ? colors.yellow(text) : colors.red(text);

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
            tinted(similarity, `${measure(similarity)} ${bar(similarity, 8)}`),
            source ? clip(printable(describeSource(source)), width) : '',
          ],
        ],
  );
  return rows.length === 0 ? [] : table([' ', 'Paragraph', 'LZ78', 'Closest paragraph'], rows);
}
