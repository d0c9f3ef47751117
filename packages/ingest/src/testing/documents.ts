import { type Files, zipOf } from './files.ts';

export const run = (text: string, properties = ''): string =>
  `<w:r><w:rPr>${properties}</w:rPr><w:t xml:space="preserve">${text}</w:t></w:r>`;

export const paragraph = (runs: string, properties = ''): string =>
  `<w:p><w:pPr>${properties}</w:pPr>${runs}</w:p>`;

/** An Office part's links. Each has its type as its id too. */
export const linksOf = (targets: Record<string, string>): string =>
  `<Relationships>${Object.entries(targets)
    .map(([type, target]) => `<Relationship Id="${type}" Type="types/${type}" Target="${target}"/>`)
    .join('')}</Relationships>`;

export const docxOf = (body: string, parts: Files = {}, beforeBody = ''): Promise<Buffer> =>
  zipOf({
    '[Content_Types].xml': '<Types/>',
    'word/document.xml': `<w:document xmlns:w="w">${beforeBody}<w:body>${body}</w:body></w:document>`,
    ...parts,
  });

/** A line of Helvetica, with `y` counted down from the top of an A4 page. `state` is PDF operators. */
export const line = (text: string, y: number, { x = 72, size = 12, state = '' } = {}): string =>
  `q ${state} BT /F ${size} Tf ${x} ${842 - y} Td (${text}) Tj ET Q\n`;

/** A grey picture. */
export const picture = (x: number, y: number, width: number, height: number): string =>
  `q ${width} 0 0 ${height} ${x} ${842 - y - height} cm BI /W 1 /H 1 /BPC 8 /CS /G /F /AHx ID 50> EI Q\n`;

export const rectangle = (color: string, x: number, y: number, width: number, height: number): string =>
  `q ${color} rg ${x} ${842 - y - height} ${width} ${height} re f Q\n`;

/** What the font `/Named`, which looks like Helvetica, says that some of its letters stand for. */
type GlyphNames = Record<string, string>;

export const utf16Hex = (text: string): string => Buffer.from(text, 'utf16le').swap16().toString('hex');

function toUnicode(names: GlyphNames): string {
  const pairs = Object.entries(names).map(
    ([letter, text]) => `<${Buffer.from(letter, 'latin1').toString('hex')}> <${utf16Hex(text)}>`,
  );
  const map = `${pairs.length} beginbfchar\n${pairs.join('\n')}\nendbfchar`;
  return `<</Length ${map.length}>>\nstream\n${map}\nendstream`;
}

/** A PDF with these pages' content streams. It has no cross-reference table, which readers rebuild. */
export function pdfOf(pages: string[], { stream = '', page = '', names = {} as GlyphNames } = {}): Buffer {
  const helvetica = '/Type/Font/Subtype/Type1/BaseFont/Helvetica';
  const font = `/Font<</F<<${helvetica}>>/Named<<${helvetica}/ToUnicode ${3 + 2 * pages.length} 0 R>>>>/ExtGState<</Clear<</ca 0>>>>`;
  const objects = [
    '<</Type/Catalog/Pages 2 0 R>>',
    `<</Type/Pages/Count ${pages.length}/Kids[${pages.map((_, index) => `${3 + 2 * index} 0 R`).join(' ')}]>>`,
    ...pages.flatMap((content, index) => [
      `<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Resources<<${font}>>/Contents ${4 + 2 * index} 0 R${page}>>`,
      `<</Length ${content.length}${stream}>>\nstream\n${content}\nendstream`,
    ]),
    toUnicode(names),
  ];
  const body = objects.map((object, index) => `${index + 1} 0 obj\n${object}\nendobj\n`).join('');
  return Buffer.from(`%PDF-1.7\n${body}trailer<</Root 1 0 R>>\n%%EOF`, 'latin1');
}

/** A web archive. Each part is its headers, a blank line and its body, with one character for each byte. */
export const mhtmlOf = (...parts: string[]): Buffer =>
  Buffer.from(
    `Subject: Essay\nMIME-Version: 1.0\nContent-Type: multipart/related;\n\tboundary="--=_Next"\n\n${parts.map((part) => `----=_Next\n${part}\n`).join('')}----=_Next--\n`.replaceAll(
      '\n',
      '\r\n',
    ),
    'latin1',
  );
