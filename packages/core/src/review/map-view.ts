import type { ReportDocument, ReportMap } from '../report/schema.ts';
import type { Findings } from './findings.ts';

export interface MapCell {
  /** Highest score first. */
  documents: ReportDocument[];
  /** Its distance to its neighbours, from 0 for the map's least to 1 for its greatest. */
  border: number;
}

const TERMS_A_CELL = 8;

/** Row by row from the top left. */
export function mapCells({ report }: Findings, { cells, uMatrix }: ReportMap): MapCell[] {
  const least = Math.min(...uMatrix);
  const range = Math.max(...uMatrix) - least || 1;
  const view = uMatrix.map((distance): MapCell => ({ documents: [], border: (distance - least) / range }));
  for (const document of report.documents.toSorted((x, y) => y.score - x.score))
    view[cells[document.id] ?? -1]?.documents.push(document);
  return view;
}

export const cellName = ({ width }: ReportMap, cell: number): string =>
  `Row ${Math.floor(cell / width) + 1}, column ${(cell % width) + 1}`;

export const cellTerms = ({ reading }: Findings, { documents }: MapCell): string[] =>
  reading.methods.keyWords(
    documents.map(({ id }) => id),
    TERMS_A_CELL,
  );

/** The cell of the document to look at first. */
export const firstCell = ({ ranked }: Findings, { cells }: ReportMap): number => cells[ranked[0]?.id] ?? 0;

/** One step on the grid, which stops at its edges. */
export function movedCell({ width, height }: ReportMap, cell: number, right: number, down: number): number {
  const within = (value: number, size: number): number => Math.max(0, Math.min(size - 1, value));
  return within(Math.floor(cell / width) + down, height) * width + within((cell % width) + right, width);
}
