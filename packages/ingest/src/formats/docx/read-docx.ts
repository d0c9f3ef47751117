import { coded } from '@dittograph/core/messages';
import { fileInMemory, type InputFile } from '../../files/input-file.ts';
import { damaged } from '../../refusal.ts';
import { fromMargin } from '../../text/margins.ts';
import { type Paragraph, withVerifiedPages } from '../../text/paragraph.ts';
import { Palette } from '../office/colors.ts';
import { figuresIn } from '../office/figures.ts';
import { linkedFile, type OfficePackage, type Part } from '../office/package.ts';
import { child, type Element, elementsOf, findAll, textOf } from '../xml.ts';
import { BodyReader, type Inserts } from './body-reader.ts';
import { type FileReader, readChunks } from './chunks.ts';
import { columnOf } from './drawings.ts';

export async function readDocx(
  office: OfficePackage,
  main: Part,
  properties: Element | undefined,
  readChunk: FileReader,
): Promise<Paragraph[]> {
  const parts = [main];
  for (const type of ['styles', 'footnotes', 'endnotes']) {
    const part = await office.linked(main, type);
    if (part) parts.push(part);
  }
  const inserts = await readChunks(main, readChunk);
  for (const part of parts.filter(({ links }) =>
    links.some(({ type }) => /^(?:chart|diagramData)/.test(type)),
  )) {
    const palette = new Palette([], (await office.linked(main, 'theme'))?.root);
    for (const [frame, paragraphs] of await figuresIn(office, part, palette)) inserts.set(frame, paragraphs);
  }
  return readParts(parts, await marginsOf(office, main), inserts, properties);
}

/** Word 2003 keeps everything in one file, and names its pictures there. */
export function readWord2003(root: Element): Paragraph[] {
  const links = findAll([root], 'binData').map((data) => ({
    id: data.attributes.name,
    type: 'image',
    file: fileInMemory(data.attributes.name ?? '', Buffer.from(textOf(data), 'base64')),
  }));
  const margins = ['hdr', 'ftr']
    .flatMap((name) => findAll([root], name))
    .map((margin) => ({ root: margin, links }));
  return readParts([{ root, links }], margins, new Map(), root);
}

/** The headers and footers that some page shows. */
async function marginsOf(office: OfficePackage, main: Part): Promise<Part[]> {
  const files = new Set<InputFile | undefined>();
  for (const section of findAll([main.root], 'sectPr')) {
    for (const { name, attributes } of elementsOf(section)) {
      if (!/^(?:header|footer)Reference$/.test(name)) continue;
      if (attributes.type === 'first' && !child(section, 'titlePg')) continue;
      if (
        attributes.type === 'even' &&
        !child((await office.linked(main, 'settings'))?.root, 'evenAndOddHeaders')
      )
        continue;
      files.add(linkedFile(main, attributes.id));
    }
  }
  return Promise.all([...files].flatMap((file) => (file ? office.part(file) : [])));
}

/** `parts` start with the main one. */
function readParts(parts: Part[], margins: Part[], inserts: Inserts, properties?: Element): Paragraph[] {
  const [body] = findAll([parts[0].root], 'body');
  if (!body) throw damaged(coded('no-body'));
  const reader = new BodyReader(parts, inserts, columnOf(body));
  const paragraphs = [
    ...reader.read({ ...parts[0], root: body }, true),
    ...margins.flatMap((margin) => fromMargin(reader.read(margin, false))),
  ];
  return withVerifiedPages(paragraphs, Number(textOf(findAll(properties ? [properties] : [], 'Pages')[0])));
}
