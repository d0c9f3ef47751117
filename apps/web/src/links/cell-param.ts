// Each check lays the map out anew, so a cell's number may stand for other students in the next report.
import type { MapCell, References } from '@dittograph/core/review';
import { below } from '../state/use-route.ts';

/** A link names a cell by its first document, and only an empty one by its number. */
export function cellParam(references: References, cells: MapCell[], cell: number): string {
  const [first] = cells[cell].documents;
  return first ? references.of(first.id) : String(cell);
}

/** The cell where that document lies now, or the cell of that number if it is still empty. */
export function cellAt(references: References, cells: MapCell[], param?: string): number | undefined {
  const [id, number] = [references.find(param), below(cells.length, param)];
  const cell = cells.findIndex(({ documents }, i) =>
    documents.length === 0 ? i === number : documents.some((document) => document.id === id),
  );
  return cell < 0 ? undefined : cell;
}
