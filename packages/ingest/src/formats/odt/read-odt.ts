import { locked, unsupported } from '../../refusal.ts';
import { type Format, paragraphOf, runOf } from '../../text/format.ts';
import { type Ground, WHITE } from '../../text/look.ts';
import { type Inline, type Paragraph, withVerifiedPages } from '../../text/paragraph.ts';
import { child, type Element, elementsOf, findAll } from '../xml.ts';
import { openPackage, partsNamed } from '../xml-package.ts';
import { Styles } from './styles.ts';

export async function readOdt(bytes: Uint8Array): Promise<Paragraph[]> {
  const files = await openPackage(bytes);
  if (findAll(await partsNamed(files, /^META-INF\/manifest\.xml$/), 'encryption-data').length > 0)
    throw locked();
  return readOdtParts([
    ...(await partsNamed(files, /^(?:styles|meta)\.xml$/)),
    ...(await partsNamed(files, /^content\.xml$/)),
  ]);
}

export function readOdtParts(parts: Element[]): Paragraph[] {
  const body = child(findAll(parts, 'body')[0], 'text');
  if (!body) throw unsupported('a presentation, a spreadsheet or a drawing');
  const pageCount = Number(findAll(parts, 'document-statistic')[0]?.attributes['page-count']);
  return withVerifiedPages(new BodyReader(new Styles(parts)).read(body), pageCount);
}

/** Where a stretch of the document lies, and where its paragraphs go. */
interface Place {
  output: Paragraph[];
  /** Undefined where it is the page's. */
  ground?: Ground;
  isBodyText?: boolean;
  isInList?: boolean;
  hidden?: boolean;
}

const NOT_TEXT =
  /^(?:tracked-changes|annotation|note-citation|number|desc|binary-data|forms|script|ruby-text)$|-source$/;
const SHAPES = /^(?:frame|custom-shape|rect|ellipse|circle|polygon|path)$/;
const ASIDES = /^(?:note|g|text-box)$/;
const CHARACTERS = new Map([
  ['s', ' '],
  ['tab', ' '],
  ['line-break', '\n'],
]);

class BodyReader {
  readonly #styles: Styles;
  #isOnBackdrop = false;

  constructor(styles: Styles) {
    this.#styles = styles;
  }

  read(body: Element): Paragraph[] {
    const output: Paragraph[] = [];
    this.#readBlock(body, { output, isBodyText: true });
    return output;
  }

  #readBlock(element: Element, place: Place): void {
    const { name, attributes } = element;
    if (NOT_TEXT.test(name)) return;
    if (name === 'p' || name === 'h') {
      this.#readParagraph(element, place);
      return;
    }
    if (name === 'soft-page-break') place.output.push({ inlines: [this.#startPage()] });
    if (name === 'image') place.output.push({ inlines: ['picture'] });
    this.#isOnBackdrop ||= this.#isBackdrop(element);
    const inside: Place = {
      output: place.output,
      ground: this.#styles.groundOf(SHAPES.test(name) ? 'graphic' : name, element) ?? place.ground,
      isBodyText: place.isBodyText && (name === 'text' || name === 'section'),
      isInList: name === 'list-item',
      hidden: place.hidden || attributes.display === 'none' || attributes['is-hidden'] === 'true',
    };
    for (const block of elementsOf(element)) this.#readBlock(block, inside);
  }

  #readParagraph(element: Element, place: Place): void {
    const format = this.#styles.apply({}, 'paragraph', element);
    const breaks = this.#styles.properties('paragraph', element);
    const inlines: Inline[] = breaks['break-before'] === 'page' ? [this.#startPage()] : [];
    const hidden = place.hidden || child(element, 'hidden-paragraph')?.attributes['is-hidden'] === 'true';
    // Notes and text boxes follow their paragraph, so they stay near their page.
    const asides: Paragraph[] = [];
    this.#readInlines(element, format, { ...place, output: asides, hidden }, inlines);
    if (breaks['break-after'] === 'page') asides.push({ inlines: [this.#startPage()] });
    const structural = format.structural || place.isInList;
    place.output.push(
      paragraphOf(inlines, { ...format, structural }, !!place.isBodyText && element.name === 'p'),
    );
    for (const aside of asides) place.output.push(aside);
  }

  #readInlines(parent: Element, format: Format, place: Place, inlines: Inline[]): void {
    const hidden = place.hidden || format.hidden;
    for (const node of parent.children) {
      const text = typeof node === 'string' ? node.replace(/[\r\n]/g, ' ') : CHARACTERS.get(node.name);
      if (text !== undefined) {
        const ground = place.ground ?? (this.#isOnBackdrop ? 'unknown' : this.#styles.paper);
        inlines.push(runOf(text, { ...format, hidden }, ground));
      }
      if (typeof node === 'string' || NOT_TEXT.test(node.name)) continue;
      if (node.name === 'soft-page-break') inlines.push(this.#startPage());
      else if (node.name === 'note') this.#readBlock(node, { output: place.output, hidden });
      else if (SHAPES.test(node.name) || ASIDES.test(node.name))
        this.#readBlock(node, { ...place, hidden, isBodyText: false });
      else {
        const inside = { ...place, hidden: place.hidden || node.attributes['is-hidden'] === 'true' };
        this.#readInlines(node, this.#styles.apply(format, 'text', node), inside, inlines);
      }
    }
  }

  #startPage(): Inline {
    this.#isOnBackdrop = false;
    return 'page-start';
  }

  /** A picture or a coloured shape that text runs through, as on a cover page. */
  #isBackdrop(element: Element): boolean {
    if (!SHAPES.test(element.name) || this.#styles.properties('graphic', element).wrap !== 'run-through')
      return false;
    return !!child(element, 'image') || (this.#styles.groundOf('graphic', element) ?? WHITE) !== WHITE;
  }
}
