import type { Bin } from '@dittograph/core/review';
import { colors, number } from '../terminal/text.ts';

type Tint = (value: number, text: string) => string;

const EIGHTHS = ' ▁▂▃▄▅▆▇█';
const AXIS = '    ';

/** A bar for each step that holds anything. */
export function histogramLines(all: Bin[], width: number, tint: Tint): string[] {
  const bins = all.filter(({ count }) => count > 0);
  const most = Math.max(...bins.map(({ count }) => count));
  return bins.map(({ label, from, count }) => {
    const length = Math.ceil((count / most) * Math.min(40, width - 18));
    return `${label.padStart(8)} ${tint(from, '█'.repeat(length))} ${number(count)}`;
  });
}

/** Values from 0 to 1 as columns. Where they outnumber the columns, each shows the mean of its share. */
export function columnChart(values: (number | null)[], width: number, height: number, tint: Tint): string[] {
  const room = width - AXIS.length - 1;
  const count = Math.min(values.length, room);
  const thickness = Math.min(5, Math.floor(room / count));
  const startOf = (column: number): number => Math.floor((column * values.length) / count);
  const means = Array.from({ length: count }, (_, column) => {
    const known = values.slice(startOf(column), startOf(column + 1)).filter((value) => value !== null);
    return known.length === 0 ? -1 : known.reduce((sum, value) => sum + value) / known.length;
  });
  const rows = Array.from({ length: height }, (_, row) => {
    const floor = height - 1 - row;
    const columns = means.map((value) => {
      const eighths = Math.max(floor === 0 ? 1 : 0, Math.min(8, Math.round(8 * (value * height - floor))));
      const sign = value < 0 ? (floor === 0 ? '·' : ' ') : EIGHTHS[eighths];
      const column = sign.repeat(Math.max(1, thickness - 1)).padEnd(thickness);
      return value < 0 || sign === ' ' ? column : tint(value, column);
    });
    return (
      colors.dim(`${(row === 0 ? '1' : floor === 0 ? '0' : '').padStart(AXIS.length - 1)} │`) +
      columns.join('')
    );
  });
  const every = Math.ceil((`${values.length}`.length + 2) / thickness);
  const ticks = means.map((_, column) =>
    column % every === 0 ? `${startOf(column) + 1}`.padEnd(every * thickness) : '',
  );
  return [...rows, colors.dim(`${AXIS} ${ticks.join('')}`.slice(0, width))];
}
