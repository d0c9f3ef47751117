import { crc32, inflateRawSync } from 'node:zlib';
import { coded } from '@dittograph/core/messages';
import { type FileEntry, Reader, ZipReader } from '@zip.js/zip.js';
import { inMegabytes, LIMITS } from '../limits.ts';
import { damaged, locked, tooLarge } from '../refusal.ts';
import { type InputFile, refusedFile } from './input-file.ts';

/** Inflating this much holds up the thread for a tenth of a second. */
const SMALL_BYTES = 32 * 2 ** 20;
const LOCAL_HEADER_BYTES = 30;
const STORED = 0;

/** The files in a zip that has `readAt`, named as they are inside it. They are unpacked when read, never to disk. */
export async function listZip(zip: InputFile): Promise<InputFile[]> {
  // Names are only labels here, so one that would escape a folder is as good as any.
  const reader = new ZipReader(new FileReader(zip), { strictness: 'tolerant', useWebWorkers: false });
  const files: InputFile[] = [];
  let total = 0;
  const onprogress = (_: number, count: number): undefined => {
    total = count;
  };
  for await (const entry of reader.getEntriesGenerator({ onprogress })) {
    if (Math.max(total, files.length) > LIMITS.zipEntries) {
      throw tooLarge(coded('over-files', { most: LIMITS.zipEntries }));
    }
    if (!entry.directory) files.push(zippedFile(entry, zip));
  }
  return files;
}

class FileReader extends Reader<InputFile> {
  readonly #file: InputFile;

  constructor(file: InputFile) {
    super(file);
    this.#file = file;
    this.size = file.size;
  }

  override async readUint8Array(offset: number, length: number): Promise<Uint8Array> {
    // A copy, because zip.js takes the buffer behind a chunk to be its own.
    return new Uint8Array(this.#file.readAt?.(offset, length) ?? []);
  }
}

function zippedFile(entry: FileEntry, zip: InputFile): InputFile {
  const name = entry.filename.replaceAll('\\', '/').replace(/^(?:\.?\/)+/, '');
  const size = entry.uncompressedSize;
  if (entry.encrypted) return refusedFile(name, locked());
  if (size > Math.max(LIMITS.freelyUnpackedBytes, entry.compressedSize * LIMITS.packingRatio)) {
    return refusedFile(
      name,
      tooLarge(coded('over-packing', { size: inMegabytes(size), most: LIMITS.packingRatio })),
    );
  }
  return {
    name,
    size,
    read: async (length = size) =>
      (length >= size && unpackSmall(entry, zip)) || unpack(entry, Math.min(length, size)),
  };
}

/**
 * Setting up streams costs zip.js several times as much as inflating a small entry does. Whatever is at all
 * unusual about an entry is left to it.
 */
function unpackSmall(entry: FileEntry, zip: InputFile): Uint8Array | undefined {
  const { offset, compressedSize, uncompressedSize, compressionMethod } = entry;
  if (!zip.readAt || Math.max(compressedSize, uncompressedSize) > SMALL_BYTES) return undefined;
  try {
    const header = Buffer.from(zip.readAt(offset, LOCAL_HEADER_BYTES));
    const start = offset + LOCAL_HEADER_BYTES + header.readUInt16LE(26) + header.readUInt16LE(28);
    const packed = zip.readAt(start, compressedSize);
    const bytes =
      compressionMethod === STORED ? packed : inflateRawSync(packed, { maxOutputLength: uncompressedSize });
    return bytes.length === uncompressedSize && crc32(bytes) === entry.crc32
      ? new Uint8Array(bytes)
      : undefined;
  } catch {
    return undefined;
  }
}

/** Holds no more than `length` bytes, whatever the entry really unpacks to. */
async function unpack(entry: FileEntry, length: number): Promise<Uint8Array> {
  const bytes = new Uint8Array(length);
  let unpacked = 0;
  const sink = new WritableStream<Uint8Array>({
    write(chunk) {
      bytes.set(chunk.subarray(0, length - unpacked), unpacked);
      unpacked += chunk.length;
      if (unpacked > length) throw damaged(coded('overlong-member'));
    },
  });
  try {
    await entry.getData(sink, { checkCrc32: true });
  } catch (error) {
    const stoppedOnPurpose = length < entry.uncompressedSize && unpacked > length;
    if (!stoppedOnPurpose) throw error;
  }
  return bytes;
}
