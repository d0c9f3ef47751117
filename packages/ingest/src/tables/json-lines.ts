// JSON Lines: an object a line. Each line stands by itself, so a corpus of any size is read as a stream.

import { isUtf8 } from 'node:buffer';
import type { Document, Skipped } from '@dittograph/core';
import { coded } from '@dittograph/core/messages';
import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding.js';
import { fileInMemory, type InputFile } from '../files/input-file.ts';
import { decodeText } from '../formats/plain-text.ts';
import { inMegabytes, LIMITS } from '../limits.ts';
import { asRefusal, causeIn, Refusal, tooLarge } from '../refusal.ts';
import { placeIn } from './answers.ts';
import { Records } from './records.ts';
import type { TableOptions } from './sheet.ts';

const CHUNK_BYTES = 2 ** 20;
const LINE_FEED = 10;

/** The file in a form that can be read piece by piece. One in a zip, or in UTF-16, is first read whole. */
export async function seekable(file: InputFile): Promise<InputFile> {
  const isUtf16 = getBOMEncoding(await file.read(2))?.startsWith('utf-16');
  if (file.readAt && !isUtf16) return file;
  const limit = isUtf16 ? LIMITS.textBytes : LIMITS.fileBytes;
  if (file.size > limit)
    throw tooLarge(coded('over-size', { size: inMegabytes(file.size), most: inMegabytes(limit) }));
  const bytes = await file.read();
  return { ...file, ...fileInMemory(file.name, isUtf16 ? Buffer.from(legacyHookDecode(bytes)) : bytes) };
}

function* linesOf({ size, readAt }: InputFile): Generator<Buffer> {
  let pieces: Uint8Array[] = [];
  for (let offset = 0; offset < size; offset += CHUNK_BYTES) {
    let rest = readAt?.(offset, CHUNK_BYTES) ?? new Uint8Array();
    for (let end = rest.indexOf(LINE_FEED); end >= 0; end = rest.indexOf(LINE_FEED)) {
      yield Buffer.concat([...pieces, rest.subarray(0, end)]);
      [pieces, rest] = [[], rest.subarray(end + 1)];
    }
    if (pieces.push(rest) * CHUNK_BYTES > LIMITS.textBytes)
      throw tooLarge(coded('over-line-size', { most: inMegabytes(LIMITS.textBytes) }));
  }
  yield Buffer.concat(pieces);
}

/** So many bad lines at the start show a file that is something else. It is then listed once. */
const MOST_BAD_LINES = 20;

/** For a file that is `seekable`. A bad line is listed, and the rest goes on. */
export function* recordsIn(file: InputFile, options: TableOptions): Generator<Document | Skipped> {
  try {
    // Whoever handed the file in wrote all of it.
    for (const read of readLines(file, options))
      yield file.authorship ? { ...read, authorId: undefined, ...file.authorship } : read;
  } catch (error) {
    yield skippedFor(file.name, error);
  }
}

const skippedFor = (name: string, error: unknown): Skipped => ({ name, ...causeIn(asRefusal(error)) });

function* readLines(file: InputFile, options: TableOptions): Generator<Document | Skipped> {
  const records = new Records(file.name, options);
  const bad: Skipped[] = [];
  let [number, good] = [0, 0];
  for (const bytes of linesOf(file)) {
    number++;
    const line = (isUtf8(bytes) ? bytes.toString() : (decodeText(bytes) ?? '?')).trim();
    if (!line) continue;
    try {
      const document = records.read(line, number);
      good++;
      if (document) yield document;
    } catch (error) {
      bad.push(skippedFor(placeIn(file.name, `line ${number}`), error));
    }
    if (good > 0) yield* bad.splice(0);
    if (bad.length > MOST_BAD_LINES) break;
    if (records.isFull) yield* records.answers();
  }
  if (good === 0) throw new Refusal(bad[0]?.reason ?? 'too-little-text', bad[0]?.coded ?? coded('empty'));
  yield* records.answers();
}
