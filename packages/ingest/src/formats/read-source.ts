import { coded } from '@dittograph/core/messages';
import type { InputFile } from '../files/input-file.ts';
import { LIMITS } from '../limits.ts';
import { Ocr } from '../ocr/picture.ts';
import { tooLarge, unsupported } from '../refusal.ts';
import { type Content, compose } from '../text/compose.ts';
import { type Paragraph, withOptionalHyphensAs } from '../text/paragraph.ts';
import { inUnicode, legacyFontsIn } from '../text/vietnamese/in-unicode.ts';
import { TCVN3 } from '../text/vietnamese/legacy-fonts.ts';
import type { FileReader } from './docx/chunks.ts';
import type { Source } from './identify.ts';

/** Each reader is loaded by the first file that needs it. */
async function paragraphsOf(source: Source, ocr: Ocr, depth = 0): Promise<Paragraph[]> {
  const readChunk = (file: InputFile): Promise<Paragraph[]> => readInner(file, depth + 1);
  switch (source.format) {
    case 'pdf':
      return (await import('./pdf/read-pdf.ts')).readPdf(source.bytes, ocr);
    case 'picture':
      return (await import('../ocr/read-pictures.ts')).readPicture(source.bytes, ocr);
    case 'office':
      return (await import('./office/read-office.ts')).readOffice(source.bytes, readChunk);
    case 'odt':
      return (await import('./odt/read-odt.ts')).readOdt(source.bytes);
    case 'doc':
      return (await import('./doc/read-doc.ts')).readDoc(source.bytes);
    case 'rtf':
      return (await import('./rtf/read-rtf.ts')).readRtf(source.bytes);
    case 'html':
      return (await import('./html/read-html.ts')).readHtml(source.text);
    case 'mhtml':
      return (await import('./html/read-mhtml.ts')).readMhtml(source.bytes);
    case 'markdown':
      return (await import('./html/read-markdown.ts')).readMarkdown(source.text);
    case 'latex':
      return (await import('./latex/read-latex.ts')).readLatex(source.text);
    case 'xml':
      return readFlatXml(source.text, readChunk);
  }
}

/** A document inside a document. */
async function readInner(file: InputFile, depth: number): Promise<Paragraph[]> {
  if (depth > LIMITS.zipDepth) throw tooLarge(coded('over-wrapping', { most: LIMITS.zipDepth }));
  const found = await (await import('./identify.ts')).identify(file);
  if (found.format === 'zip') throw unsupported(coded('wrapped-zip'));
  if (found.format === 'workbook' || found.format === 'json-lines') throw unsupported(coded('wrapped-table'));
  if (found.format === 'pdf' || found.format === 'picture') throw unsupported(coded('wrapped-picture'));
  if (found.format !== 'text') return paragraphsOf(found, new Ocr(), depth);
  return found.text.split(/\r\n?|\n/).map((text) => ({ inlines: [{ text, look: {} }] }));
}

/** Word and LibreOffice can each save a whole document as one XML file. */
async function readFlatXml(text: string, readChunk: FileReader): Promise<Paragraph[]> {
  const root = (await import('./xml.ts')).parseXml(text);
  if (root.attributes.mimetype) return (await import('./odt/read-odt.ts')).readOdtParts([root]);
  if (root.name === 'package') return (await import('./office/read-office.ts')).readOffice(root, readChunk);
  if (root.name !== 'wordDocument') throw unsupported(coded('xml-data'));
  return (await import('./docx/read-docx.ts')).readWord2003(root);
}

export async function readSource(source: Source, ocr = new Ocr()): Promise<Content> {
  let paragraphs = await paragraphsOf(source, ocr);
  if (paragraphs.some(({ picture, lid }) => picture ?? lid))
    paragraphs = await (await import('../ocr/read-pictures.ts')).withPicturesRead(paragraphs, ocr);
  let content = compose(withOptionalHyphensAs('', paragraphs));
  // Word processors take TCVN3's ư for an optional hyphen.
  if (legacyFontsIn(content.text).includes(TCVN3))
    content = compose(withOptionalHyphensAs('\u00ad', paragraphs));
  return { ...content, text: inUnicode(content.text) };
}
