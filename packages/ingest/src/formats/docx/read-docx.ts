import { damaged, unsupported } from '../../refusal.ts';
import { type Format, paragraphOf, runOf } from '../../text/format.ts';
import { fromHex, type Ground, WHITE } from '../../text/look.ts';
import {
  type Inline,
  OPTIONAL_HYPHEN,
  type Paragraph,
  pictureParagraph,
  withVerifiedPages,
} from '../../text/paragraph.ts';
import { raised } from '../../text/raised.ts';
import type { OfficePackage, Part } from '../office/package.ts';
import { pictureIn } from '../office/pictures.ts';
import { child, type Element, elementsOf, findAll, textOf } from '../xml.ts';
import { type Chunks, type FileReader, readChunks } from './chunks.ts';
import { anchorsBackdrop, fillOfShape, isPicture, isShape } from './drawings.ts';
import { Styles, shadingOf } from './styles.ts';

export async function readDocx(
  office: OfficePackage,
  main: Part,
  properties: Element | undefined,
  readChunk: FileReader,
): Promise<Paragraph[]> {
  const parts = [main.root];
  for (const type of ['styles', 'footnotes', 'endnotes']) {
    const part = await office.linked(main, type);
    if (part) parts.push(part.root);
  }
  return readDocxParts(
    properties ? [...parts, properties] : parts,
    await readChunks(main, readChunk),
    main.links,
  );
}

/** Charts, SmartArt and embedded objects keep their text in parts of their own, which are not read. */
export function readDocxParts(
  parts: Element[],
  chunks: Chunks = new Map(),
  links: Part['links'] = [],
): Paragraph[] {
  const [body] = findAll(parts, 'body');
  if (!body) throw damaged('it has no body');
  const paragraphs = new BodyReader(parts, chunks, links).read(body);
  return withVerifiedPages(paragraphs, Number(textOf(findAll(parts, 'Pages')[0])));
}

/** Where a stretch of the document lies, and where its paragraphs go. */
interface Place {
  output: Paragraph[];
  /** Undefined where it is the page's. */
  ground?: Ground;
  isBodyText?: boolean;
  /** In a note or text box whose anchor is hidden. */
  hidden?: boolean;
  /** Its pictures are linked from another part. */
  isNote?: boolean;
}

/** A paragraph being read. Its notes and text boxes follow it, so they stay near their page. */
interface Draft {
  inlines: Inline[];
  asides: Paragraph[];
}

/** Deleted revisions, and what Word 2003 keeps in the body: headers, footers and comments. */
const isLeftOut = ({ name, attributes }: Element): boolean =>
  /^(?:del|moveFrom|hdr|ftr)$/.test(name) || /^Word\.(?:Deletion|Comment)/.test(attributes.type ?? '');

const CHARACTERS = new Map([
  ['tab', ' '],
  ['ptab', ' '],
  ['br', '\n'],
  ['cr', '\n'],
  ['noBreakHyphen', '-'],
  ['softHyphen', OPTIONAL_HYPHEN],
]);

class BodyReader {
  readonly #styles: Styles;
  readonly #notes = new Map<string, Element>();
  readonly #chunks: Chunks;
  readonly #links: Part['links'];
  readonly #paper: Ground;
  #isOnBackdrop = false;
  /** For each open field, whether its instruction is still being read. */
  readonly #fields: boolean[] = [];

  constructor(parts: Element[], chunks: Chunks, links: Part['links']) {
    this.#chunks = chunks;
    this.#links = links;
    this.#styles = new Styles(findAll(parts, 'styles')[0]);
    for (const note of ['footnotes', 'endnotes'].flatMap((name) => elementsOf(findAll(parts, name)[0]))) {
      this.#notes.set(`${note.name}Reference ${note.attributes.id}`, note);
    }
    this.#paper = fromHex(findAll(parts, 'background')[0]?.attributes.color) ?? WHITE;
  }

  read(body: Element): Paragraph[] {
    const output: Paragraph[] = [];
    this.#readBlocks(body, { output, isBodyText: true });
    return output;
  }

