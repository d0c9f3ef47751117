import { type MapDescription, type MapReport, membersOf } from '@dittograph/runner';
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
/** A corpus can have thousands of lines that are too short. The JSON and the page list them all. */
const MOST_SKIPPED = 100;

/** What `map` prints for people. */
export function mapSummary(report: MapReport): string {
  const { device, hardware, training, counts, names } = report;
  const placed = counts.reduce((sum, count) => sum + count);
  const where = device === 'cpu' ? `the CPU (${hardware})` : `a GPU (${device}: ${hardware})`;
  return page([
    [
      colors.bold(
        `${training ? 'Mapped' : 'Placed'} ${subjectOf(report, placed, names ? 'document' : 'row')}`,
      ),
      `Computed on ${printable(where)}.`,
      ...errorsOf(report),
    ],
    gridOf(report),
    fullestCells(report),
  ]);
}

/** What `map FILE.som` prints. */
export function mapDescription(saved: MapDescription): string {
  const { by, grid, rows, columns, training, model, width, counts, terms } = saved;
  const shown = fullestOf(counts ?? terms.map((own) => Number(own.length > 0))).map((cell) => [
    placeOf(cell, width),
    ...(counts ? [number(counts[cell])] : []),
    clip(printable(terms[cell].join(', ')), screenWidth() - 22),
  ]);
  return page([
    [
      colors.bold(`A saved map of ${subjectOf(saved, rows, by === 'matrix' ? 'row' : 'document')}`),
      `A ${grid} grid over ${counted(columns, 'column')}${model ? `, from the model ${printable(model)}` : ''}.`,
      training
        ? printable(
            `Trained by the ${training.rule} rule: epochs ${training.epochs}, start ${training.start}, seed ${training.seed}.`,
          )
        : 'Version 0.1.0 saved it, and kept neither its training settings nor what each cell held.',
      ...errorsOf(saved),
    ],
    gridOf(saved),
    table(['Cell x, y', ...(counts ? ['Holds '] : []), termsHeadingOf(by)], shown),
  ]);
}

type Either = MapReport | MapDescription;

const subjectOf = ({ by, width, height }: Either, count: number | undefined, noun: string): string =>
  `${count === undefined ? `${noun}s` : counted(count, noun)}${by === 'matrix' ? '' : ` by ${printable(by)}`} on ${width}×${height} cells`;

const placeOf = (cell: number, width: number): string => `${cell % width}, ${Math.floor(cell / width)}`;

const termsHeadingOf = (by: Either['by']): string => (by === 'matrix' ? 'Telling columns' : 'Telling terms');

const fullestOf = (counts: number[]): number[] =>
  [...counts.keys()]
    .filter((cell) => counts[cell] > 0)
    .sort((a, b) => counts[b] - counts[a])
    .slice(0, LISTED);

function errorsOf({ quantizationError, topographicError, purity }: Either): string[] {
  if (quantizationError === undefined || topographicError === undefined) return [];
  const errors = `Quantization error ${quantizationError.toFixed(3)}, topographic error ${topographicError.toFixed(3)}`;
  return [errors + (purity === undefined ? '.' : `, cell purity ${percent(purity)}.`)];
}

function gridOf(report: Either): string[] {
  if (3 * report.width + 2 > screenWidth())
    return ['The map is wider than this screen. Save it with -o map.html.'];
  const marks = new Map(
    report.counts?.flatMap((count, cell) => (count > 0 ? [[cell, count > 99 ? '++' : `${count}`]] : [])),
  );
  const key = `${report.counts ? '  numbers: how many in a cell (++ from 100) ' : ''}  ░▒: borders`;
  return [...gridRows(report, marks), colors.dim(key)];
}

function fullestCells(report: MapReport): string[] {
  const { by, width, names, counts, terms } = report;
  const members = membersOf(report);
  const cells = fullestOf(counts);
  const listed = cells.flatMap((cell) => members[cell].slice(0, LISTED));
  const labels = names && labelsOf(listed.map((row) => ({ name: names[row] })));
  const room = Math.floor((screenWidth() - 22) / 2);
  const rows = cells.map((cell) => [
    placeOf(cell, width),
    number(counts[cell]),
    clip(printable(terms[cell].join(', ')), room),
    clip(
      members[cell]
        .slice(0, LISTED)
        .map((row) => labels?.[listed.indexOf(row)] ?? row)
        .join(', '),
      room,
    ),
  ]);
  const headings = ['Cell x, y', 'Holds ', termsHeadingOf(by), names ? 'Documents' : 'Rows'];
  return rows.length === 0 ? [] : table(headings, rows);
}

/** Whatever is missing from the map or fits nowhere on it, and a GPU back end that found no GPU. */
export function mapWarnings(report: MapReport): string[] {
  const { cells, names, misfits = [], skipped, device, backend, training } = report;
  function listOf(heading: string, rows: number[]): string[] {
    const lines = rows
      .slice(0, LISTED)
      .map((row) => `  ${isolated(printable(names?.[row] ?? `row ${row}`))}`);
    return rows.length === 0 ? [] : [heading, ...lines, ...restOf(rows.length - LISTED)];
  }
  const unplaced = cells.flatMap((cell, row) => (cell === null ? row : []));
  const why = training ? 'nothing to map by' : 'nothing in common with the map';
  return [
    ...(device === backend
      ? []
      : [`The ${backend} back end found no GPU and ran on the CPU. --device cpu is faster.`]),
    ...listOf(`No cell for ${number(unplaced.length)}, with ${why}:`, unplaced),
    ...listOf(
      `No cell fits ${number(misfits.length)}. Each is given its nearest, which says little:`,
      misfits,
    ),
    ...skippedFiles(skipped, 'Not mapped').slice(0, MOST_SKIPPED + 1),
    ...restOf(skipped.length - MOST_SKIPPED),
  ];
}

const restOf = (count: number): string[] =>
  count > 0 ? [`  and ${number(count)} more; -o map.json has them all`] : [];

export const stageTimes = (seconds: Record<string, number>): string =>
  `Seconds: ${Object.entries(seconds)
    .map(([stage, taken]) => `${stage} ${taken.toFixed(2)}`)
    .join(', ')}`;
