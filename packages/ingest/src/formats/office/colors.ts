import { type Color, fromHex, type Ground } from '../../text/look.ts';
import { child, type Element, elementsOf, findAll } from '../xml.ts';

/** A document has no map of its own. */
const USUAL_ROLES = { bg1: 'lt1', tx1: 'dk1', bg2: 'lt2', tx2: 'dk2' };

/** The colours that a theme names, in the roles that a slide's master gives them. */
export class Palette {
  readonly #scheme: Element | undefined;
  readonly #roles: Element['attributes'];

  /** `sheets` are the slide, its layout and its master. */
  constructor(sheets: Element[], theme: Element | undefined) {
    this.#scheme = child(theme, 'themeElements', 'clrScheme');
    const maps = sheets.map(
      (sheet) => child(sheet, 'clrMapOvr', 'overrideClrMapping') ?? child(sheet, 'clrMap'),
    );
    this.#roles = maps.find(Boolean)?.attributes ?? USUAL_ROLES;
  }

  /** The colour in an element such as `solidFill`. Undefined for one that is shaded or otherwise changed. */
  colorIn(holder: Element | undefined): Color | undefined {
    const [color] = elementsOf(holder);
    if (!color || elementsOf(color).some(({ name }) => name !== 'alpha')) return undefined;
    const { val = '', lastClr } = color.attributes;
    if (color.name === 'prstClr') return { white: 0xffffff, black: 0 }[val];
    if (color.name !== 'schemeClr') return fromHex(lastClr ?? val);
    const [own] = elementsOf(child(this.#scheme, this.#roles[val] ?? val));
    return fromHex(own?.attributes.lastClr ?? own?.attributes.val);
  }

  /** What some properties paint, if they say anything. */
  fillOf(properties: Element | undefined): Ground | 'none' | undefined {
    const fill = elementsOf(properties).find(({ name }) => name.endsWith('Fill'));
    if (!fill) return undefined;
    if (fill.name === 'noFill') return 'none';
    const isPlain = fill.name === 'solidFill' && findAll([fill], 'alpha').length === 0;
    return (isPlain ? this.colorIn(fill) : undefined) ?? 'unknown';
  }

  backgroundOf(sheets: Element[]): Ground {
    const background = sheets.map((sheet) => child(sheet, 'cSld', 'bg')).find(Boolean);
    if (!background) return 0xffffff;
    const reference = child(background, 'bgRef');
    // A theme's first background is its plain one.
    const fill =
      reference?.attributes.idx === '1001' ? this.colorIn(reference) : this.fillOf(child(background, 'bgPr'));
    return typeof fill === 'number' ? fill : 'unknown';
  }
}
