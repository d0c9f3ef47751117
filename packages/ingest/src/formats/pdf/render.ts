import { type Bitmap, WORKING_PIXELS } from '../../ocr/bitmap.ts';
import type { PdfView } from '../../ocr/picture.ts';
import { withDocument, withPage } from './document.ts';
import { areaOf, type Box, type Page } from './page.ts';

/** Four bytes a pixel: blue, green, red and one unused. */
type Rendering = Record<'width' | 'height', number> & { pixels: Uint8Array };

/** In pixels a point: 250 dots an inch. */
const OCR_SCALE = 3.5;

/** Draws one box of a page at so many pixels a point. The page's own rotation is undone. */
export function render({ engine, handle, box: whole }: Page, box: Box, scale: number): Rendering {
  const { api } = engine;
  const pixelsOf = (points: number): number => Math.ceil(points * scale);
  const [width, height] = [pixelsOf(box.right - box.left), pixelsOf(box.top - box.bottom)];
  const bitmap = api.FPDFBitmap_Create(width, height, 0);
  api.FPDFBitmap_FillRect(bitmap, 0, 0, width, height, 0xffff_ffff);
  api.FPDF_RenderPageBitmap(
    bitmap,
    handle,
    -pixelsOf(box.left - whole.left),
    -pixelsOf(whole.top - box.top),
    pixelsOf(whole.right - whole.left),
    pixelsOf(whole.top - whole.bottom),
    (4 - api.FPDFPage_GetRotation(handle)) % 4,
    0,
  );
  const start = api.FPDFBitmap_GetBuffer(bitmap);
  const pixels = api.pdfium.HEAPU8.slice(start, start + 4 * width * height);
  api.FPDFBitmap_Destroy(bitmap);
  return { width, height, pixels };
}

/** What OCR is to read of a PDF. */
export function drawView(bytes: Uint8Array, view: PdfView): Promise<Bitmap> {
  return withDocument(bytes, (engine, document) =>
    withPage(engine, document, view.page, (page) => {
      if (view.box)
        for (const object of page.textOrder.keys()) engine.api.FPDFPageObj_SetIsActive(object, false);
      const box = view.box ?? page.box;
      const { width, height, pixels } = render(
        page,
        box,
        Math.min(OCR_SCALE, Math.sqrt(WORKING_PIXELS / areaOf(box))),
      );
      const grey = new Uint8Array(width * height);
      for (let at = 0; at < grey.length; at++)
        grey[at] = (pixels[4 * at] + 5 * pixels[4 * at + 1] + 2 * pixels[4 * at + 2]) >> 3;
      return { width, height, pixels: grey };
    }),
  );
}
