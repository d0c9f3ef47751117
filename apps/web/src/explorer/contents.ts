import type { MapData } from './map-data.ts';

/** A map with its rows sorted into its cells. */
export interface Contents extends MapData {
  /** By cell: its rows. */
  members: number[][];
  /** By cell: how many of its rows have each label, commonest first. */
  mixes: [label: string, count: number][][];
  unplaced: number[];
  colourOf: ReadonlyMap<string, string>;
}

export function contentsOf(data: MapData): Contents {
  const { centres, cells = [], labels } = data;
  const members = centres.map((): number[] => []);
  const unplaced: number[] = [];
  for (const [row, cell] of cells.entries()) (cell === null ? unplaced : members[cell]).push(row);
  const mixes = members.map((rows) => {
    const counts = new Map<string, number>();
    if (labels) for (const row of rows) counts.set(labels[row], (counts.get(labels[row]) ?? 0) + 1);
    return [...counts].sort((a, b) => b[1] - a[1]);
  });
  return { ...data, members, mixes, unplaced, colourOf: new Map(data.colours) };
}

export const placeOf = ({ width }: MapData, cell: number) => ({
  x: cell % width,
  y: Math.floor(cell / width),
});
