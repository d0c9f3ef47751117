import { coded } from '@dittograph/core/messages';
import { unsupported } from '../../refusal.ts';
import { type Format, paragraphOf, runOf } from '../../text/format.ts';
import { fromHex, type Ground, WHITE } from '../../text/look.ts';
import { Covers, markOverflow } from '../../text/obscured.ts';
import {
  type Inline,
  OPTIONAL_HYPHEN,
  type Paragraph,
  pictureParagraph,
  UNREAD,
  withLook,
} from '../../text/paragraph.ts';
import { raised } from '../../text/raised.ts';
import { isUnreadObject } from '../office/figures.ts';
import type { Part } from '../office/package.ts';
import { pictureIn } from '../office/pictures.ts';
import { child, type Element, elementsOf, findAll, textOf } from '../xml.ts';
import {
  anchorsBackdrop,
  type Column,
  coversIn,
  fillOfShape,
  fixedAreaOf,
  isPicture,
  isShape,
} from './drawings.ts';
import { Styles, shadingOf } from './styles.ts';

/** The paragraphs of what is kept in other parts, by the element that stands for each. */
export type Inserts = Map<Element, Paragraph[]>;

/** Where a stretch of the document lies, and where its paragraphs go. */
interface Place {
  output: Paragraph[];
  /** Undefined where it is the page's. */
  ground?: Ground;
  isBodyText?: boolean;
  /** In a note or text box whose anchor is hidden. */
  hidden?: boolean;
  /** Those of the part that holds it. */
  links: Part['links'];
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

export class BodyReader {
  readonly #styles: Styles;
  readonly #notes = new Map<string, Part>();
  readonly #inserts: Inserts;
  readonly #column: Column;
  readonly #covers: Covers;
  readonly #paper: Ground;
  #isOnBackdrop = false;
  /** For each open field, whether its instruction is still being read. */
  readonly #fields: boolean[] = [];

  constructor(parts: Part[], inserts: Inserts, column: Column) {
    const roots = parts.map(({ root }) => root);
    this.#inserts = inserts;
    this.#column = column;
    this.#covers = new Covers(column.width);
    this.#styles = new Styles(findAll(roots, 'styles')[0]);
    for (const { root, links } of parts)
      for (const note of /^(?:foot|end)notes$/.test(root.name) ? elementsOf(root) : [])
        this.#notes.set(`${note.name}Reference ${note.attributes.id}`, { root: note, links });
    this.#paper = fromHex(findAll(roots, 'background')[0]?.attributes.color) ?? WHITE;
  }

  read({ root, links }: Part, isBodyText: boolean): Paragraph[] {
    const output: Paragraph[] = [];
    this.#readBlocks(root, { output, links, isBodyText });
    return output;
  }

  #startPage(): void {
    this.#isOnBackdrop = false;
    this.#covers.end();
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
      if (child(pPr, 'pageBreakBefore')) this.#startPage();
      this.#isOnBackdrop ||= anchorsBackdrop(block);
      if (place.isBodyText) for (const cover of coversIn(block, this.#column, place)) this.#covers.add(cover);
      this.#readInlines(block, format, place, draft);
      if (child(pPr, 'sectPr')) this.#startPage();
      // With its mark deleted, or as a drop cap, a paragraph runs on into the next.
      const isDropCap = /^(?:drop|margin)$/.test(child(pPr, 'framePr')?.attributes.dropCap ?? '');
      if ((isDropCap || child(pPr, 'rPr', 'del')) && blocks[index + 1]?.name === 'p') continue;
      const paragraph = paragraphOf(draft.inlines, format, !!place.isBodyText);
      place.output.push(place.isBodyText ? this.#covers.over(paragraph) : paragraph);
      for (const aside of draft.asides) place.output.push(aside);
      draft = { inlines: [], asides: [] };
    }
  }

  #readContainer(element: Element, place: Place): void {
    if (isLeftOut(element) || child(element, 'trPr', 'del')) return;
    if (element.name === 'altChunk') {
      const chunk = this.#inserts.get(element);
      if (!chunk) throw unsupported(coded('missing-chunk'), coded('save-in-word'));
      for (const paragraph of chunk) place.output.push(paragraph);
      return;
    }
    if (element.name === 'tbl' && place.isBodyText) this.#covers.end();
    const properties = child(element, `${element.name}Pr`);
    const styled = element.name === 'tbl' && this.#styles.shadesCells(properties) ? 'unknown' : undefined;
    const ground = shadingOf(child(properties, 'shd')) ?? styled ?? place.ground;
    const first = place.output.length;
    this.#readBlocks(shown(element), {
      ...place,
      ground,
      isBodyText: place.isBodyText && element.name !== 'tbl',
    });
    markOverflow(place.output, first, fixedAreaOf(element, this.#column));
  }

  #readInlines(parent: Element, inherited: Format, place: Place, draft: Draft): void {
    const format = parent.name === 'r' ? this.#styles.ofRun(child(parent, 'rPr'), inherited) : inherited;
    const hidden = place.hidden || format.hidden;
    const aside: Place = { output: draft.asides, links: place.links, hidden };
    for (const element of elementsOf(parent)) {
      const { name, attributes } = element;
      const text = name === 't' ? textOf(element).replace(/[\r\n]/g, ' ') : CHARACTERS.get(name);
      if (name === 'lastRenderedPageBreak' || (name === 'br' && attributes.type === 'page'))
        this.#startPage();
      if (name === 'inline' || name === 'wrapTopAndBottom') this.#covers.end();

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
      else if (this.#inserts.has(element))
        for (const paragraph of this.#inserts.get(element) ?? [])
          draft.asides.push(hidden ? withLook({ hidden }, paragraph) : paragraph);
      else if (isUnreadObject(element, () => elementsOf(parent).some((each) => showsPicture(each, place))))
        draft.asides.push(UNREAD);
      else if (!isLeftOut(element) && !name.endsWith('Pr')) {
        const picture = hidden ? undefined : pictureIn(element, place);
        if (picture) draft.asides.push(pictureParagraph(picture));
        const inside = isShape(element) ? { ...place, ground: fillOfShape(element) ?? place.ground } : place;
        const first = draft.asides.length;
        this.#readInlines(shown(element), format, inside, draft);
        if (draft.asides.length > first)
          markOverflow(draft.asides, first, fixedAreaOf(element, this.#column));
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
    if (note) this.#readBlocks(note.root, { ...place, links: note.links });
  }
}

const showsPicture = (element: Element, place: Place): boolean =>
  !!pictureIn(element, place) || elementsOf(element).some((each) => showsPicture(each, place));

/** A drawing is stored twice, for new and old programs. Other new features have their text in the fallback. */
function shown(element: Element): Element {
  if (element.name !== 'AlternateContent') return element;
  const [choice, fallback] = [child(element, 'Choice'), child(element, 'Fallback')];
  const hasText = choice && ['txbxContent', 'relIds'].some((name) => findAll([choice], name).length > 0);
  return (hasText ? choice : (fallback ?? choice)) ?? element;
}
