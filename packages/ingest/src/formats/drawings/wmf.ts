// The records are laid out in Microsoft's [MS-WMF], under the names given here.
import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import { fromBgr } from '../../text/look.ts';
import { CODE_PAGES, encodingOf } from '../code-pages.ts';
import { recordsIn, sumAt } from './binary.ts';
import { Canvas, type Drawing } from './canvas.ts';
import { readEmf } from './emf.ts';

const [SET_TEXT_COLOR, CREATE_FONT, TEXT_OUT, EXT_TEXT_OUT, ESCAPE] = [0x209, 0x2fb, 0x521, 0xa32, 0x626];
const [HAS_RECT, GLYPH_INDEX] = [0x6, 0x10];
/** Where each record that holds a bitmap has it. */
const BITMAPS = new Map([
  [0x940 /* DibBitBlt */, 22],
  [0xb41 /* DibStretchBlt */, 26],
  [0xf43 /* StretchDib */, 28],
]);
const [PLACEABLE, PLACEABLE_BYTES, HEADER_BYTES] = [0x9ac6cdd7, 22, 18];

export function readWmf(bytes: Buffer): Drawing {
  const start = HEADER_BYTES + (bytes.readUInt32LE() === PLACEABLE ? PLACEABLE_BYTES : 0);
  const canvas = new Canvas();
  const enhanced: Buffer[] = [];
  let encoding = 'windows-1252';
  for (const record of recordsIn(bytes.subarray(start), 6, (rest) => 2 * rest.readUInt32LE())) {
    const type = record.readUInt16LE(4);
    const textAt = (at: number, count: number): string =>
      legacyHookDecode(record.subarray(at, at + count), encoding);
    if (type === SET_TEXT_COLOR) canvas.color = fromBgr(record.readUInt32LE(6));
    // Programs make a font just before they use it.
    else if (type === CREATE_FONT) encoding = encodingOf(CODE_PAGES[record[19]]) ?? 'windows-1252';
    else if (type === TEXT_OUT) canvas.write({ text: textAt(8, record.readUInt16LE(6)), x: 0, y: 0 });
    else if (type === EXT_TEXT_OUT) {
      const [y, x, count, options] = [6, 8, 10, 12].map((at) => record.readInt16LE(at));
      const at = options & HAS_RECT ? 22 : 14;
      const advances = at + count + (count % 2);
      const width = advances + 2 * count <= record.length ? sumAt(record, advances, count, 2) : undefined;
      canvas.write({ text: textAt(at, count), x, y, width, isGlyphs: !!(options & GLYPH_INDEX) });
    } else if (type === ESCAPE && record.toString('latin1', 10, 14) === 'WMFC')
      enhanced.push(record.subarray(44, 44 + record.readUInt32LE(32)));
    else if (BITMAPS.has(type)) canvas.paste(record.subarray(BITMAPS.get(type)));
  }
  // A WMF that was made from an EMF carries it along, and that has the text in Unicode.
  return enhanced.length > 0 ? readEmf(Buffer.concat(enhanced)) : canvas;
}
