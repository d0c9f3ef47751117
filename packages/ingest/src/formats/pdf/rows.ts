import { splitWhere } from '../../sequences.ts';
import type { Glyph } from './glyphs.ts';
import { RIGHT_TO_LEFT } from './spelling.ts';

/** The glyphs on one baseline, from left to right. */
export type Row = Glyph[];

/** In ems. Raised and lowered letters stay within it. */
const BASELINE_TOLERANCE = 0.6;
/** In ems. No gutter between columns is narrower. */
const NARROWEST_GUTTER = 0.9;
/** Fewer glyphs than this on one side of a gap are a label or a table's cell, not a line of a column. */
const SHORTEST_COLUMN_LINE = 18;
const FEWEST_COLUMN_LINES = 3;

const ACCENTS = new Map(
  [...'´`ˆ˜¨ˇ˘˙˚¸¯'].map((accent, index) => [
    accent,
    '\u0301\u0300\u0302\u0303\u0308\u030c\u0306\u0307\u030a\u0327\u0304'[index],
  ]),
);
const isMark = ({ text }: Glyph): boolean => text > '~' && /^\p{M}+$/u.test(text);
export const isArabic = ({ text }: Glyph): boolean => text >= '\u0590' && text < '\u0900';
const sizeOf = ({ pen }: Glyph): number => pen.look.size;

/** A page's rows in reading order, which is the order of drawing unless that runs across columns. */
export function rowsOf(glyphs: Glyph[]): Row[] {
  // An empty paragraph is a lone space, which may lie under a text box's words.
  const pieces = followBaselines(glyphs).filter((row) => row.some(({ text }) => text !== ' '));
  return untangleColumns(rejoin(pieces).map(arrange));
}

function isLevel(a: Glyph, b: Glyph): boolean {
  const smaller = Math.min(sizeOf(a), sizeOf(b));
  const larger = Math.max(sizeOf(a), sizeOf(b));
  // A drop cap or a watermark is as tall as several lines.
  return (
    a.pen.angle === b.pen.angle &&
    Math.abs(a.baseline - b.baseline) <= BASELINE_TOLERANCE * Math.min(larger, 2 * smaller)
  );
}

/** Marks, and the unnamed dots of Arabic letters, lie well above or below their line. */
const floats = (glyph: Glyph): boolean => glyph.text === '' || isMark(glyph);

/** A cluster has the baseline of its first glyph, which may be a mark. */
function hangsOn(glyph: Glyph, last: Glyph): boolean {
  const down = Math.abs(glyph.baseline - last.baseline);
  if (floats(glyph) && down < BASELINE_TOLERANCE * sizeOf(last)) return true;
  return glyph.isCluster && down < sizeOf(last) && Math.abs(glyph.left - last.left) < 3 * sizeOf(last);
}

function followBaselines(glyphs: Glyph[]): Row[] {
  const rows: Row[] = [];
  let last: Glyph | undefined;
  for (const glyph of glyphs) {
    const isNear = last && hangsOn(glyph, last);
    if (!last || !(isNear || isLevel(last, glyph))) rows.push([]);
    rows[rows.length - 1].push(glyph);
    last = isNear && last ? { ...last, left: glyph.left } : glyph;
  }
  return rows;
}

/** A row may be drawn in pieces, far apart in time: glyphs from a fallback font come after their line. */
function rejoin(rows: Row[]): Row[] {
  const pieces = rows.map((row, order) => ({
    row,
    order,
    anchor: row.find((glyph) => !floats(glyph)) ?? row[0],
    left: row.reduce((least, glyph) => Math.min(least, glyph.left), Infinity),
    right: row.reduce((most, glyph) => Math.max(most, glyph.right), -Infinity),
  }));
  pieces.sort((a, b) => a.anchor.pen.angle - b.anchor.pen.angle || a.anchor.baseline - b.anchor.baseline);
  const bands = splitWhere(pieces, ({ anchor }, band) => {
    const previous = band[band.length - 1].anchor;
    return anchor.baseline - previous.baseline > sizeOf(anchor) / 3 || !isLevel(anchor, band[0].anchor);
  });
  const joined = bands.flatMap((band) => {
    let reach = -Infinity;
    return splitWhere(
      band.sort((a, b) => a.left - b.left),
      ({ left, anchor }, group) => {
        reach = Math.max(reach, group[group.length - 1].right);
        return left > reach + (NARROWEST_GUTTER * sizeOf(anchor)) / 1.5;
      },
    );
  });
  return joined
    .map((group) => group.sort((a, b) => a.order - b.order))
    .sort(([a], [b]) => a.order - b.order)
    .map((group) => (group.length === 1 ? group[0].row : group.flatMap(({ row }) => row)));
}

