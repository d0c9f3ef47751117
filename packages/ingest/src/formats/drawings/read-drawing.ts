import { gunzipSync } from 'node:zlib';
import { LIMITS } from '../../limits.ts';
import { holdsProse, proseAmong } from '../../text/figure-prose.ts';
import { SMALLEST_LEGIBLE_SIZE } from '../../text/look.ts';
import { type EmbeddedPicture, type Paragraph, UNREAD } from '../../text/paragraph.ts';
import type { Drawing, DrawnLine } from './canvas.ts';
import { readEmf } from './emf.ts';
import { readSvm } from './svm.ts';
import { readWmf } from './wmf.ts';

/** In points: the length of an A4 page. */
const LONGEST_SIDE = 842;
/** With less of it left, much of a drawing's text may have been cropped away. */
const LEAST_UNCROPPED = 0.7;
/** A drawing may build a gradient from thousands. */
const MOST_BITMAPS = 8;

/** The prose that a drawing holds as text, and the bitmaps in it. Nothing for a file that is no drawing. */
export async function readDrawing(
  bytes: Uint8Array,
  { crop, sides = [LONGEST_SIDE] }: EmbeddedPicture,
): Promise<{ paragraphs: Paragraph[]; bitmaps: Uint8Array[] }> {
  // Word processors show the text of a file with a damaged drawing.
  const drawing = await drawingIn(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)).catch(
    () => undefined,
  );
  if (!drawing) return { paragraphs: [UNREAD], bitmaps: [] };
  const isCropped = !!crop && (1 - crop.left - crop.right) * (1 - crop.top - crop.bottom) < LEAST_UNCROPPED;
  // A letter is about half as wide as it is high.
  const longestLine = (2 * Math.min(LONGEST_SIDE, Math.max(...sides))) / SMALLEST_LEGIBLE_SIZE;
  const isSure = ({ text, isDoubtful }: DrawnLine): boolean =>
    !isDoubtful && !isCropped && text.length <= longestLine;
  const prose = proseAmong(drawing.lines.filter(isSure), ({ text }) => text).map(({ text }) => text);
  const doubtful = drawing.lines.filter((line) => !isSure(line)).map(({ text }) => text);
  const text = prose.join(' ').replace(/\p{Cc}/gu, ' ');
  return {
    paragraphs: [
      ...(text ? [{ inlines: [{ text, look: {} }] }] : []),
      ...(holdsProse(doubtful) ? [UNREAD] : []),
    ],
    bitmaps: drawing.bitmaps.toSorted((a, b) => b.length - a.length).slice(0, MOST_BITMAPS),
  };
}

async function drawingIn(saved: Buffer): Promise<Drawing> {
  // Word packs the drawings of a web page, as EMZ and WMZ.
  const isPacked = saved[0] === 0x1f && saved[1] === 0x8b;
  const bytes = isPacked ? gunzipSync(saved, { maxOutputLength: LIMITS.textBytes }) : saved;
  const start = bytes.toString('latin1', 0, 4096);
  if (start.startsWith('\x01\0\0\0') && start.startsWith(' EMF', 40)) return readEmf(bytes);
  if (['\xd7\xcd\xc6\x9a', '\x01\0\x09\0', '\x02\0\x09\0'].includes(start.slice(0, 4))) return readWmf(bytes);
  if (start.startsWith('VCLMTF')) return readSvm(bytes);
  if (/<svg[\s>]/.test(start)) return (await import('./svg.ts')).readSvg(bytes);
  return { lines: [], bitmaps: [] };
}
