// A saved map, in little-endian order:
//   "DGRAPHSOM\0\0\0", the format's version (uint32), the CRC-32 of all that follows (uint32),
//   the header's length (uint32), the header (JSON),
//   the U-matrix (float64), the weights (float32), and the groups' sums as compressed sparse rows.
import { crc32 } from 'node:zlib';
import { ownGroups } from '../devices/device.ts';
import type { Layout } from '../grid.ts';
import { MapError } from '../map-error.ts';
import { checkMatrix } from '../matrix/sparse-matrix.ts';
import { checkLayout } from '../training/settings.ts';
import { type MapModel, sumsOf } from './map-model.ts';

const MAGIC = Buffer.from('DGRAPHSOM\0\0\0');
const FORMAT_VERSION = 1;
const [VERSION_AT, CHECKSUM_AT, BODY_AT] = [12, 16, 20];

interface Header extends Layout {
  groups: number;
  columns: number;
  metadata?: unknown;
}

const bytesOf = (view: ArrayBufferView) => new Uint8Array(view.buffer, view.byteOffset, view.byteLength);

/** `metadata` is any JSON that the caller needs back, such as what the columns stand for. */
export function saveMap(map: MapModel, metadata?: unknown): Uint8Array {
  const { width, height, grid, uMatrix, codebook } = map;
  const { rows: groups, columns, rowStarts, columnIds, values } = sumsOf(map);
  const header = Buffer.from(
    JSON.stringify({ width, height, grid, groups, columns, metadata } satisfies Header),
  );
  const start = [MAGIC, Uint32Array.of(FORMAT_VERSION, 0, header.length), header];
  const arrays = [Float64Array.from(uMatrix), codebook.weights, rowStarts, columnIds, values];
  const file = Buffer.concat([...start, ...arrays].map(bytesOf));
  file.writeUInt32LE(crc32(file.subarray(BODY_AT)), CHECKSUM_AT);
  return file;
}

export function loadMap(bytes: Uint8Array): { map: MapModel; metadata: unknown } {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  if (file.length < BODY_AT || !MAGIC.equals(file.subarray(0, VERSION_AT))) {
    throw new MapError('This is not a saved map.');
  }
  const version = file.readUInt32LE(VERSION_AT);
  if (version !== FORMAT_VERSION) {
    throw new MapError(
      `This map was saved in format ${version}, and this version reads format ${FORMAT_VERSION}.`,
    );
  }
  try {
    if (file.readUInt32LE(CHECKSUM_AT) !== crc32(file.subarray(BODY_AT)))
      throw new Error('Its checksum is wrong.');
    return readBody(file.subarray(BODY_AT));
  } catch (cause) {
    throw new MapError(`This saved map is damaged. ${(cause as Error).message}`, { cause });
  }
}

function readBody(body: Uint8Array): { map: MapModel; metadata: unknown } {
  let offset = 0;
  /** A copy, which is aligned as typed arrays need. */
  const next = (length: number): ArrayBuffer => {
    if (!(length >= 0 && offset + length <= body.length)) throw new Error('It ends too soon.');
    offset += length;
    return new Uint8Array(body.subarray(offset - length, offset)).buffer;
  };
  const [headerLength] = new Uint32Array(next(4));
  const { width, height, grid, groups, columns, metadata }: Header = JSON.parse(
    Buffer.from(next(headerLength)).toString(),
  );
  checkLayout({ width, height, grid });
  const uMatrix = Array.from(new Float64Array(next(8 * width * height)));
  const weights = new Float32Array(next(4 * width * height * groups));
  const rowStarts = new Uint32Array(next(4 * (groups + 1)));
  const columnIds = new Uint32Array(next(4 * rowStarts[groups]));
  const basis = {
    rows: groups,
    columns,
    rowStarts,
    columnIds,
    values: new Float32Array(next(4 * columnIds.length)),
  };
  checkMatrix(basis);
  const codebook = { basis, groups: ownGroups(groups), groupCount: groups, weights };
  return { map: { width, height, grid, uMatrix, codebook }, metadata };
}
