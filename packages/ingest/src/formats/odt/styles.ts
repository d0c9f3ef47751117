import { type Format, formatOfStyleName, lineage } from '../../text/format.ts';
import { pointsOf } from '../../text/length.ts';
import { fromHex, type Ground, USUAL_SIZE, WHITE } from '../../text/look.ts';
import { child, type Element, elementsOf, findAll } from '../xml.ts';

type Attributes = Element['attributes'];

const shareOf = (percentage: string): number => Number.parseFloat(percentage) / 100;

/** What a set of properties paints behind text, if anything. */
function groundOf(properties: Attributes): Ground | undefined {
  const { fill, 'fill-color': fillColor, 'background-color': color } = properties;
  if (fill && fill !== 'none') return (fill === 'solid' ? fromHex(fillColor) : undefined) ?? 'unknown';
  return fromHex(color);
}

function withText(format: Format, text: Attributes): Format {
  const next = { ...format };
  if (text.display) next.hidden = text.display === 'none';
  if (text.color) [next.color, next.opacity] = [fromHex(text.color), shareOf(text.opacity ?? '100%')];
  // LibreOffice writes an opacity of 0% beside the automatic colour, and does not mean it.
  if (text['use-window-font-color'] === 'true') [next.color, next.opacity] = [undefined, undefined];
  if (text['background-color']) next.shading = fromHex(text['background-color']);
  if (text['text-scale']) next.stretch = shareOf(text['text-scale']);
  next.size = pointsOf(text['font-size'], format.size ?? USUAL_SIZE) ?? format.size;
  next.complexSize =
    pointsOf(text['font-size-complex'], format.complexSize ?? USUAL_SIZE) ?? format.complexSize;
  return next;
}

function withParagraph(format: Format, paragraph: Attributes, graphic: Attributes): Format {
  const next = { ...format };
  next.indent = pointsOf(paragraph['margin-left'], format.indent ?? 0) ?? format.indent;
  next.firstLine = pointsOf(paragraph['text-indent'], format.firstLine ?? 0) ?? format.firstLine;
  if (paragraph['background-color'] || graphic.fill)
    next.paragraphShading = groundOf({ ...paragraph, ...graphic });
  return next;
}

const propertiesOf = (style: Element | undefined, kind: string): Attributes =>
  child(style, `${kind}-properties`)?.attributes ?? {};

/** A document's styles, resolved through their parents. */
export class Styles {
  readonly #elements = new Map<string, Element>();
  readonly paper: Ground;
  /** In points: the widest that any page has. */
  readonly columnWidth: number;

  /** Later parts override earlier ones. */
  constructor(parts: Element[]) {
    for (const style of ['styles', 'automatic-styles']
      .flatMap((name) => findAll(parts, name))
      .flatMap(elementsOf)) {
      if (style.name === 'style' || style.name === 'default-style') {
        this.#elements.set(`${style.attributes.family} ${style.attributes.name ?? ''}`, style);
      }
    }
    const pages = ['page-layout-properties', 'drawing-page-properties'].flatMap((name) =>
      findAll(parts, name),
    );
    const grounds = new Set(pages.map((page) => groundOf(page.attributes) ?? WHITE));
    // Which text lies on which kind of page is known only after layout.
    this.paper = [...grounds].every((ground) => ground === WHITE) ? WHITE : 'unknown';
    const widths = pages.map(({ attributes }) => {
      const [page, left, right] = ['page-width', 'margin-left', 'margin-right'].map(
        (key) => pointsOf(attributes[key], 0) ?? 0,
      );
      return page - left - right;
    });
    this.columnWidth = widths.reduce((a, b) => Math.max(a, b), 0) || Infinity;
  }

  /** A format with an element's paragraph or text style laid over it. */
  apply(format: Format, family: 'paragraph' | 'text', element: Element): Format {
    return this.#lineage(family, element).reduce((result, style) => {
      const text = withText(result, propertiesOf(style, 'text'));
      if (family === 'text') return text;
      const name = style.attributes['display-name'] ?? style.attributes.name ?? '';
      const paragraph = withParagraph(text, propertiesOf(style, 'paragraph'), propertiesOf(style, 'graphic'));
      return { ...paragraph, ...formatOfStyleName(name) };
    }, format);
  }

  /** What the style of a table, row, cell, section or shape paints behind its text. */
  groundOf(family: string, element: Element): Ground | undefined {
    return groundOf(this.properties(family, element));
  }

  properties(family: string, element: Element): Attributes {
    return Object.assign({}, ...this.#lineage(family, element).map((style) => propertiesOf(style, family)));
  }

  #lineage(family: string, element: Element): Element[] {
    const named = (name = ''): Element | undefined => this.#elements.get(`${family} ${name}`);
    // The family's default, which has no name, is the parent of those that name none.
    return lineage(named(element.attributes['style-name']) ?? named(), (style) =>
      named(style.attributes['parent-style-name']),
    );
  }
}
