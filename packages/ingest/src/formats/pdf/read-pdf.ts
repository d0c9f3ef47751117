import { LIMITS } from '../../limits.ts';
import { damaged, locked, noTextLayer, tooLarge } from '../../refusal.ts';
import type { Paragraph, StyledText } from '../../text/paragraph.ts';
import { type Engine, type Handle, withEngine } from './engine.ts';
import { glyphsOf } from './glyphs.ts';
import { type Line, linesOf } from './lines.ts';
import { pictureShare, surveyPage } from './page.ts';
import { paragraphsOf } from './paragraphs.ts';
import { withoutRunningLines } from './running-lines.ts';
import { spell } from './spelling.ts';
import { dropStrayWords } from './stray-words.ts';
import { typedTextOf } from './typed-text.ts';
import { markConcealed } from './visibility.ts';

/** FPDF_ERR_PASSWORD and FPDF_ERR_SECURITY. */
const LOCKED_ERRORS = [4, 5];
/** A scanner's stamp or a page number is no text layer. */
const FEWEST_CHARACTERS = 60;
/** A photograph of a sheet, pasted between a page's margins, covers more than this. */
const SCANNED_SHARE = 0.3;
/** Text that was turned into outlines is a shape for each letter. */
const FEWEST_OUTLINES = 200;

interface PageContent {
  lines: Line[];
  typed: StyledText[];
  /** Something on it may be text that cannot be read as such. */
  mayShowText: boolean;
  hasPictures: boolean;
  isUnreadable: boolean;
}

export async function readPdf(bytes: Uint8Array): Promise<Paragraph[]> {
  const contents = await withEngine((engine) => readPages(engine, bytes));
  const pages = withoutRunningLines(contents.map(({ lines }) => lines)).map((lines, index) => {
    const { typed, mayShowText, isUnreadable } = contents[index];
    const isBare = [...lines, ...typed].reduce((sum, { text }) => sum + text.length, 0) < FEWEST_CHARACTERS;
    return { lines, typed, isBare, isScanned: isUnreadable || (isBare && mayShowText) };
  });
  const isEmpty = contents.every(({ lines, typed }) => lines.length + typed.length === 0);
  if (pages.every(({ isBare }) => isBare) && pages.some(({ isScanned }) => isScanned)) throw noTextLayer();
  if (isEmpty && contents.some(({ hasPictures }) => hasPictures)) throw noTextLayer();
  return paragraphsOf(pages);
}

function readPages(engine: Engine, bytes: Uint8Array): PageContent[] {
  const { api } = engine;
  return engine.withMemory(bytes.length, (address) => {
    api.pdfium.HEAPU8.set(bytes, address);
    const document = api.FPDF_LoadMemDocument(address, bytes.length, '');
    if (!document)
      throw LOCKED_ERRORS.includes(api.FPDF_GetLastError()) ? locked() : damaged('it is no valid PDF');
    try {
      const length = api.FPDF_GetPageCount(document);
      if (length > LIMITS.pages)
        throw tooLarge(`It has more than ${LIMITS.pages.toLocaleString('en')} pages`);
      return Array.from({ length }, (_, index) => readPage(engine, document, index));
    } finally {
      api.FPDF_CloseDocument(document);
    }
  });
}

function readPage(engine: Engine, document: Handle, index: number): PageContent {
  const handle = engine.api.FPDF_LoadPage(document, index);
  if (!handle) throw damaged(`page ${index + 1} is missing`);
  const page = surveyPage(engine, handle);
  const glyphs = glyphsOf(page);
  spell(glyphs);
  dropStrayWords(glyphs);
  markConcealed(page, glyphs);
  const typed = typedTextOf(page);
  engine.api.FPDF_ClosePage(handle);
  const unnamed = glyphs.filter(({ text, isUnmapped }) => !text || (isUnmapped && text === ' ')).length;
  return {
    lines: linesOf(glyphs),
    typed,
    mayShowText: pictureShare(page) >= SCANNED_SHARE || page.paints.length >= FEWEST_OUTLINES,
    hasPictures: page.paints.some(({ isPicture }) => isPicture),
    isUnreadable: unnamed >= FEWEST_CHARACTERS && unnamed > glyphs.length / 2,
  };
}
