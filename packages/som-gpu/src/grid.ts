export const GRIDS = ['rectangular', 'hexagonal'] as const;
export type Grid = (typeof GRIDS)[number];

/** Cells are numbered row by row from the top left. A hexagonal grid shifts its odd rows to the right. */
export interface Layout {
  width: number;
  height: number;
  grid: Grid;
}

/** A cell's centre, in units of the distance between two cells that share a side. */
export function centre({ width, grid }: Layout, cell: number): [x: number, y: number] {
  const [x, y] = [cell % width, Math.floor(cell / width)];
  return grid === 'hexagonal' ? [x + (y % 2) / 2, (y * Math.sqrt(3)) / 2] : [x, y];
}

/** The squared distance on the grid between every two cells. */
export function squaredDistances(layout: Layout): Float32Array {
  const cells = layout.width * layout.height;
  const xy = new Float64Array(Array.from({ length: cells }, (_, cell) => centre(layout, cell)).flat());
  const table = new Float32Array(cells * cells);
  for (let a = 0; a < cells; a++) {
    for (let b = 0; b < cells; b++) {
      table[a * cells + b] = (xy[2 * a] - xy[2 * b]) ** 2 + (xy[2 * a + 1] - xy[2 * b + 1]) ** 2;
    }
  }
  return table;
}

// On both grids, squared distances go 1 (a shared side), then 2 (a shared corner) or 3 (apart).
export const shareSide = (squaredDistance: number): boolean => squaredDistance < 1.5;
export const touch = (squaredDistance: number): boolean => squaredDistance < 2.5;
