import { median } from '../../sequences.ts';
import type { Look } from '../../text/look.ts';
import { placeClusters } from './clusters.ts';
import type { Handle } from './engine.ts';
import { type Box, fillOf, type Matrix, matrixIn, type Page, transform } from './page.ts';

/** What the glyphs of one text object have in common. */
export interface Pen {
  object: Handle;
  /** Its place in the order of drawing. */
  order: number;
  font: Handle;
  look: Look & { size: number };
  /** In degrees. Text that is nearly upright or nearly sideways counts as exactly so. */
  angle: number;
  /** Turns the page so that this text runs to the right, with y growing downwards from the top edge. */
  matrix: Matrix;
  pageHeight: number;
  /** It is not drawn, and says what a picture in its place shows. */
  isOcrLayer?: boolean;
}

export interface Glyph {
  /** Several letters for a ligature, and none where the font does not say what it shows. */
  text: string;
  pen: Pen;
  /** Along the line. */
  left: number;
  right: number;
  baseline: number;
  /** Its edges are those of its ink, and may reach into its neighbours. */
  isCluster: boolean;
  /** Its text is the document's own statement, in reading order. */
  isStated?: boolean;
  /** Its ink, on the page. */
  box: Box;
  /** PDFium, which knows the font's widths, sees a gap before it. */
  followsGap: boolean;
  isUnmapped: boolean;
  concealed: boolean;
}

const [STROKED, INVISIBLE, STROKED_CLIP, CLIP] = [1, 3, 5, 7];
const LINE_END_HYPHENS = [0x2, 0xfffe];
const LARGEST_SKEW = 15;
/** In ems. */
const [USUAL_LETTER, TALLEST_LETTER] = [0.5, 2];

/** A page's glyphs, in the order in which they are drawn. */
export function glyphsOf(page: Page): Glyph[] {
  const { engine } = page;
  const { direct, out } = engine;
  const textPage = direct.FPDFText_LoadPage(page.handle);
  const pens = new Map<Handle, Pen>();
  const glyphs: Glyph[] = [];
  let followsGap = false;
  for (let index = 0, count = direct.FPDFText_CountChars(textPage); index < count; index++) {
    const code = direct.FPDFText_GetUnicode(textPage, index);
    direct.FPDFText_GetLooseCharBox(textPage, index, out);
    const loose = {
      left: engine.float(0),
      top: engine.float(1),
      right: engine.float(2),
      bottom: engine.float(3),
    };
    // The spaces and line breaks that PDFium adds have no extent. In Arabic it forgets that it added them.
    if (code <= 0x20 && loose.left === loose.right && loose.top === loose.bottom) {
      followsGap = true;
      continue;
    }
    const object = direct.FPDFText_GetTextObject(textPage, index);
    const pen = pens.get(object) ?? penOf(page, textPage, index, object);
    pens.set(object, pen);
    direct.FPDFText_GetCharOrigin(textPage, index, out, out + 8);
    direct.FPDFText_GetCharBox(textPage, index, out + 32, out + 40, out + 48, out + 56);
    const { a, b, c, d, e, f } = pen.matrix;
    const left = a * engine.double(0) + c * engine.double(1) + e;
    const baseline = b * engine.double(0) + d * engine.double(1) + f;
    const { right } = transform(loose, pen.matrix);
    const text = LINE_END_HYPHENS.includes(code) ? '-' : String.fromCodePoint(Math.min(code >>> 0, 0x10ffff));
    const last = glyphs.at(-1);
    // A ligature's letters share its box.
    if (
      last?.pen === pen &&
      last.left === left &&
      last.baseline === baseline &&
      (last.isCluster || last.right === right)
    ) {
      last.text += text;
    } else {
      const box = {
        left: engine.double(4),
        right: engine.double(5),
        bottom: engine.double(6),
        top: engine.double(7),
      };
      const isUnmapped = direct.FPDFText_HasUnicodeMapError(textPage, index) === 1;
      const isCluster = page.clusters.has(object);
      glyphs.push({
        text,
        pen,
        left,
        right,
        baseline,
        box,
        isCluster,
        followsGap,
        isUnmapped,
        concealed: false,
      });
    }
    followsGap = false;
  }
  direct.FPDFText_ClosePage(textPage);
  const placed = page.clusters.size > 0 ? placeClusters(page, glyphs) : glyphs;
  correctSizes(placed);
  // PDFium's own order goes wrong wherever the text is not upright on the screen.
  return placed.sort((a, b) => a.pen.order - b.pen.order);
}

function penOf({ engine, box, textOrder }: Page, textPage: Handle, index: number, object: Handle): Pen {
  const { direct, out } = engine;
  const fontSize = direct.FPDFText_GetFontSize(textPage, index);
  direct.FPDFText_GetMatrix(textPage, index, out);
  const { a, b, c, d } = matrixIn(engine);
  const width = Math.abs(fontSize) * Math.hypot(a, b);
  const size = (fontSize ** 2 * Math.abs(a * d - b * c)) / width || 0;
  const exact = (Math.atan2(b * fontSize, a * fontSize) * 180) / Math.PI;
  const square = Math.round(exact / 90) * 90;
  const angle = (Math.round(Math.abs(exact - square) <= LARGEST_SKEW ? square : exact) + 360) % 360;
  const [cos, sin] = [Math.cos((angle * Math.PI) / 180), Math.sin((angle * Math.PI) / 180)];
  const turn = { a: cos, b: sin, c: sin, d: -cos, e: 0, f: 0 };
  const turned = transform(box, turn);

  const mode = direct.FPDFTextObj_GetTextRenderMode(object);
  const ink = fillOf(engine, object, mode === STROKED || mode === STROKED_CLIP ? 'Stroke' : 'Fill');
  return {
    object,
    order: textOrder.get(object) ?? 0,
    font: direct.FPDFTextObj_GetFont(object),
    look: {
      ...ink,
      size,
      stretch: width / size,
      unseen: mode === INVISIBLE,
      ...(mode === CLIP && { color: undefined }),
    },
    angle,
    matrix: { ...turn, e: -turned.left, f: -turned.bottom },
    pageHeight: turned.top - turned.bottom,
  };
}

/** A Type 3 font has a scale of its own, which its stated size leaves out. The height of its letters gives it away. */
function correctSizes(glyphs: Glyph[]): void {
  const heightOf = ({ pen, box }: Glyph): number =>
    (pen.angle % 180 === 0 ? box.top - box.bottom : box.right - box.left) / pen.look.size;
  const suspects = new Set(
    glyphs.filter((glyph) => heightOf(glyph) > TALLEST_LETTER).map(({ pen }) => pen.font),
  );
  for (const font of suspects) {
    const own = glyphs.filter(({ pen }) => pen.font === font);
    // One tall brace says nothing about the rest.
    const height = median(own.map(heightOf));
    if (height <= TALLEST_LETTER || !Number.isFinite(height)) continue;
    for (const pen of new Set(own.map((glyph) => glyph.pen))) pen.look.size *= height / USUAL_LETTER;
  }
}
