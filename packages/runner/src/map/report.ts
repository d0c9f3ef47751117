import { type CsvCell, type Skipped, sealedCsv } from '@dittograph/core';
import type { Layout, MapModel, Placement, Provenance, Settings } from '@dittograph/som-gpu';
import type { Features } from './features.ts';
import type { Rows } from './rows.ts';

export interface MapReport extends Layout, Provenance, Placement {
  formatVersion: 1;
  by: Features['by'] | 'matrix';
  /** Absent where the rows were placed on a saved map. */
  training?: Omit<Settings, keyof Layout>;
  /** By row. A matrix has none. */
  names?: string[];
  /** By row: the caller's own id for the document. Absent unless some document has one. */
  externalIds?: (string | null)[];
  /** By row: a matrix's label, or a document's folder. Absent unless they divide the rows into classes. */
  labels?: string[];
  /** The share of rows that have their cell's commonest label. */
  purity?: number;
  /** By cell: its mean distance to the cells beside it. */
  uMatrix: number[];
  /** By cell: what most sets its training rows apart. For a matrix, column numbers. */
  terms: string[][];
  /** The placed rows that fit nowhere, though they have a nearest cell. Absent where the map was trained. */
  misfits?: number[];
  skipped: Skipped[];
}

/** What a saved map says of itself. One saved by version 0.1.0 has no `training`, `counts` or errors. */
export interface MapDescription
  extends Pick<
      MapReport,
      'formatVersion' | 'by' | keyof Layout | 'training' | 'purity' | 'uMatrix' | 'terms'
    >,
    Partial<Pick<Placement, 'counts' | 'quantizationError' | 'topographicError'>>,
    Partial<Pick<Features, 'ngramSize' | 'filters' | 'model'>> {
  /** How many it was trained on. */
  rows?: number;
  columns: number;
}

/** Rows are of unit length. At this distance, a cell that held nothing at all would be as near. */
const MISFIT_DISTANCE = 1;

export function reportOf(
  { names, externalIds, labels, skipped }: Rows,
  { width, height, grid, uMatrix }: MapModel,
  placement: Placement & Provenance,
  { by, training, terms }: Pick<MapReport, 'by' | 'training' | 'terms'>,
): MapReport {
  const { device, backend, hardware, cells, distances, counts, quantizationError, topographicError } =
    placement;
  const classes = new Set(labels).size;
  const labelled = classes >= 2 && classes <= labels.length / 2;
  return {
    formatVersion: 1,
    by,
    device,
    backend,
    hardware,
    width,
    height,
    grid,
    training,
    quantizationError,
    topographicError,
    cells,
    distances,
    names,
    counts,
    uMatrix,
    terms,
    skipped,
    ...(!training && {
      misfits: distances.flatMap((distance, row) => ((distance ?? 0) >= MISFIT_DISTANCE ? row : [])),
    }),
    ...(externalIds && { externalIds }),
    ...(labelled && { labels, purity: purityOf(placement, labels) }),
  };
}

/** The rows in each cell. */
export function membersOf({ cells, counts }: Pick<Placement, 'cells' | 'counts'>): number[][] {
  const members = counts.map((): number[] => []);
  for (const [row, cell] of cells.entries()) if (cell !== null) members[cell].push(row);
  return members;
}

/** How many of these rows have each label, commonest first. */
export function labelCounts(rows: number[], labels: string[]): [label: string, count: number][] {
  const counts = new Map<string, number>();
  for (const row of rows) counts.set(labels[row], (counts.get(labels[row]) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]);
}

function purityOf(placement: Pick<Placement, 'cells' | 'counts'>, labels: string[]): number {
  const agreeing = membersOf(placement).reduce(
    (sum, rows) => sum + (labelCounts(rows, labels)[0]?.[1] ?? 0),
    0,
  );
  return agreeing / (placement.counts.reduce((sum, count) => sum + count) || 1);
}

/** A line for each row, in input order. */
export const mapCsv = (report: MapReport): Generator<string> => sealedCsv(mapRows(report));

function* mapRows({ width, cells, distances, names, labels, terms }: MapReport): Generator<CsvCell[]> {
  yield [names ? 'document' : 'row', 'label', 'cell', 'x', 'y', 'terms', 'distance'];
  for (const [row, cell] of cells.entries()) {
    const place =
      cell === null
        ? [null, null, null, null]
        : [cell, cell % width, Math.floor(cell / width), terms[cell].join(', ')];
    // A map that a server stored with version 0.1.0 has no distances.
    yield [names?.[row] ?? row, labels?.[row], ...place, distances?.[row]];
  }
}
