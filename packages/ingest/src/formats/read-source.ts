import { unsupported } from '../refusal.ts';
import { type Content, compose } from '../text/compose.ts';
import type { Paragraph } from '../text/paragraph.ts';
import type { Source } from './identify.ts';

/** Each reader is loaded by the first file that needs it. */
async function paragraphsOf(source: Source): Promise<Paragraph[]> {
  switch (source.format) {
    case 'pdf':
      return (await import('./pdf/read-pdf.ts')).readPdf(source.bytes);
    case 'docx':
      return (await import('./docx/read-docx.ts')).readDocx(source.bytes);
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
    case 'xml':
      return readFlatXml(source.text);
  }
}

/** Word and LibreOffice can each save a whole document as one XML file. */
async function readFlatXml(text: string): Promise<Paragraph[]> {
  const root = (await import('./xml.ts')).parseXml(text);
  if (root.attributes.mimetype) return (await import('./odt/read-odt.ts')).readOdtParts([root]);
  if (root.name !== 'package' && root.name !== 'wordDocument') throw unsupported('XML data or a drawing');
  return (await import('./docx/read-docx.ts')).readDocxParts([root]);
}

export const readSource = async (source: Source): Promise<Content> => compose(await paragraphsOf(source));
