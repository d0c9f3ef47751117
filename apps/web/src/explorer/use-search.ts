import { finderOf } from '@dittograph/core';
import { useEffect, useState } from 'react';
import type { MapData } from './map-data.ts';

export interface Found {
  /** The cells whose terms match. */
  cells: number[];
  rows: number[];
  /** The cells of either kind. */
  lit: ReadonlySet<number | null>;
}

/** A million rows take seconds. In steps of this many, the page still answers the keys. */
const ROWS_A_STEP = 10_000;

/** Undefined with no search, and until the search is done. */
export function useSearch(map: MapData, search: string): Found | undefined {
  const [result, setResult] = useState<Found & { search: string }>();
  useEffect(() => {
    if (search === '') return;
    const { cells = [], names, labels, openings, terms } = map;
    const holds = finderOf(search);
    const byTerm = [...terms.keys()].filter((cell) => holds(() => terms[cell]));
    const found = { search, cells: byTerm, rows: [] as number[], lit: new Set<number | null>(byTerm) };
    let timer = setTimeout(step, 0, 0);
    function step(first: number): void {
      const end = Math.min(cells.length, first + ROWS_A_STEP);
      for (let row = first; row < end; row++) {
        if (!holds(() => [names?.[row] ?? String(row), labels?.[row], openings?.[row]])) continue;
        found.rows.push(row);
        found.lit.add(cells[row]);
      }
      if (end < cells.length) timer = setTimeout(step, 0, end);
      else setResult(found);
    }
    return () => clearTimeout(timer);
  }, [map, search]);
  return result?.search === search ? result : undefined;
}
