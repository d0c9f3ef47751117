import type { Side, Span } from '../document/document.ts';
import { InputError } from '../document/input-error.ts';
import { gapBetween, hullOf } from '../document/spans.ts';
import { isByMeaning } from '../matching/kinds.ts';
import type { Passage, Report } from './schema.ts';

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
    const features = detectionsIn(passages).map(
      (passage) =>
        `  <feature name="detected-plagiarism" this_offset="${passage.a[0]}" this_length="${passage.a[1] - passage.a[0]}"` +
        ` source_reference="${escapeXml(source)}" source_offset="${passage.b[0]}" source_length="${passage.b[1] - passage.b[0]}"/>\n`,
    );
    const head = `<?xml version="1.0" encoding="UTF-8"?>\n<document reference="${escapeXml(suspect)}">\n`;
    files.set(file, `${head}${features.join('')}</document>\n`);
  }
  return files;
}

/** In characters: a sentence or two. */
const WIDEST_GAP = 300;

/**
 * A passage by meaning holds only what wording left unmatched, so one copy can be several passages. PAN counts that
 * against a detector, and they are written as the one stretch that they are.
 */
export function detectionsIn(passages: readonly Passage[]): Record<Side, Span>[] {
  let detections: Record<Side, Span>[] = passages.filter((passage) => !isByMeaning(passage));
  for (const passage of passages.filter(isByMeaning)) {
    const touched = detections.filter(
      ({ a, b }) => Math.max(gapBetween(a, passage.a), gapBetween(b, passage.b)) <= WIDEST_GAP,
    );
    const whole = touched.reduce((x, y) => ({ a: hullOf(x.a, y.a), b: hullOf(x.b, y.b) }), passage);
    detections = [...detections.filter((each) => !touched.includes(each)), whole];
  }
  return detections;
}
