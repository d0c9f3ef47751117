import { coded } from '@dittograph/core/messages';
import type { Box } from '../formats/pdf/page.ts';
import { LIMITS } from '../limits.ts';
import { tooLarge } from '../refusal.ts';

/** The share that is cut off each side. */
export type Crop = Record<'left' | 'top' | 'right' | 'bottom', number>;

export interface PictureFile {
  bytes: Uint8Array;
  frame?: number;
  crop?: Crop;
}

/** A PDF's page as a viewer draws it, or only the pictures in one box on it. */
export interface PdfView {
  page: number;
  box?: Box;
  /** The page's own text. If a few lines of the picture bear it out, the rest is not read. */
  claimed?: string;
}

export type Picture = PictureFile | PdfView;

export interface RecognisedLine {
  text: string;
  left: number;
  right: number;
  baseline: number;
  /** The height of its letters, from descender to ascender. */
  size: number;
}

/** What OCR makes of a picture. Its measures are shares of the picture's height. */
export interface Recognition {
  /** Those that can be trusted, in reading order. */
  lines: RecognisedLine[];
  /** There is writing beside them that could not be read. */
  hasIllegible: boolean;
}

export const NOTHING: Recognition = { lines: [], hasIllegible: false };

/**
 * A reader asks here what its pictures say. The first time through a file every answer is nothing, and the
 * questions are kept. The pictures are then read on all threads, and the file is read again with the answers.
 */
export class Ocr {
  readonly wanted = new Map<string, Picture>();
  readonly #known: Map<string, Recognition>;

  constructor(known = new Map<string, Recognition>()) {
    this.#known = known;
  }

  /** `key` names the picture within its file. */
  read(key: string, picture: Picture): Recognition {
    if (this.wanted.set(key, picture).size > LIMITS.pictures)
      throw tooLarge(coded('over-pictures', { most: LIMITS.pictures }));
    return this.#known.get(key) ?? NOTHING;
  }
}
