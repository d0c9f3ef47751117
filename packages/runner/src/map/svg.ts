// The map as Stefanovič, Kurasova and Štrimaitis (2019) draw it in Figure 5: cells shaded by the U-matrix
// from white (near) to dark (far), and a pie in each cell that holds documents.
import { escapeXml } from '@dittograph/core';
import type { Point } from '@dittograph/som-gpu';
import { colourOf, drawingOf, pointAt } from './drawing.ts';
import { labelCounts, type MapReport, membersOf } from './report.ts';

interface Slice {
  size: number;
  colour: string;
  title: string;
}

const CELL = 64;
const LEGEND_WIDTH = 200;
const LINE = 22;
/** Past these, a slice for each document and its name in the cell are clutter. */
const MOST_SLICES = 12;
const MOST_NAMED = 100;

const short = (value: number): number => Number(value.toFixed(1));
const titled = (text: string): string => `<title>${escapeXml(text)}</title>`;
const moved = ([x, y]: Point, [right, down]: Point, scale = 1): string =>
  `${short(x + scale * right)},${short(y + scale * down)}`;
const around = (at: Point, radius: number, turn: number): string => moved(at, pointAt(radius, turn));

function clipped(text: string, most: number): string {
  const letters = [...text];
  return escapeXml(letters.length > most ? `${letters.slice(0, most - 1).join('')}…` : text);
}

export function* mapSvg(report: MapReport): Generator<string> {
  const { width, height, cells, names, labels, counts, uMatrix, terms } = report;
  const drawing = drawingOf(report);
  const centres = drawing.centres.map((at) => at.map((value) => (value + 0.75) * CELL) as Point);
  const [right, bottom] = [0, 1].map((axis) =>
    Math.ceil(Math.max(...centres.map((at) => at[axis])) + 0.75 * CELL),
  );
  const colours = new Map(drawing.colours);
  const [fullWidth, fullHeight] = [right + (labels ? LEGEND_WIDTH : 0), bottom + LINE];

  yield `<svg xmlns="http://www.w3.org/2000/svg" width="${fullWidth}" height="${fullHeight}" viewBox="0 0 ${fullWidth} ${fullHeight}" font-family="sans-serif" font-size="13">\n`;
  yield `${titled(`A ${width}×${height} map of ${cells.length} ${names ? 'documents' : 'rows'}`)}\n`;
  yield '<rect width="100%" height="100%" fill="#fff"/>\n';

  const [nearest, farthest] = [Math.min(...uMatrix), Math.max(...uMatrix)];
  for (const [cell, at] of centres.entries()) {
    const grey = Math.round(255 - (195 * (uMatrix[cell] - nearest)) / (farthest - nearest || 1));
    const about = titled([`Cell ${cell}: ${counts[cell]}`, ...terms[cell]].join(' · '));
    yield `<polygon points="${drawing.corners.map((corner) => moved(at, corner, CELL)).join(' ')}" fill="rgb(${grey},${grey},${grey})" stroke="#bbb">${about}</polygon>\n`;
  }

  const fullest = Math.max(...counts);
  for (const [cell, rows] of membersOf(report).entries()) {
    if (rows.length === 0) continue;
    const [x, y] = centres[cell];
    yield pie(
      [x, y - 6],
      Math.max(6, 21 * Math.sqrt(rows.length / fullest)),
      slicesOf(rows, report, colours),
    );
    const caption =
      names && names.length <= MOST_NAMED ? namesIn(rows, names) : clipped(terms[cell][0] ?? '', 11);
    // Drawn twice, first as a white outline, so that it reads on any shade.
    for (const paint of [' stroke="#fff" stroke-width="3" stroke-linejoin="round" aria-hidden="true"', '']) {
      yield `<text x="${short(x)}" y="${short(y + 25)}" font-size="9" text-anchor="middle"${paint}>${caption}</text>\n`;
    }
  }

  yield* legend(colours, right, bottom);
  yield `<text x="${CELL / 4}" y="${bottom + 8}" fill="#555">Dark: far from its neighbours.</text>\n</svg>\n`;
}

function namesIn(rows: number[], names: string[]): string {
  const more = rows.length > 1 ? ` +${rows.length - 1}` : '';
  return clipped(names[rows[0]].replace(/^.*[\\/]|\.\w+$/gs, ''), 13 - more.length) + more;
}

/** A slice for each label; without labels, for each document. */
function slicesOf(rows: number[], { names, labels }: MapReport, colours: Map<string, string>): Slice[] {
  if (labels) {
    return labelCounts(rows, labels).map(([label, size]) => ({
      size,
      colour: colours.get(label) as string,
      title: `${label}: ${size}`,
    }));
  }
  if (rows.length > MOST_SLICES)
    return [{ size: 1, colour: colourOf(0), title: `${rows.length} in this cell` }];
  return rows.map((row, i) => ({ size: 1, colour: colourOf(i), title: names?.[row] ?? `Row ${row}` }));
}

function pie(at: Point, radius: number, slices: Slice[]): string {
  const total = slices.reduce((sum, { size }) => sum + size, 0);
  const arcTo = (turn: number) => `A${short(radius)},${short(radius)} 0 0 1 ${around(at, radius, turn)}`;
  let done = 0;
  const paths = slices.map(({ size, colour, title }) => {
    const [from, to] = [done / total, (done + size) / total];
    done += size;
    // In two arcs, since one cannot draw a whole circle.
    const path = `M${size < total ? `${around(at, 0, 0)}L` : ''}${around(at, radius, from)}${arcTo((from + to) / 2)}${arcTo(to)}Z`;
    return `<path d="${path}" fill="${colour}">${titled(title)}</path>`;
  });
  return `<g stroke="#fff" stroke-width="0.6">${paths.join('')}</g>\n`;
}

function* legend(colours: Map<string, string>, left: number, bottom: number): Generator<string> {
  const room = Math.floor(bottom / LINE) - 1;
  for (const [i, [label, colour]] of [...colours].entries()) {
    const y = LINE * (i + 1);
    if (i === room - 1 && colours.size > room) {
      yield `<text x="${left}" y="${y + 5}">and ${colours.size - i} more</text>\n`;
      return;
    }
    yield `<circle cx="${left + 7}" cy="${y}" r="7" fill="${colour}"/><text x="${left + 20}" y="${y + 5}">${clipped(label, 24)}</text>\n`;
  }
}
