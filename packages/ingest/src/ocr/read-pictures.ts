import { coded } from '@dittograph/core/messages';
import type { InputFile } from '../files/input-file.ts';
import { readDrawing } from '../formats/drawings/read-drawing.ts';
import { inMegabytes, LIMITS } from '../limits.ts';
import { tooLarge } from '../refusal.ts';
import { LONGEST_MARGIN_TEXT } from '../text/margins.ts';
import { type EmbeddedPicture, type Paragraph, textIn } from '../text/paragraph.ts';
import { paragraphsOfPictures } from './paragraphs.ts';
import type { Ocr, PictureFile } from './picture.ts';
import { pictureFormatOf } from './picture-format.ts';

/** A bitmap of a line of text takes more than this, and a bullet or a rule less. */
const FEWEST_BYTES = 1000;
/** In points. Nobody could read a sentence in a picture that is shown smaller. */
const SMALLEST_SIDE = 100;

/** A photograph or a scan that was handed in by itself. */
export async function readPicture(bytes: Uint8Array, ocr: Ocr): Promise<Paragraph[]> {
  const length = await (await import('./decode.ts')).pageCountOf(bytes);
  return paragraphsOfPictures(Array.from({ length }, (_, frame) => ocr.read(`${frame}`, { bytes, frame })));
}

/** Puts the text of each picture in a document in that picture's place, and marks the text that one covers. */
export async function withPicturesRead(paragraphs: Paragraph[], ocr: Ocr): Promise<Paragraph[]> {
  const reader = new PictureReader(ocr);
  const result: Paragraph[] = [];
  for (const [index, paragraph] of paragraphs.entries()) {
    const { picture, lid } = paragraph;
    result.push(lid && (await reader.isOpaque(lid)) ? { ...paragraph, isObscured: true } : paragraph);
    for (const said of picture ? await reader.read(picture, index) : []) result.push(said);
  }
  return result;
}

class PictureReader {
  readonly #ocr: Ocr;
  /** A picture that recurs is read once. */
  readonly #seen = new Set<string>();
  readonly #opaque = new Map<InputFile, boolean>();
  #total = 0;

  constructor(ocr: Ocr) {
    this.#ocr = ocr;
  }

  /** `index` tells pictures apart that have no names. */
  async read(picture: EmbeddedPicture, index: number): Promise<Paragraph[]> {
    const { files, crop, sides = [Infinity], isInMargin } = picture;
    const view = JSON.stringify([files[0]?.name || index, crop]);
    if (Math.max(...sides) < SMALLEST_SIDE || this.#seen.has(view)) return [];
    this.#seen.add(view);
    let said: Paragraph[] = [];
    for (const [format, file] of files.entries()) {
      said = [...said, ...(await this.#readFile(file, picture, `${view} ${format}`))];
      const { length } = said.map(textIn).join('');
      if (length > 0) return isInMargin && length <= LONGEST_MARGIN_TEXT ? [] : said;
    }
    return said;
  }

  async isOpaque({ files: [file] }: EmbeddedPicture): Promise<boolean> {
    if (!this.#opaque.has(file)) {
      const bytes = await this.#bytesOf(file);
      const { isOpaque } = await import('./decode.ts');
      this.#opaque.set(file, !!pictureFormatOf(bytes) && (await isOpaque(bytes).catch(() => false)));
    }
    return !!this.#opaque.get(file);
  }

  async #readFile(file: InputFile, picture: EmbeddedPicture, key: string): Promise<Paragraph[]> {
    const bytes = await this.#bytesOf(file);
    const { paragraphs, bitmaps } = pictureFormatOf(bytes)
      ? { paragraphs: [], bitmaps: [bytes] }
      : await readDrawing(bytes, picture);
    return [
      ...paragraphs,
      ...bitmaps.flatMap((bitmap, i) =>
        this.#recognise(`${key} ${i}`, { bytes: bitmap, crop: picture.crop }),
      ),
    ];
  }

  #recognise(key: string, picture: PictureFile): Paragraph[] {
    if (picture.bytes.length < FEWEST_BYTES || !pictureFormatOf(picture.bytes)) return [];
    return paragraphsOfPictures([this.#ocr.read(key, picture)]).map(({ inlines }) => ({
      inlines: inlines.filter((inline) => inline !== 'page-start'),
    }));
  }

  #bytesOf(file: InputFile): Promise<Uint8Array> {
    this.#total += file.size;
    if (this.#total > LIMITS.fileBytes)
      throw tooLarge(coded('over-unpacked-pictures', { most: inMegabytes(LIMITS.fileBytes) }));
    // Word processors show the text of a file with a damaged picture.
    return file.read().catch(() => new Uint8Array());
  }
}
