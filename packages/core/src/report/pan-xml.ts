import { InputError } from '../document/input-error.ts';
import type { Report } from './schema.ts';

export const escapeXml = (text: string): string =>
  text
    .replace(/[\p{Cc}\ufffe\uffff]/gu, '\ufffd')
    .replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

/** Every passage as PAN detections: one file for each pair, by file name. */
export function panXmlFiles({ documents, pairs }: Report): Map<string, string> {
  const files = new Map<string, string>();
  for (const { a, b, passages } of pairs) {
    const [suspect, source] = [a, b].map((id) => documents[id].name.replace(/^.*[\\/]/s, ''));
    const file = `${suspect.replace(/\.txt$/, '')}-${source.replace(/\.txt$/, '')}.xml`;
    if (files.has(file)) {
      throw new InputError(
        `PAN XML names documents by file name alone, and two pairs would both be ${file}.`,
      );
    }
    const features = passages.map(
      (passage) =>
        `  <feature name="detected-plagiarism" this_offset="${passage.a[0]}" this_length="${passage.a[1] - passage.a[0]}"` +
        ` source_reference="${escapeXml(source)}" source_offset="${passage.b[0]}" source_length="${passage.b[1] - passage.b[0]}"/>\n`,
    );
    const head = `<?xml version="1.0" encoding="UTF-8"?>\n<document reference="${escapeXml(suspect)}">\n`;
    files.set(file, `${head}${features.join('')}</document>\n`);
  }
  return files;
}
