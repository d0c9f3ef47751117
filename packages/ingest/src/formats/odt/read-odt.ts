import { coded } from '@dittograph/core/messages';
import { fileInMemory, type InputFile } from '../../files/input-file.ts';
import { locked, unsupported } from '../../refusal.ts';
import { type Format, paragraphOf, runOf } from '../../text/format.ts';
import { pointsOf } from '../../text/length.ts';
import { type Ground, WHITE } from '../../text/look.ts';
import {
  type EmbeddedPicture,
  type Inline,
  type Paragraph,
  pictureParagraph,
  withVerifiedPages,
} from '../../text/paragraph.ts';
import { child, type Element, elementsOf, findAll, textOf } from '../xml.ts';
import { openPackage, partsNamed } from '../xml-package.ts';
import { Styles } from './styles.ts';

export async function readOdt(bytes: Uint8Array): Promise<Paragraph[]> {
  const files = await openPackage(bytes);
  if (findAll(await partsNamed(files, /^META-INF\/manifest\.xml$/), 'encryption-data').length > 0)
    throw locked();
  return readOdtParts(
    [...(await partsNamed(files, /^(?:styles|meta)\.xml$/)), ...(await partsNamed(files, /^content\.xml$/))],
    files,
  );
}

export function readOdtParts(parts: Element[], files: InputFile[] = []): Paragraph[] {
  const slides = child(findAll(parts, 'body')[0], 'presentation');
  if (slides)
    return new BodyReader(new Styles(parts), files).readSlides(slides, findAll(parts, 'master-page'));
  const body = child(findAll(parts, 'body')[0], 'text');
  if (!body) throw unsupported(coded('other-open-document'));
  const pageCount = Number(findAll(parts, 'document-statistic')[0]?.attributes['page-count']);
  return withVerifiedPages(new BodyReader(new Styles(parts), files).read(body), pageCount);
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
/** A slide's date, footer, header and number. */
const FURNITURE = /^(?:date-time|footer|header|page-number)$/;
const SHAPES = /^(?:frame|custom-shape|rect|ellipse|circle|polygon|path)$/;
const ASIDES = /^(?:note|g|text-box)$/;
const CHARACTERS = new Map([
  ['s', ' '],
  ['tab', ' '],
  ['line-break', '\n'],
]);

class BodyReader {
  readonly #styles: Styles;
  readonly #files: Map<string, InputFile>;
  #isOnBackdrop = false;
  #isSlides = false;

  constructor(styles: Styles, files: InputFile[]) {
    this.#styles = styles;
    this.#files = new Map(files.map((file) => [file.name, file]));
  }

  read(body: Element): Paragraph[] {
    const output: Paragraph[] = [];
    this.#readBlock(body, { output, isBodyText: true });
    return output;
  }

  /** Each slide is a page, followed by its speaker's notes. */
  readSlides(presentation: Element, masters: Element[]): Paragraph[] {
    const output: Paragraph[] = [];
    this.#isSlides = true;
    for (const slide of findAll([presentation], 'page')) {
      output.push({ inlines: [this.#startPage()] });
      const master = masters.find(
        ({ attributes }) => attributes.name === slide.attributes['master-page-name'],
      );
      this.#isOnBackdrop = [...elementsOf(slide), ...elementsOf(master)].some((shape) =>
        this.#isPainted(shape),
      );
      this.#readBlock(slide, { output });
    }
    return output;
  }

  #readBlock(element: Element, place: Place): void {
    const { name, attributes } = element;
    if (NOT_TEXT.test(name) || FURNITURE.test(attributes.class ?? '')) return;
    if (name === 'p' || name === 'h') {
      this.#readParagraph(element, place);
      return;
    }
    if (name === 'soft-page-break') place.output.push({ inlines: [this.#startPage()] });
    if (child(element, 'image') && !place.hidden)
      for (const picture of this.#picturesIn(element)) place.output.push(pictureParagraph(picture));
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
        // A slide's own text may be light, so dark text beside it says nothing of an unknown ground.
        const color = this.#isSlides && ground === 'unknown' ? undefined : format.color;
        inlines.push(runOf(text, { ...format, color, hidden }, ground));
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
    return this.#isPainted(element);
  }

  #isPainted(shape: Element): boolean {
    if (shape.name === 'g') return elementsOf(shape).some((member) => this.#isPainted(member));
    if (!SHAPES.test(shape.name)) return false;
    return !!child(shape, 'image') || (this.#styles.groundOf('graphic', shape) ?? WHITE) !== WHITE;
  }

  /** A frame may hold one picture in several formats. */
  #picturesIn(frame: Element): (EmbeddedPicture | undefined)[] {
    const sides = [frame.attributes.width, frame.attributes.height].map(
      (side) => pointsOf(side, 0) ?? Infinity,
    );
    const isStandIn = !!child(frame, 'table') || !!child(frame, 'object');
    return findAll([frame], 'image').map((image) => {
      const saved = Buffer.from(textOf(child(image, 'binary-data')), 'base64');
      const file = this.#files.get(image.attributes.href ?? '') ?? fileInMemory('', saved);
      return isStandIn ? undefined : { file, longestSide: Math.max(...sides) };
    });
  }
}