  #readBlocks(parent: Element, place: Place): void {
    const blocks = elementsOf(parent);
    let draft: Draft = { inlines: [], asides: [] };
    for (const [index, block] of blocks.entries()) {
      if (block.name !== 'p') {
        this.#readContainer(block, place);
        continue;
      }
      const pPr = child(block, 'pPr');
      const format = this.#styles.ofParagraph(pPr);
      if (child(pPr, 'pageBreakBefore')) this.#isOnBackdrop = false;
      this.#isOnBackdrop ||= anchorsBackdrop(block);
      this.#readInlines(block, format, place, draft);
      if (child(pPr, 'sectPr')) this.#isOnBackdrop = false;
      // With its mark deleted, or as a drop cap, a paragraph runs on into the next.
      const isDropCap = /^(?:drop|margin)$/.test(child(pPr, 'framePr')?.attributes.dropCap ?? '');
      if ((isDropCap || child(pPr, 'rPr', 'del')) && blocks[index + 1]?.name === 'p') continue;
      place.output.push(paragraphOf(draft.inlines, format, !!place.isBodyText));
      for (const aside of draft.asides) place.output.push(aside);
      draft = { inlines: [], asides: [] };
    }
  }

  #readContainer(element: Element, place: Place): void {
    if (isLeftOut(element) || child(element, 'trPr', 'del')) return;
    if (element.name === 'altChunk') {
      const chunk = this.#chunks.get(element);
      if (!chunk)
        throw unsupported(
          'a DOCX that takes text from a file that was not found in it',
          'Open it in Word and save it again.',
        );
      for (const paragraph of chunk) place.output.push(paragraph);
      return;
    }
    const properties = child(element, `${element.name}Pr`);
    const styled = element.name === 'tbl' && this.#styles.shadesCells(properties) ? 'unknown' : undefined;
    const ground = shadingOf(child(properties, 'shd')) ?? styled ?? place.ground;
    this.#readBlocks(shown(element), {
      ...place,
      ground,
      isBodyText: place.isBodyText && element.name !== 'tbl',
    });
  }

  #readInlines(parent: Element, inherited: Format, place: Place, draft: Draft): void {
    const format = parent.name === 'r' ? this.#styles.ofRun(child(parent, 'rPr'), inherited) : inherited;
    const hidden = place.hidden || format.hidden;
    const aside: Place = { output: draft.asides, hidden };
    for (const element of elementsOf(parent)) {
      const { name, attributes } = element;
      const text = name === 't' ? textOf(element).replace(/[\r\n]/g, ' ') : CHARACTERS.get(name);
      if (name === 'lastRenderedPageBreak' || (name === 'br' && attributes.type === 'page'))
        this.#isOnBackdrop = false;

      if (text !== undefined) {
        const ground = place.ground ?? (this.#isOnBackdrop ? 'unknown' : this.#paper);
        const isRaised = child(parent, 'rPr', 'vertAlign')?.attributes.val === 'superscript';
        if (!this.#fields.includes(true))
          draft.inlines.push(runOf(isRaised ? raised(text) : text, { ...format, hidden }, ground));
      } else if (name === 'lastRenderedPageBreak') draft.inlines.push('page-start');
      else if (name === 'fldChar') this.#stepField(attributes.fldCharType);
      else if (name === 'footnoteReference' || name === 'endnoteReference') this.#readNote(element, aside);
      else if (name === 'footnote' || name === 'endnote') this.#readBlocks(element, aside);
      else if (name === 'txbxContent') this.#readBlocks(element, { ...aside, ground: place.ground });
      else if (isPicture(element)) draft.inlines.push('picture');
      else if (!isLeftOut(element) && !name.endsWith('Pr')) {
        const picture = hidden || place.isNote ? undefined : pictureIn(element, { links: this.#links });
        if (picture) draft.asides.push(pictureParagraph(picture));
        const inside = isShape(element) ? { ...place, ground: fillOfShape(element) ?? place.ground } : place;
        this.#readInlines(shown(element), format, inside, draft);
      }
    }
  }

  #stepField(type: string | undefined): void {
    if (type !== 'begin') this.#fields.pop();
    if (type !== 'end') this.#fields.push(type === 'begin');
  }

  #readNote(reference: Element, place: Place): void {
    const key = `${reference.name} ${reference.attributes.id}`;
    const note = this.#notes.get(key);
    // Each is read once, even if it refers to itself.
    this.#notes.delete(key);
    if (note) this.#readBlocks(note, { ...place, isNote: true });
  }
}

/** A drawing is stored twice, for new and old programs. Other new features have their text in the fallback. */
function shown(element: Element): Element {
  if (element.name !== 'AlternateContent') return element;
  const [choice, fallback] = [child(element, 'Choice'), child(element, 'Fallback')];
  return (choice && findAll([choice], 'txbxContent').length > 0 ? choice : (fallback ?? choice)) ?? element;
}
