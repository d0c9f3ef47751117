import type { ReportDocument, ReportMap } from '@dittograph/runner';
import { colors } from '../terminal/text.ts';

const SHADES = ['·', '░', '▒'];

/** A cell shows the best rank in it, or a dot for unlisted documents; an empty one is shaded by the U-matrix. */
export function mapGrid(map: ReportMap, listed: readonly ReportDocument[]): string[] {
  const { cells } = map;
  const marks = new Map<number | null, string>(cells.map((cell) => [cell, '•']));
  const ranks = new Map<number | null, number[]>();
  listed.forEach(({ id }, i) => {
    ranks.set(cells[id], [...(ranks.get(cells[id]) ?? []), i + 1]);
  });
  for (const [cell, [first, ...more]] of ranks) marks.set(cell, more.length > 0 ? `${first}+` : `${first}`);
  return [
    `${colors.bold('Map')}  Documents with like wording lie close together.`,
    ...gridRows(map, marks),
    colors.dim('  numbers: rows above (+ with others)   •: other documents   ░▒: borders'),
  ];
}

/** Three characters a cell: its mark, or else its shade. */
export function gridRows(
  { width, height, uMatrix }: Pick<ReportMap, 'width' | 'height' | 'uMatrix'>,
  marks: ReadonlyMap<number | null, string>,
): string[] {
  const farthest = Math.max(...uMatrix) || 1;
  const draw = (cell: number): string => {
    const shade = SHADES[Math.round((uMatrix[cell] / farthest) ** 2 * (SHADES.length - 1))];
    return marks.get(cell)?.padEnd(3) ?? colors.dim(shade.padEnd(3));
  };
  const rows = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => draw(y * width + x)),
  );
  return rows.map((row) => `  ${row.join('')}`.trimEnd());
}