/** Sorts a row, puts each accent on the letter under it, and drops the second stroke of imitation bold. */
function arrange(row: Row): Row {
  const isAccent = (glyph: Glyph): boolean => isMark(glyph) || ACCENTS.has(glyph.text);
  const placeOf = (glyph: Glyph): number => {
    if (isAccent(glyph)) return inkCentreOf(glyph);
    // The two halves of lam-alef may start at one point, and a cluster's mark may stick out to its left.
    const width = glyph.right - glyph.left;
    return glyph.left + (glyph.isCluster ? 0.3 * width : isArabic(glyph) ? 0.1 * width : 0);
  };
  const arranged: Row = [];
  let letter: Glyph | undefined;
  for (const { glyph, place } of row
    .map((glyph) => ({ glyph, place: placeOf(glyph) }))
    .sort((a, b) => a.place - b.place)) {
    const peer = letter?.concealed === glyph.concealed ? letter : undefined;
    if (peer && (isMark(glyph) || (isAccent(glyph) && place < peer.right && /\p{L}/u.test(peer.text)))) {
      peer.text = (peer.text.replace('ı', 'i') + (ACCENTS.get(glyph.text) ?? glyph.text)).normalize();
    } else if (!(peer?.text === glyph.text && glyph.left - peer.left < (peer.right - peer.left) / 4)) {
      arranged.push(glyph);
      if (glyph.text.trim()) letter = glyph;
    }
  }
  return arranged;
}

function inkCentreOf({ box, pen }: Glyph): number {
  const { a, c, e } = pen.matrix;
  return (a * (box.left + box.right) + c * (box.bottom + box.top)) / 2 + e;
}

/** Some programs draw a page from top to bottom, straight across its columns. */
function untangleColumns(rows: Row[]): Row[] {
  const ordered: Row[] = [];
  for (let start = 0; start < rows.length; ) {
    const block = guttersOf(rows[start])
      .map((gutter) => columnsAt(rows, start, gutter))
      .find(Boolean);
    for (const row of block ? block.columns.flatMap(untangleColumns) : [rows[start]]) ordered.push(row);
    start = block?.end ?? start + 1;
  }
  return ordered;
}

/** For each wide gap with a line's worth of text on both sides, its two edges. */
function guttersOf(row: Row): [number, number][] {
  const inked = row.filter(({ text }) => text !== ' ');
  const gutters: [number, number][] = [];
  for (let index = SHORTEST_COLUMN_LINE; index <= inked.length - SHORTEST_COLUMN_LINE; index++) {
    const before = inked[index - 1];
    const after = inked[index];
    if (after.left - before.right >= NARROWEST_GUTTER * sizeOf(after))
      gutters.push([before.right, after.left]);
  }
  return gutters;
}

/** Follows a gutter down for as long as the rows leave it open. */
function columnsAt(
  rows: Row[],
  start: number,
  [from, to]: [number, number],
): { columns: Row[][]; end: number } | undefined {
  const narrowest = NARROWEST_GUTTER * sizeOf(rows[start][0]);
  const columns: Row[][] = [[], []];
  let [end, pairs] = [start, 0];
  for (; end < rows.length; end++) {
    const middle = to - narrowest / 2;
    const sides = [
      rows[end].filter(({ left }) => left < middle),
      rows[end].filter(({ left }) => left >= middle),
    ];
    const [before, after] = sides.map((side) => side.filter(({ text }) => text !== ' '));
    [from, to] = [Math.max(from, before.at(-1)?.right ?? from), Math.min(to, after[0]?.left ?? to)];
    if (to - from < narrowest) break;
    if (Math.min(before.length, after.length) >= SHORTEST_COLUMN_LINE) pairs++;
    for (const [index, side] of sides.entries()) if (side.length > 0) columns[index].push(side);
  }
  if (pairs < FEWEST_COLUMN_LINES) return undefined;
  return { columns: rightToLeftShare(rows[start]) > 0.5 ? columns.reverse() : columns, end };
}

/** The share of these glyphs' letters that run from right to left. NaN if they have none. */
export function rightToLeftShare(glyphs: Glyph[]): number {
  let [letters, rightToLeft] = [0, 0];
  for (const { text } of glyphs) {
    if (text >= '\u0590' && RIGHT_TO_LEFT.test(text)) rightToLeft++;
    else if (text >= 'A') letters++;
  }
  return rightToLeft / (letters + rightToLeft);
}
