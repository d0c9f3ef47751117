import { readFileSync } from 'node:fs';
import { htmlPieces } from '@dittograph/core';
import { drawingOf, type MapDescription, type MapReport } from '@dittograph/runner';
import { MAP_PAGE_URL, type MapData } from '@dittograph/web/page';
import { withinPageLimit } from './page-limit.ts';

/** The page on which a map is explored, as one file. */
export function mapPage(
  path: string,
  report: MapReport | MapDescription,
  openings?: string[],
): Iterable<string> {
  const data: MapData = { ...report, ...drawingOf(report), openings };
  const pieces = htmlPieces(readFileSync(MAP_PAGE_URL, 'utf8'), data);
  return withinPageLimit(path, pieces, 'Save the map as .csv, or map fewer documents.');
}
