import { blendsIn, type Color, WHITE } from '../../text/look.ts';
import { bmpOf } from './binary.ts';

export interface DrawnLine {
  text: string;
  /** Its letters are not known, or it may not show. */
  isDoubtful: boolean;
}

/** What in a drawing may say something. */
export interface Drawing {
  lines: DrawnLine[];
  /** As files. */
  bitmaps: Uint8Array[];
}

/** Text that is drawn in one go. Its measures are in the drawing's own units. */
interface Stroke {
  text: string;
  x: number;
  y: number;
  width?: number;
  /** The text holds the numbers of a font's glyphs, as Windows records Arabic. */
  isGlyphs?: boolean;
}

/** In letters of average width. A wider gap lies between two labels or cells. */
const [NARROWEST_SPACE, WIDEST_SPACE] = [0.3, 3];
/** In nearly every TrueType font. */
const SPACE_GLYPH = '\x03';
/** In pixels. A narrower bitmap is an icon or a pattern. */
const NARROWEST_BITMAP = 200;

/** Takes the text and bitmaps that a metafile draws, and joins the text into lines. */
export class Canvas implements Drawing {
  readonly lines: DrawnLine[] = [];
  readonly bitmaps: Uint8Array[] = [];
  color: Color = 0;
  #last?: Stroke & { line: DrawnLine };

  write(stroke: Stroke): void {
    const { isGlyphs = false } = stroke;
    const text = isGlyphs
      ? stroke.text.replace(/./gs, (glyph) => (glyph === SPACE_GLYPH ? ' ' : 'x'))
      : stroke.text;
    if (!text) return;
    // What lies behind white text is known only to one who draws everything.
    const isDoubtful = isGlyphs || blendsIn(this.color, WHITE);
    const gap = this.#gapBefore(stroke);
    let line = this.#last?.line;
    if (line?.isDoubtful === isDoubtful && gap <= WIDEST_SPACE)
      line.text += gap < NARROWEST_SPACE ? text : ` ${text}`;
    else {
      line = { text, isDoubtful };
      this.lines.push(line);
    }
    this.#last = { ...stroke, line };
  }

  paste(dib: Buffer): void {
    if (dib.length >= 40 && dib.readInt32LE(4) >= NARROWEST_BITMAP) this.bitmaps.push(bmpOf(dib));
  }

  #gapBefore({ text, x, y, width }: Stroke): number {
    const last = this.#last;
    if (!last?.width || !width || last.y !== y || last.x === x) return Infinity;
    const letter = (last.width + width) / (last.text.length + text.length);
    // Arabic goes on to the left.
    return Math.max(x - last.x - last.width, last.x - x - width) / letter;
  }
}
