import { coded } from '@dittograph/core/messages';
import type { InputFile } from '../../files/input-file.ts';
import { locked, unsupported } from '../../refusal.ts';
import { type Format, paragraphOf, runOf } from '../../text/format.ts';
import { type Ground, WHITE } from '../../text/look.ts';
import { fromMargin, unreadIfLong } from '../../text/margins.ts';
import { Covers, markOverflow, underCovers } from '../../text/obscured.ts';
import { type Inline, type Paragraph, withVerifiedPages } from '../../text/paragraph.ts';
import { child, type Element, elementsOf, findAll } from '../xml.ts';
import { openPackage, partsNamed } from '../xml-package.ts';
import { boxOf, Frames } from './frames.ts';
import { Styles } from './styles.ts';

export async function readOdt(bytes: Uint8Array): Promise<Paragraph[]> {
  const files = await openPackage(bytes);
  const manifest = await partsNamed(files, /^META-INF\/manifest\.xml$/);
  if (findAll(manifest, 'encryption-data').length > 0) throw locked();
  return readOdtParts(
    [
      ...manifest,
      ...(await partsNamed(files, /^(?:styles|meta)\.xml$/)),
      ...(await partsNamed(files, /^content\.xml$/)),
    ],
    files,
  );
}

export function readOdtParts(parts: Element[], files: InputFile[] = []): Paragraph[] {
  const slides = child(findAll(parts, 'body')[0], 'presentation');
  if (slides) return new BodyReader(parts, files).readSlides(slides, findAll(parts, 'master-page'));
  const body = child(findAll(parts, 'body')[0], 'text');
  if (!body) throw unsupported(coded('other-open-document'));
  const pageCount = Number(findAll(parts, 'document-statistic')[0]?.attributes['page-count']);
  const reader = new BodyReader(parts, files);
  const margins = findAll(parts, 'master-page')
    .flatMap(elementsOf)
    .filter(({ name, attributes }) => /^(?:header|footer)/.test(name) && attributes.display !== 'false');
  return [
    ...withVerifiedPages(reader.read(body), pageCount),
    ...withVerifiedPages(
      margins.flatMap((margin) => fromMargin(reader.read(margin))),
      0,
    ),
  ];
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
  /^(?:tracked-changes|annotation|note-citation|number|desc|binary-data|object|forms|script|ruby-text)$|-source$/;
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
  readonly #frames: Frames;
  readonly #covers: Covers;
  #isOnBackdrop = false;
  #isSlides = false;

  constructor(parts: Element[], files: InputFile[]) {
    this.#styles = new Styles(parts);
    this.#frames = new Frames(parts, this.#styles, files);
    this.#covers = new Covers(this.#styles.columnWidth);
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
      const shapes = elementsOf(slide);
      // A shape that is animated covers another only for a while.
      const covers = shapes.map((shape) => (shape.attributes.id ? undefined : this.#frames.coverOf(shape)));
      for (const [index, shape] of shapes.entries()) {
        const own: Paragraph[] = [];
        this.#readBlock(shape, { output: own });
        const above = covers.slice(index + 1).filter((cover) => cover !== undefined);
        for (const paragraph of underCovers(own, boxOf(shape), above)) output.push(paragraph);
      }
      // A master's shapes show on the slide, except those that only hold a place.
      const inherited: Paragraph[] = [];
      for (const shape of elementsOf(master))
        if (!shape.attributes.class && shape.name !== 'notes') this.#readBlock(shape, { output: inherited });
      output.push(...unreadIfLong(inherited));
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
    if (!place.hidden) place.output.push(...this.#frames.shownIn(element));
    const cover = SHAPES.test(name) && this.#frames.coverOfText(element, this.#styles.columnWidth);
    if (cover) this.#covers.add(cover);
    else if (name === 'table' || name === 'list' || attributes['anchor-type'] === 'as-char')
      this.#covers.end();
    this.#isOnBackdrop ||= this.#isBackdrop(element);
    const inside: Place = {
      output: place.output,
      ground: this.#styles.groundOf(SHAPES.test(name) ? 'graphic' : name, element) ?? place.ground,
      isBodyText: place.isBodyText && (name === 'text' || name === 'section'),
      isInList: name === 'list-item',
      hidden: place.hidden || attributes.display === 'none' || attributes['is-hidden'] === 'true',
    };
    const first = place.output.length;
    for (const block of elementsOf(element)) this.#readBlock(block, inside);
    // On a slide, text runs out of its box and still shows.
    if (!this.#isSlides) markOverflow(place.output, first, this.#frames.fixedAreaOf(element));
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
    const paragraph = paragraphOf(
      inlines,
      { ...format, structural },
      !!place.isBodyText && element.name === 'p',
    );
    place.output.push(place.isBodyText ? this.#covers.over(paragraph) : paragraph);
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
    this.#covers.end();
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
}
