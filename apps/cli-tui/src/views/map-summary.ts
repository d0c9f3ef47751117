import { type MapReport, membersOf } from '@dittograph/runner';
import {
  clip,
  colors,
  counted,
  isolated,
  number,
  page,
  percent,
  printable,
  screenWidth,
  table,
} from '../terminal/text.ts';
import { labelsOf } from './labels.ts';
import { gridRows } from './map-grid.ts';
import { skippedFiles } from './warnings.ts';

const LISTED = 10;

/** What `map` prints for people. */
export function mapSummary(report: MapReport): string {
  const { by, width, height, device, hardware, training, names, counts, purity } = report;
  const placed = counted(
    counts.reduce((sum, count) => sum + count),
    names ? 'document' : 'row',
  );
  const where = device === 'cpu' ? `the CPU (${hardware})` : `a GPU (${device}: ${hardware})`;
  const marks = new Map(
    counts.flatMap((count, cell) => (count > 0 ? [[cell, count > 99 ? '++' : `${count}`]] : [])),
  );
  return page([
    [
      colors.bold(
        `${training ? 'Mapped' : 'Placed'} ${placed}${by === 'matrix' ? '' : ` by ${by}`} on ${width}×${height} cells`,
      ),
      `Computed on ${printable(where)}.`,
      `Quantization error ${report.quantizationError.toFixed(3)}, topographic error ${report.topographicError.toFixed(3)}` +
        (purity === undefined ? '.' : `, cell purity ${percent(purity)}.`),
    ],
    3 * width + 2 > screenWidth()
      ? ['The map is wider than this screen. Save it with -o map.svg.']
      : [...gridRows(report, marks), colors.dim('  numbers: how many in a cell (++ from 100)   ░▒: borders')],
    fullestCells(report),
  ]);
}

function fullestCells(report: MapReport): string[] {
  const { width, names, terms } = report;
  const labels = names && labelsOf(names.map((name) => ({ name })));
  const room = Math.floor((screenWidth() - 22) / 2);
  const rows = [...membersOf(report).entries()]
    .filter(([, members]) => members.length > 0)
    .sort((a, b) => b[1].length - a[1].length)
    .slice(0, LISTED)
    .map(([cell, members]) => [
      `${cell % width}, ${Math.floor(cell / width)}`,
      number(members.length),
      clip(printable(terms[cell].join(', ')), room),
      clip(
        members
          .slice(0, LISTED)
          .map((row) => labels?.[row] ?? row)
          .join(', '),
        room,
      ),
    ]);
  const headings = report.by === 'matrix' ? ['Telling columns', 'Rows'] : ['Telling terms', 'Documents'];
  return rows.length === 0 ? [] : table(['Cell x, y', 'Holds ', ...headings], rows);
}

/** Whatever is missing from the map, and a GPU back end that found no GPU. */
export function mapWarnings({ cells, names, skipped, device, backend, training }: MapReport): string[] {
  const unplaced = cells.flatMap((cell, row) => (cell === null ? [names?.[row] ?? `row ${row}`] : []));
  const why = training ? 'nothing to map by' : 'nothing in common with the map';
  return [
    ...(device === backend
      ? []
      : [`The ${backend} back end found no GPU and ran on the CPU. --device cpu is faster.`]),
    ...(unplaced.length > 0 ? [`No cell for ${number(unplaced.length)}, with ${why}:`] : []),
    ...unplaced.slice(0, LISTED).map((name) => `  ${isolated(printable(name))}`),
    ...(unplaced.length > LISTED ? [`  and ${number(unplaced.length - LISTED)} more`] : []),
    ...skippedFiles(skipped),
  ];
}
