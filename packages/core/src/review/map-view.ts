import { english, type Translator } from '../messages/translator.ts';
import type { ReportDocument, ReportMap } from '../report/schema.ts';
import type { Findings } from './findings.ts';
import { keyOf, WORD } from './names/known-names.ts';
import { TEXT } from './text.messages.ts';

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

export const cellName = ({ width }: ReportMap, cell: number, t: Translator = english): string =>
  t(TEXT.cell, { row: Math.floor(cell / width) + 1, column: (cell % width) + 1 });

/** A signature is rare, and so weighs much. With names hidden, no word of one is listed. */
export function cellTerms({ reading, mask }: Findings, { documents }: MapCell): string[] {
  const ids = documents.map(({ id }) => id);
  const hidden = [...new Set(mask && ids.flatMap((id) => mask.wordsHiddenIn(id)).map(keyOf))];
  // A term may be a stem, a compound, or a name with its "'s".
  const isHidden = (term: string): boolean =>
    (term.match(WORD) ?? [])
      .map(keyOf)
      .some((word) => word.length > 1 && hidden.some((name) => name.startsWith(word)));
  return reading.methods
    .keyWords(ids, mask ? Infinity : TERMS_A_CELL)
    .filter((term) => !isHidden(term))
    .slice(0, TERMS_A_CELL);
}

/** With fewer documents than this, a map has nothing to show. */
const LEAST_MAPPED = 2;

/** Archived work is not on the map. */
export const mapOf = ({ report: { map } }: Findings): ReportMap | undefined =>
  map && map.cells.filter((cell) => cell !== null).length >= LEAST_MAPPED ? map : undefined;

/** The cell of the document to look at first. */
export const firstCell = ({ ranked }: Findings, { cells }: ReportMap): number => cells[ranked[0]?.id] ?? 0;

/** One step on the grid, which stops at its edges. */
export function movedCell({ width, height }: ReportMap, cell: number, right: number, down: number): number {
  const within = (value: number, size: number): number => Math.max(0, Math.min(size - 1, value));
  return within(Math.floor(cell / width) + down, height) * width + within((cell % width) + right, width);
}
