import { english } from '@dittograph/core/messages';
import {
  type Layer,
  MEANING,
  MEANING_SIGN,
  type PairRow,
  SIDES,
  type Side,
  TERMS,
} from '@dittograph/core/review';
import { proseLines, sample, wrapped } from '../terminal/prose.ts';
import { colors } from '../terminal/text.ts';

export const CHANGED_LEGEND = `Words that the other side lacks look ${sample('like this', { isChanged: true })}.`;

export const columnWidth = (width: number): number => Math.floor((width - 3) / 2);

export const inColumns = (left: string, right: string, divider = colors.dim('│')): string =>
  `${left} ${divider} ${right}`;

/** One row of a pair, as lines. */
export function sideBySide(row: PairRow, width: number, finds?: Record<Side, Layer>): string[] {
  if (row.type === 'heading') {
    const { index, passage, places, weight } = row.passage;
    return [`${colors.bold(`${index + 1}. ${passage.kind}`)}  A ${places.a}, B ${places.b}  (${weight})`];
  }
  const column = columnWidth(width);
  const [left, right] = SIDES.map((side) => {
    const block = row.paint(side, finds?.[side]);
    if (!block) return [];
    const isDim = row.type === 'context' || row.type === 'between';
    const lines = proseLines(block, column, isDim ? () => colors.dim : undefined);
    return row.type === 'between'
      ? [...wrapped(`${english(MEANING.between)}:`, column, colors.dim), ...lines]
      : lines;
  });
  const sign = row.type === 'sentences' ? colors.bold(MEANING_SIGN) : undefined;
  const lines = Array.from({ length: Math.max(left.length, right.length) }, (_, i) =>
    inColumns(left[i] ?? ' '.repeat(column), right[i] ?? '', i === 0 ? sign : undefined).trimEnd(),
  );
  return row.isMoved ? [colors.bold(`⇅ ${english(TERMS.moved)}`), ...lines] : lines;
}
