// The records are laid out in Microsoft's [MS-EMF] and [MS-EMFPLUS], under the names given here.
import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import { fromBgr } from '../../text/look.ts';
import { recordsIn, sumAt } from './binary.ts';
import { Canvas, type Drawing } from './canvas.ts';

const [SET_TEXT_COLOR, COMMENT, EXT_TEXT_OUT_A, EXT_TEXT_OUT_W, SMALL_TEXT_OUT] = [24, 70, 83, 84, 108];
const [GLYPH_INDEX, NO_RECT, SMALL_CHARS, PDY] = [0x10, 0x100, 0x200, 0x2000];
const [DRAW_STRING, DRAW_DRIVER_STRING] = [0x401c, 0x4036];
/** For each record that holds a bitmap, where it states the offsets and lengths of its header and its pixels. */
const BITMAPS = new Map([
  [76 /* BitBlt */, 84],
  [77 /* StretchBlt */, 84],
  [80 /* SetDIBitsToDevice */, 48],
  [81 /* StretchDIBits */, 48],
  [114 /* AlphaBlend */, 84],
]);

const lengthOf = (record: Buffer): number => record.readUInt32LE(4);

export function readEmf(bytes: Buffer): Drawing {
  const [canvas, plus] = [new Canvas(), new Canvas()];
  for (const record of recordsIn(bytes, 8, lengthOf)) {
    const type = record.readUInt32LE();
    const bitmap = BITMAPS.get(type);
    if (type === SET_TEXT_COLOR) canvas.color = fromBgr(record.readUInt32LE(8));
    else if (type === EXT_TEXT_OUT_A || type === EXT_TEXT_OUT_W)
      writeText(canvas, record, type === EXT_TEXT_OUT_W);
    else if (type === SMALL_TEXT_OUT) writeSmallText(canvas, record);
    else if (type === COMMENT && record.toString('latin1', 12, 16) === 'EMF+')
      for (const inner of recordsIn(record.subarray(16), 12, lengthOf)) writePlusText(plus, inner);
    else if (bitmap) {
      const part = (at: number): Buffer =>
        record.subarray(record.readUInt32LE(at)).subarray(0, record.readUInt32LE(at + 4));
      canvas.paste(Buffer.concat([part(bitmap), part(bitmap + 8)]));
    }
  }
  // Most files that draw with EMF+ draw everything again for older programs.
  return { lines: canvas.lines.length > 0 ? canvas.lines : plus.lines, bitmaps: canvas.bitmaps };
}

const textAt = (record: Buffer, at: number, count: number, isWide = true): string =>
  isWide
    ? record.toString('utf16le', at, at + 2 * count)
    : legacyHookDecode(record.subarray(at, at + count), 'windows-1252');

function writeText(canvas: Canvas, record: Buffer, isWide: boolean): void {
  const [x, y, count, start, options] = [36, 40, 44, 48, 52].map((at) => record.readInt32LE(at));
  const advances = record.readUInt32LE(options & NO_RECT ? 56 : 72);
  const step = options & PDY ? 8 : 4;
  const hasAdvances = advances > 0 && advances + count * step <= record.length;
  const width = hasAdvances ? sumAt(record, advances, count, 4, step) : undefined;
  canvas.write({
    text: textAt(record, start, count, isWide),
    x,
    y,
    width,
    isGlyphs: !!(options & GLYPH_INDEX),
  });
}

function writeSmallText(canvas: Canvas, record: Buffer): void {
  const [x, y, count, options] = [8, 12, 16, 20].map((at) => record.readInt32LE(at));
  const text = textAt(record, options & NO_RECT ? 36 : 52, count, !(options & SMALL_CHARS));
  canvas.write({ text, x, y, isGlyphs: !!(options & GLYPH_INDEX) });
}

function writePlusText(canvas: Canvas, record: Buffer): void {
  const type = record.readUInt16LE();
  if (type !== DRAW_STRING && type !== DRAW_DRIVER_STRING) return;
  const statesColor = record.readUInt16LE(2) & 0x8000;
  canvas.color = statesColor ? record.readUIntLE(12, 3) : 0;
  const text =
    type === DRAW_STRING
      ? textAt(record, 40, record.readUInt32LE(20))
      : textAt(record, 28, record.readUInt32LE(24));
  const hasLetters = type === DRAW_STRING || record.readUInt32LE(16) & 1;
  canvas.write({ text, x: 0, y: 0, isGlyphs: !hasLetters });
}
