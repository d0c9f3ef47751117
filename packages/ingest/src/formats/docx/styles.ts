import { type Format, formatOfStyleName, lineage, TWIPS_PER_POINT } from '../../text/format.ts';
import { pointsOf } from '../../text/length.ts';
import { type Color, fromHex, WHITE } from '../../text/look.ts';
import { shadeOf, WORD_COLORS } from '../word-colors.ts';
import { child, type Element, elementsOf, findAll } from '../xml.ts';

const isOn = (value: string | undefined): boolean => !/^(?:0|false|off)$/.test(value ?? '');
const setting = (parent: Element | undefined, name: string): string | undefined =>
  child(parent, name)?.attributes.val;

/** The colour of a `shd` element. */
export function shadingOf(shd: Element | undefined): Color | undefined {
  const { val = 'clear', fill, color } = shd?.attributes ?? {};
  if (val === 'nil') return undefined;
  const share = val === 'solid' ? 1 : Number(/^pct(\d+)/.exec(val)?.[1] ?? 0) / 100;
  return shadeOf(fromHex(fill), fromHex(color), share);
}

function colorOf({ val, themeColor, themeShade }: Element['attributes']): Color | undefined {
  // A theme colour overrides the value, which Word keeps in step with it and other programs do not.
  return /^(?:background1|light1)$/.test(themeColor ?? '') && !themeShade ? WHITE : fromHex(val);
}

/** Word 2010's text fill. Its alpha counts transparency, in thousandths of a percent. */
function fillOf(textFill: Element, isOutlined: boolean): Format {
  if (isOutlined) return { color: undefined };
  const solid = elementsOf(child(textFill, 'solidFill'))[0];
  if (!solid) return child(textFill, 'noFill') ? { opacity: 0 } : { color: undefined };
  const color = fromHex(solid.attributes.val);
  return {
    opacity: 1 - Number(setting(solid, 'alpha') ?? 0) / 100_000,
    ...(color !== undefined && { color }),
  };
}

function runFormat(rPr: Element | undefined): Format {
  const format: Format = {};
  for (const element of elementsOf(rPr)) {
    const { val } = element.attributes;
    if (element.name === 'vanish') format.hidden = isOn(val);
    else if (element.name === 'color') format.color = colorOf(element.attributes);
    else if (element.name === 'sz') format.size = sizeOf(val);
    else if (element.name === 'szCs') format.complexSize = sizeOf(val);
    else if (element.name === 'rtl' || element.name === 'cs') format.rightToLeft = isOn(val);
    else if (element.name === 'w') format.stretch = Number.parseFloat(val ?? '') / 100 || undefined;
    else if (element.name === 'highlight') format.highlight = WORD_COLORS.get(val ?? '');
    else if (element.name === 'shd') format.shading = shadingOf(element);
    else if (element.name === 'textFill')
      Object.assign(format, fillOf(element, !!child(rPr, 'textOutline', 'solidFill')));
  }
  return format;
}

/** Measures count fractions of a point, unless they name their unit, as Strict files do. */
const measureOf = (value: string | undefined, perPoint: number): number =>
  (/[a-z]$/.test(value ?? '') ? pointsOf(value, 0) : Number(value) / perPoint) || 0;
// Converters write a size of 0 to mean none.
const sizeOf = (value: string | undefined): number | undefined => measureOf(value, 2) || undefined;

function paragraphFormat(pPr: Element | undefined): Format {
  const format: Format = {};
  const { start, left = start, firstLine, hanging } = child(pPr, 'ind')?.attributes ?? {};
  if (left) format.indent = measureOf(left, TWIPS_PER_POINT);
  if (firstLine) format.firstLine = measureOf(firstLine, TWIPS_PER_POINT);
  if (hanging) format.firstLine = -measureOf(hanging, TWIPS_PER_POINT);
  if (child(pPr, 'shd')) format.paragraphShading = shadingOf(child(pPr, 'shd'));
  if (Number(setting(child(pPr, 'numPr'), 'numId')) > 0) format.structural = true;
  return format;
}

/** A document's styles, resolved through those that they are based on. */
export class Styles {
  readonly #elements = new Map<string | undefined, Element>();
  readonly #formats = new Map<string | undefined, Format>();
  readonly #defaults: Format;
  readonly #defaultParagraphStyle: string | undefined;

  constructor(styles: Element | undefined) {
    for (const style of elementsOf(styles)) {
      const { styleId, type, default: isDefault } = style.attributes;
      if (styleId) this.#elements.set(styleId, style);
      if (type === 'paragraph' && isDefault && isOn(isDefault)) this.#defaultParagraphStyle = styleId;
    }
    this.#defaults = {
      ...runFormat(child(styles, 'docDefaults', 'rPrDefault', 'rPr')),
      ...paragraphFormat(child(styles, 'docDefaults', 'pPrDefault', 'pPr')),
    };
  }

  ofParagraph(pPr: Element | undefined): Format {
    const style = this.#formatOf(setting(pPr, 'pStyle') ?? this.#defaultParagraphStyle);
    return { ...this.#defaults, ...style, ...paragraphFormat(pPr) };
  }

  ofRun(rPr: Element | undefined, paragraph: Format): Format {
    if (!rPr) return paragraph;
    const style = this.#formatOf(setting(rPr, 'rStyle'));
    // Hiding is a toggle: set by both a paragraph style and a character style, it is off.
    return { ...paragraph, ...style, hidden: !paragraph.hidden !== !style.hidden, ...runFormat(rPr) };
  }

  /** Whether a table's style shades any of its cells, such as the dark header row under white text. */
  shadesCells(tblPr: Element | undefined): boolean {
    return findAll(this.#lineage(setting(tblPr, 'tblStyle')), 'shd').some(
      (shd) => (shadingOf(shd) ?? WHITE) !== WHITE,
    );
  }

  #formatOf(id: string | undefined): Format {
    let format = this.#formats.get(id);
    if (!format) {
      const layers = this.#lineage(id).flatMap((style) => [
        formatOfStyleName(setting(style, 'name') ?? ''),
        paragraphFormat(child(style, 'pPr')),
        runFormat(child(style, 'rPr')),
      ]);
      // Generated files name styles that they never define.
      format = Object.assign({}, ...layers, formatOfStyleName(id ?? '')) as Format;
      this.#formats.set(id, format);
    }
    return format;
  }

  #lineage(id: string | undefined): Element[] {
    return lineage(this.#elements.get(id), (style) => this.#elements.get(setting(style, 'basedOn')));
  }
}
