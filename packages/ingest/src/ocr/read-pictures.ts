import { coded } from '@dittograph/core/messages';
import { inMegabytes, LIMITS } from '../limits.ts';
import { tooLarge } from '../refusal.ts';
import type { Paragraph } from '../text/paragraph.ts';
import { paragraphsOfPictures } from './paragraphs.ts';
import type { Ocr } from './picture.ts';
import { pictureFormatOf } from './picture-format.ts';

/** A line of text takes more than this, and a bullet or a rule less. */
const FEWEST_BYTES = 1000;
/** In points. Nobody could read a sentence in a picture that is shown smaller. */
const SMALLEST_SIDE = 100;

/** A photograph or a scan that was handed in by itself. */
export async function readPicture(bytes: Uint8Array, ocr: Ocr): Promise<Paragraph[]> {
  const length = await (await import('./decode.ts')).pageCountOf(bytes);
  return paragraphsOfPictures(Array.from({ length }, (_, frame) => ocr.read(`${frame}`, { bytes, frame })));
}

/** Puts the text of each picture in a document in that picture's place. One that recurs is read once. */
export async function withPicturesRead(paragraphs: Paragraph[], ocr: Ocr): Promise<Paragraph[]> {
  const result: Paragraph[] = [];
  const seen = new Set<string>();
  let total = 0;
  for (const [index, paragraph] of paragraphs.entries()) {
    result.push(paragraph);
    const { file, crop, longestSide = Infinity } = paragraph.picture ?? {};
    if (!file || file.size < FEWEST_BYTES || longestSide < SMALLEST_SIDE) continue;
    const view = JSON.stringify([file.name || index, crop]);
    if (seen.has(view)) continue;
    seen.add(view);
    total += file.size;
    if (total > LIMITS.fileBytes)
      throw tooLarge(coded('over-unpacked-pictures', { most: inMegabytes(LIMITS.fileBytes) }));
    // Word processors show the text of a file with a damaged picture.
    const bytes = await file.read().catch(() => new Uint8Array());
    if (!pictureFormatOf(bytes)) continue;
    for (const { inlines } of paragraphsOfPictures([ocr.read(view, { bytes, crop })]))
      result.push({ inlines: inlines.filter((inline) => inline !== 'page-start') });
  }
  return result;
}
