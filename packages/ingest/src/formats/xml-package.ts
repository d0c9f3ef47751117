import { coded } from '@dittograph/core/messages';
import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import { fileInMemory, type InputFile } from '../files/input-file.ts';
import { listZip } from '../files/zip.ts';
import { inMegabytes, LIMITS } from '../limits.ts';
import { tooLarge } from '../refusal.ts';
import { type Element, parseXml } from './xml.ts';

export const openPackage = (bytes: Uint8Array): Promise<InputFile[]> => listZip(fileInMemory('', bytes));

/** Parses those of a package's XML parts whose names fit a pattern. */
export function partsNamed(files: InputFile[], names: RegExp): Promise<Element[]> {
  const parts = files.filter(({ name }) => names.test(name));
  refuseLongText(parts);
  return Promise.all(parts.map(async (part) => parseXml(legacyHookDecode(await part.read()))));
}

export function refuseLongText(parts: InputFile[]): void {
  if (parts.reduce((sum, { size }) => sum + size, 0) > LIMITS.textBytes) {
    throw tooLarge(coded('over-unpacked-text', { most: inMegabytes(LIMITS.textBytes) }));
  }
}
