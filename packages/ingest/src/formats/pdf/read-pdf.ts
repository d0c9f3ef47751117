import { coded } from '@dittograph/core/messages';
import { LIMITS } from '../../limits.ts';
import type { Ocr } from '../../ocr/picture.ts';
import { tooLarge } from '../../refusal.ts';
import type { Paragraph } from '../../text/paragraph.ts';
import { withDocument, withPage } from './document.ts';
import { paragraphsOf } from './paragraphs.ts';
import { withRecognisedLines } from './recognised.ts';
import { withoutRunningLines } from './running-lines.ts';
import { textLayerOf } from './text-layer.ts';
import { typedTextOf } from './typed-text.ts';

export async function readPdf(bytes: Uint8Array, ocr: Ocr): Promise<Paragraph[]> {
  const pages = await withDocument(bytes, (engine, document) => {
    const length = engine.api.FPDF_GetPageCount(document);
    if (length > LIMITS.pages) throw tooLarge(coded('over-pages', { most: LIMITS.pages }));
    return Array.from({ length }, (_, index) =>
      withPage(engine, document, index, (page) => ({
        ...withRecognisedLines(page, textLayerOf(page), (view) =>
          ocr.read(JSON.stringify([index, view.box]), { page: index, ...view }),
        ),
        typed: typedTextOf(page),
      })),
    );
  });
  const body = withoutRunningLines(pages.map(({ lines }) => lines));
  return paragraphsOf(pages.map((page, index) => ({ ...page, lines: body[index] })));
}
