// LibreOffice's own metafile, in which it keeps what a chart or another embedded object shows.

import { recordsIn } from './binary.ts';
import { Canvas, type Drawing } from './canvas.ts';

const [TEXT, TEXT_ARRAY, STRETCH_TEXT, TEXT_COLOR] = [112, 113, 114, 134];
/** Each action has a type, a version and a length. */
const HEADER_BYTES = 8;

export function readSvm(bytes: Buffer): Drawing {
  const canvas = new Canvas();
  const actions = bytes.subarray(12 + bytes.readUInt32LE(8));
  for (const action of recordsIn(actions, HEADER_BYTES, (rest) => HEADER_BYTES + rest.readUInt32LE(4))) {
    const type = action.readUInt16LE();
    if (type === TEXT_COLOR) canvas.color = action.readUIntLE(HEADER_BYTES, 3);
    if (type !== TEXT && type !== TEXT_ARRAY && type !== STRETCH_TEXT) continue;
    // A point, the text in its font's encoding, the part of it that is drawn, any advances, and the text in Unicode.
    const length = action.readUInt16LE(16);
    if (length === 0) continue;
    // If that encoding is Unicode too, the length takes four bytes.
    const isWide = action.readUInt16LE(18) === 0;
    let at = (isWide ? 20 + 2 * length : 18 + length) + (type === STRETCH_TEXT ? 4 : 0);
    const [first, count] = [action.readUInt16LE(at), action.readUInt16LE(at + 2)];
    at += 4;
    const advances = type === TEXT_ARRAY ? action.readUInt32LE(at) : 0;
    if (type === TEXT_ARRAY) at += 4 + 4 * advances;
    canvas.write({
      text: action
        .toString('utf16le', at + 2, at + 2 + 2 * action.readUInt16LE(at))
        .slice(first, first + count),
      x: action.readInt32LE(8),
      y: action.readInt32LE(12),
      width: advances > 0 ? action.readInt32LE(at - 4) : undefined,
    });
  }
  return canvas;
}
