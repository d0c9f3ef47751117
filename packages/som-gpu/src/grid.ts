export const GRIDS = ['rectangular', 'hexagonal'] as const;
export type Grid = (typeof GRIDS)[number];

/** Cells are numbered row by row from the top left. A hexagonal grid shifts its odd rows to the right. */
export interface Layout {
  width: number;
  height: number;
  grid: Grid;
}

export type Point = [x: number, y: number];

/** A cell's centre, in units of the distance between two cells that share a side. */
export function centre({ width, grid }: Layout, cell: number): Point {
  const [x, y] = [cell % width, Math.floor(cell / width)];
  return grid === 'hexagonal' ? [x + (y % 2) / 2, (y * Math.sqrt(3)) / 2] : [x, y];
}

export const centresOf = (layout: Layout): Point[] =>
  Array.from({ length: layout.width * layout.height }, (_, cell) => centre(layout, cell));

/** A line for each point, with its squared distance from each cell. Between cells, these are whole numbers. */
export function squaredDistances(layout: Layout, points = centresOf(layout)): Float32Array {
  const cells = layout.width * layout.height;
  const xy = new Float64Array(centresOf(layout).flat());
  const table = new Float32Array(points.length * cells);
  for (const [line, [x, y]] of points.entries()) {
    for (let cell = 0; cell < cells; cell++)
      table[line * cells + cell] = (x - xy[2 * cell]) ** 2 + (y - xy[2 * cell + 1]) ** 2;
  }
  return table;
}

// On both grids, squared distances go 1 (a shared side), then 2 (a shared corner) or 3 (apart).
export const shareSide = (squaredDistance: number): boolean => squaredDistance < 1.5;
export const touch = (squaredDistance: number): boolean => squaredDistance < 2.5;
