// The records are laid out in Microsoft's [MS-ODRAW], and their places in [MS-DOC], under the names given here.
import { inflateSync } from 'node:zlib';
import { fileInMemory, type InputFile } from '../../files/input-file.ts';
import { LIMITS } from '../../limits.ts';
import { TWIPS_PER_POINT } from '../../text/format.ts';
import type { EmbeddedPicture } from '../../text/paragraph.ts';
import { bmpOf, recordsIn } from '../drawings/binary.ts';
import type { Anchor, WordFile } from './word-file.ts';

const [SHAPE_CONTAINER, STORE_ENTRY, SHAPE, OPTIONS] = [0xf004, 0xf007, 0xf00a, 0xf00b];
const [EMF, PICT, DIB] = [0xf01a, 0xf01c, 0xf01f];
const [CROP_TOP, CROP_BOTTOM, CROP_LEFT, CROP_RIGHT, PICTURE_NUMBER] = [0x100, 0x101, 0x102, 0x103, 0x104];
const HEADER_BYTES = 8;

const lengthOf = (record: Buffer): number => HEADER_BYTES + record.readUInt32LE(4);
const instanceOf = (record: Buffer): number => record.readUInt16LE() >> 4;

/** The outermost records of a type, however deep in containers. */
function findAll(bytes: Buffer, type: number): Buffer[] {
  return [...recordsIn(bytes, HEADER_BYTES, lengthOf)].flatMap((record) => {
    if (record.readUInt16LE(2) === type) return [record];
    return (record[0] & 15) === 15 ? findAll(record.subarray(HEADER_BYTES), type) : [];
  });
}

/** The pictures of a Word 97–2003 file. */
export class Pictures {
  readonly #file: WordFile;
  readonly #stored: Buffer[];
  readonly #shapes = new Map<number, Buffer>();

  constructor(file: WordFile) {
    this.#file = file;
    // The store comes first (OfficeArtContent). The body's drawing and the headers' follow, each after one byte.
    const art = file.table('drawings');
    const storeEnd = art.length < HEADER_BYTES ? art.length : lengthOf(art);
    this.#stored = findAll(art.subarray(0, storeEnd), STORE_ENTRY);
    for (const layer of recordsIn(
      art.subarray(storeEnd),
      1 + HEADER_BYTES,
      (rest) => 1 + lengthOf(rest.subarray(1)),
    ))
      for (const shape of findAll(layer.subarray(1), SHAPE_CONTAINER)) {
        const [own] = findAll(shape, SHAPE);
        if (own?.length >= HEADER_BYTES + 4) this.#shapes.set(own.readUInt32LE(HEADER_BYTES), shape);
      }
  }

  /** The one in a line of text, by its offset among the file's data (PICF). */
  inline(offset: number): EmbeddedPicture | undefined {
    const rest = this.#file.data.subarray(offset);
    if (rest.length < 68) return undefined;
    const art = rest.subarray(rest.readUInt16LE(4), rest.readUInt32LE());
    // Its own size, and then its scale in thousandths.
    const sides = [28, 30].map(
      (at) => (rest.readUInt16LE(at) * rest.readUInt16LE(at + 4)) / 1000 / TWIPS_PER_POINT,
    );
    return this.#pictureOf(`inline ${offset}`, findAll(art, STORE_ENTRY)[0], optionsOf(art), sides);
  }

  floating({ shape, sides }: Anchor): EmbeddedPicture | undefined {
    const options = optionsOf(this.#shapes.get(shape) ?? Buffer.alloc(0));
    const number = options.get(PICTURE_NUMBER) ?? 0;
    return this.#pictureOf(`stored ${number}`, this.#stored[number - 1], options, sides);
  }

  #pictureOf(
    name: string,
    entry: Buffer | undefined,
    options: Map<number, number>,
    sides: number[],
  ): EmbeddedPicture | undefined {
    if (!entry || entry.length < 44) return undefined;
    // An entry (OfficeArtFBSE) holds its picture, or says where it lies in the main stream.
    const held = entry.subarray(44 + entry[41]);
    const blip = held.length > 0 ? held : this.#file.main.subarray(entry.readUInt32LE(36));
    const [left, top, right, bottom] = [CROP_LEFT, CROP_TOP, CROP_RIGHT, CROP_BOTTOM].map((side) =>
      Math.max(0, (options.get(side) ?? 0) / 65_536),
    );
    if (blip.length < HEADER_BYTES || left + right >= 1 || top + bottom >= 1) return undefined;
    return {
      files: [fileOf(name, blip.subarray(0, lengthOf(blip)))],
      crop: left + top + right + bottom > 0 ? { left, top, right, bottom } : undefined,
      sides,
    };
  }
}

function optionsOf(shape: Buffer): Map<number, number> {
  const [record] = findAll(shape, OPTIONS);
  const length = record ? Math.min(instanceOf(record), Math.floor((record.length - HEADER_BYTES) / 6)) : 0;
  return new Map(
    Array.from({ length }, (_, i) => [
      record.readUInt16LE(8 + 6 * i) & 0x3fff,
      record.readInt32LE(10 + 6 * i),
    ]),
  );
}

/** A picture (OfficeArtBlip) starts with one or two digests. A metafile then has a header, and is packed. */
function fileOf(name: string, blip: Buffer): InputFile {
  const type = blip.readUInt16LE(2);
  const body = blip.subarray(HEADER_BYTES + 16 * (1 + (instanceOf(blip) & 1)));
  if (type === DIB) return { name, size: body.length, read: async () => bmpOf(body.subarray(1)) };
  if (type < EMF || type > PICT || body.length < 34) return fileInMemory(name, body.subarray(1));
  const [size, isPacked, bytes] = [
    Math.min(body.readUInt32LE(), LIMITS.textBytes),
    body[32] === 0,
    body.subarray(34),
  ];
  return { name, size, read: async () => (isPacked ? inflateSync(bytes, { maxOutputLength: size }) : bytes) };
}
