import { median } from '../../sequences.ts';
import type { Line } from './lines.ts';

/** Headers and footers lie within this share of the page's height from an edge. */
const MARGIN = 0.15;
/** Body text never lies this near an edge, but a browser prints its date and address there. */
const RIM = 0.04;
const MOST_LINES = 3;
/** Headers may alternate between left and right pages, and skip one where a chapter opens. */
const NEARBY_PAGES = [-4, -2, -1, 1, 2, 4];
const PAGE_NUMBER =
  /^[\s\-–—[(|]*(?:(?:page|p\.|trang|صفحة|الصفحة)\s*)?(?:#|[ivx]{1,6})(?:\s*(?:of|\/|من|trên)\s*#)?[\s\-–—\])|.]*$|^#\s*\|\s*p ?a ?g ?e$/i;

const shapeOf = ({ text }: Line): string => text.replace(/\p{Nd}+/gu, '#').replace(/\s+/g, ' ');

/** Takes running headers, footers and page numbers out of each page's lines. */
export function withoutRunningLines(pages: Line[][]): Line[][] {
  const edges = pages.map(edgesOf);
  return pages.map((lines, page) => {
    const bodySize = median(lines.map(({ size }) => size));
    const recurs = (line: Line): boolean =>
      NEARBY_PAGES.some((distance) =>
        edges[page + distance]?.flat().some((other) => isRepeat(line, other, distance)),
      );
    const isOnRim = ({ baseline, pageHeight, size, text }: Line): boolean =>
      Math.min(baseline, pageHeight - baseline) < RIM * pageHeight &&
      (size < 0.9 * bodySize || text.includes('\t'));
    const running = new Set<Line>();
    for (const edge of edges[page]) {
      // From the edge inwards, until the body begins.
      for (const line of edge) {
        if (PAGE_NUMBER.test(shapeOf(line)) || isOnRim(line) || recurs(line)) running.add(line);
        else break;
      }
    }
    return lines.filter((line) => !running.has(line));
  });
}

/** The lines nearest to the top and to the bottom, each from the edge inwards. */
function edgesOf(lines: Line[]): Line[][] {
  const sorted = lines.filter(({ text }) => text).sort((a, b) => a.baseline - b.baseline);
  return [
    sorted.slice(0, MOST_LINES).filter(({ baseline, pageHeight }) => baseline < MARGIN * pageHeight),
    sorted
      .slice(-MOST_LINES)
      .filter(({ baseline, pageHeight }) => baseline > (1 - 1.25 * MARGIN) * pageHeight)
      .reverse(),
  ];
}

/** The same words at the same height, or a section's title set apart from a number that counts the pages. */
function isRepeat(line: Line, other: Line, distance: number): boolean {
  if (Math.abs(line.baseline - other.baseline) > line.size / 2) return false;
  return shapeOf(line) === shapeOf(other) || numberApart(other) - numberApart(line) === distance;
}

const numberApart = ({ text }: Line): number => Number(/^\d+(?= ?\t)|(?<=\t ?)\d+$/.exec(text)?.[0]);
