// Line numbers, note marks and drop caps stand among a page's words, and are told from them by place and size.
import { median } from '../../sequences.ts';
import { DROP_CAP, DROP_CAP_SCALE } from '../../text/drop-caps.ts';
import { raised } from '../../text/raised.ts';
import type { Glyph } from './glyphs.ts';
import type { Row } from './rows.ts';

/** In ems: wider than the space after a number in a sentence. */
const NUMBER_GAP = 0.6;
const FEWEST_NUMBERED_ROWS = 4;
/** A running header or a page number may reach into the margin. */
const STRAY_SHARE = 0.15;

const sizeOf = ({ pen }: Glyph): number => pen.look.size;
const isDigit = ({ text }: Glyph): boolean => /^[0-9٠-٩۰-۹]+$/.test(text);

/** Leaves out numbers that stand in the left or right margin, outside all the text, line after line. */
export function withoutLineNumbers(rows: Row[]): Row[] {
  const numbers = new Set([...numbersInMargin(rows, 1), ...numbersInMargin(rows, -1)]);
  if (numbers.size === 0) return rows;
  return rows
    .map((row) => row.filter((glyph) => !numbers.has(glyph)))
    .filter((row) => row.some(({ text }) => text !== ' '));
}

/** `inwards` is 1 for the left margin, and -1 for the right. */
function numbersInMargin(rows: Row[], inwards: 1 | -1): Glyph[] {
  const outer = (glyph: Glyph): number => (inwards > 0 ? glyph.left : -glyph.right);
  const inner = (glyph: Glyph): number => (inwards > 0 ? glyph.right : -glyph.left);
  const edges = rows.map((row) => {
    const glyphs = (inwards > 0 ? row.slice(0, 12) : row.slice(-12).reverse()).filter(
      ({ text }) => text !== ' ',
    );
    const end = glyphs.findIndex(
      (glyph, at) =>
        !isDigit(glyph) || (at > 0 && outer(glyph) - inner(glyphs[at - 1]) > NUMBER_GAP * sizeOf(glyphs[0])),
    );
    const [digits, next] = end < 0 ? [glyphs] : [glyphs.slice(0, end), glyphs[end]];
    const isApart =
      digits.length > 0 &&
      (!next || outer(next) - inner(digits[digits.length - 1]) > NUMBER_GAP * sizeOf(digits[0]));
    return isApart ? { digits, text: next } : { digits: [], text: glyphs[0] };
  });
  const starts = edges.flatMap(({ text }) => (text ? outer(text) : [])).sort((a, b) => a - b);
  if (starts.length < FEWEST_NUMBERED_ROWS) return [];
  const margin = starts[Math.floor(STRAY_SHARE * starts.length)];
  const outside = edges.filter(
    ({ digits }) => digits.length > 0 && digits.every((digit) => inner(digit) < margin),
  );
  const values = outside.map(({ digits }) =>
    Number(
      raised((inwards > 0 ? digits : digits.toReversed()).map(({ text }) => text).join('')).normalize('NFKC'),
    ),
  );
  // One number alone, on the first or last line, is the page's.
  if (outside.length === 1 && isOnOutermostLine(outside[0].digits[0], rows)) return [];
  // Every line is numbered, or every fifth or so. A table of contents counts unevenly.
  const step =
    median(values.slice(1).map((value, at) => value - values[at])) ?? (values[0] % 5 === 0 ? 5 : 0);
  const even = values.filter((value, at) => at === 0 || value - values[at - 1] === step).length;
  const isCounting =
    [1, 2, 3, 5, 10].includes(step) &&
    even >= 0.8 * values.length &&
    values.length * step >= FEWEST_NUMBERED_ROWS;
  return isCounting ? outside.flatMap(({ digits }) => digits) : [];
}

const isOnOutermostLine = (glyph: Glyph, rows: Row[]): boolean =>
  [1, -1].some((down) =>
    rows.every(([{ baseline }]) => down * (baseline - glyph.baseline) < sizeOf(glyph) / 2),
  );

/** Gives small, raised digits their raised forms. */
export function raiseNoteMarks(row: Row): void {
  if (!row.some(isDigit)) return;
  const letters = row.filter(({ text }) => /\p{L}/u.test(text));
  if (letters.length === 0) return;
  const [baseline, size] = [median(letters.map((letter) => letter.baseline)), median(letters.map(sizeOf))];
  for (const glyph of row) {
    if (isDigit(glyph) && baseline - glyph.baseline > size / 5 && sizeOf(glyph) < 0.9 * size)
      glyph.text = raised(glyph.text);
  }
}

/** Moves each drop cap up to the first of the lines that stand beside it. */
export function withDropCapsRaised(glyphs: Glyph[]): Glyph[] {
  const tallest = DROP_CAP_SCALE * median(glyphs.map(sizeOf));
  const large = glyphs.filter((glyph) => sizeOf(glyph) >= tallest && glyph.text.trim());
  const caps = large.filter(
    (cap) =>
      DROP_CAP.test(cap.text) &&
      !large.some(
        (other) => other !== cap && /\p{L}/u.test(other.text) && Math.abs(other.baseline - cap.baseline) < 1,
      ),
  );
  for (const cap of caps) {
    const beside = glyphs.filter(
      (glyph) =>
        sizeOf(glyph) < tallest &&
        glyph.text.trim() &&
        glyph.left > cap.left &&
        glyph.left - cap.right < 1.5 * sizeOf(glyph) &&
        glyph.baseline < cap.baseline + sizeOf(glyph) / 2 &&
        glyph.baseline > cap.baseline - 0.75 * sizeOf(cap),
    );
    const [first] = beside.sort((a, b) => a.baseline - b.baseline || a.left - b.left);
    if (!first || cap.baseline - first.baseline < sizeOf(first) / 2) continue;
    // A space that was typed after it, as in "A long", is drawn just before the first letter.
    const before = glyphs[glyphs.indexOf(first) - 1];
    const next = before?.text === ' ' && before.baseline === first.baseline ? before : first;
    Object.assign(cap, {
      pen: first.pen,
      baseline: first.baseline,
      left: next.left - sizeOf(first) / 2,
      right: next.left,
    });
    first.followsGap = false;
  }
  return glyphs;
}
