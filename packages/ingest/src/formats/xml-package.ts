import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import { fileInMemory } from '../files/input-file.ts';
import { listZip } from '../files/zip.ts';
import { inMegabytes, LIMITS } from '../limits.ts';
import { tooLarge } from '../refusal.ts';
import { type Element, parseXml } from './xml.ts';

/** Opens a zip of XML parts, and returns a function that parses those whose names fit a pattern. */
export async function openPackage(bytes: Uint8Array): Promise<(names: RegExp) => Promise<Element[]>> {
  const files = await listZip(fileInMemory('', bytes));
  return (names) => {
    const parts = files.filter(({ name }) => names.test(name));
    if (parts.reduce((sum, { size }) => sum + size, 0) > LIMITS.textBytes) {
      throw tooLarge(`Its text would unpack to more than ${inMegabytes(LIMITS.textBytes)}`);
    }
    return Promise.all(parts.map(async (part) => parseXml(legacyHookDecode(await part.read()))));
  };
}
