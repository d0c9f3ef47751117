import { type Format, formatOfStyleName, lineage, TWIPS_PER_POINT } from '../../text/format.ts';
import { type Color, fromBgr, type Ground, WHITE } from '../../text/look.ts';
import { shadeOf, WORD_COLORS } from '../word-colors.ts';

export interface Properties extends Format {
  deleted?: boolean;
  /** Of a picture, among the file's data. */
  pictureOffset?: number;
  inTable?: boolean;
  endsRow?: boolean;
  /** On the paragraph that ends a row. */
  cellShades?: (Ground | undefined)[];
}

const PALETTE = [undefined, ...WORD_COLORS.values()];
/** The share that each pattern covers (Ipat), as far as the plain percentages go. */
const COVER = [0, 1, 0.05, 0.1, 0.2, 0.25, 0.3, 0.4, 0.5, 0.6, 0.7, 0.75, 0.8, 0.9];

const colorAt = (bytes: Buffer, at: number): Color | undefined =>
  bytes[at + 3] === 0xff ? undefined : fromBgr(bytes.readUInt32LE(at));
const shade = (bytes: Buffer): Color | undefined =>
  bytes.length < 10
    ? undefined
    : shadeOf(colorAt(bytes, 4), colorAt(bytes, 0), COVER[bytes.readUInt16LE(8)] ?? 0);
function oldShade(bytes: Buffer): Color | undefined {
  const bits = bytes.readUInt16LE();
  return shadeOf(PALETTE[(bits >> 5) & 31], PALETTE[bits & 31], COVER[bits >> 10] ?? 0);
}
const split = (bytes: Buffer, size: number): Buffer[] =>
  Array.from({ length: Math.floor(bytes.length / size) }, (_, index) =>
    bytes.subarray(index * size, (index + 1) * size),
  );
const twips = (operand: Buffer): number => operand.readInt16LE() / TWIPS_PER_POINT;
/** 0x80 keeps what the style says, and 0x81 reverses it. */
const toggle = ([value]: Buffer, inherited = false): boolean =>
  value & 0x80 ? inherited !== !!(value & 1) : value === 1;

/** What each instruction (Sprm) changes, under its name in [MS-DOC]. Word writes an old form and then a new one. */
const INSTRUCTIONS = new Map<number, (operand: Buffer, before: Properties) => Properties>([
  [0x0800 /* CFRMarkDel */, (operand) => ({ deleted: toggle(operand) })],
  [0x083c /* CFVanish */, (operand, { hidden }) => ({ hidden: toggle(operand, hidden) })],
  [0x085a /* CFBiDi */, (operand) => ({ rightToLeft: toggle(operand) })],
  [0x2a42 /* CIco */, ([index]) => ({ color: PALETTE[index] })],
  [0x6870 /* CCv */, (operand) => ({ color: colorAt(operand, 0) })],
  [0x4a43 /* CHps */, (operand) => ({ size: operand.readUInt16LE() / 2 })],
  [0x4a61 /* CHpsBi */, (operand) => ({ complexSize: operand.readUInt16LE() / 2 || undefined })],
  [0x4852 /* CCharScale */, (operand) => ({ stretch: operand.readUInt16LE() / 100 || undefined })],
  [0x2a0c /* CHighlight */, ([index]) => ({ highlight: PALETTE[index] })],
  [0x4866 /* CShd80 */, (operand) => ({ shading: oldShade(operand) })],
  [0xca71 /* CShd */, (operand) => ({ shading: shade(operand) })],
  [0x6a03 /* CPicLocation */, (operand) => ({ pictureOffset: operand.readUInt32LE() })],
  [0x840f /* PDxaLeft80 */, (operand) => ({ indent: twips(operand) })],
  [0x845e /* PDxaLeft */, (operand) => ({ indent: twips(operand) })],
  [0x8411 /* PDxaLeft180 */, (operand) => ({ firstLine: twips(operand) })],
  [0x8460 /* PDxaLeft1 */, (operand) => ({ firstLine: twips(operand) })],
  [0x460b /* PIlfo */, (operand) => (operand.readInt16LE() === 0 ? {} : { structural: true })],
  [0x442d /* PShd80 */, (operand) => ({ paragraphShading: oldShade(operand) })],
  [0xc64d /* PShd */, (operand) => ({ paragraphShading: shade(operand) })],
  [0x2416 /* PFInTable */, ([value]) => ({ inTable: value === 1 })],
  [0x2417 /* PFTtp */, ([value]) => ({ endsRow: value === 1 })],
  [0xd609 /* TDefTableShd80 */, (operand) => ({ cellShades: split(operand, 2).map(oldShade) })],
  [0xd612 /* TDefTableShd */, (operand) => ({ cellShades: split(operand, 10).map(shade) })],
]);
const CHARACTER_STYLE = 0x4a30;
/** Its length takes two bytes, and counts one too many. */
const TABLE_DEFINITION = 0xd608;
/** By an instruction's top three bits. Where it is 0, the operand starts with its length. */
const OPERAND_BYTES = [1, 1, 2, 4, 2, 2, 0, 3];

function* instructionsOf(list: Buffer): Generator<[code: number, operand: Buffer]> {
  for (let at = 0; at + 3 <= list.length; ) {
    const code = list.readUInt16LE(at);
    const fixed = OPERAND_BYTES[code >> 13];
    const start = at + 2 + (fixed ? 0 : code === TABLE_DEFINITION ? 2 : 1);
    if (start > list.length) return;
    at = start + (fixed || (code === TABLE_DEFINITION ? list.readUInt16LE(start - 2) - 1 : list[start - 1]));
    if (at <= list.length) yield [code, list.subarray(start, at)];
  }
}

interface Style {
  name: string;
  base: number;
  lists: Buffer[];
}

/** A document's styles (STSH), and the means to lay formatting over them. */
export class Styles {
  readonly #styles: (Style | undefined)[] = [];

  constructor(sheet: Buffer) {
    const fixedBytes = sheet.readUInt16LE(4);
    let at = 2 + sheet.readUInt16LE(0);
    for (let count = sheet.readUInt16LE(2); count > 0; count--) {
      const length = sheet.readUInt16LE(at);
      this.#styles.push(
        length > 0 ? styleOf(sheet.subarray(at + 2, at + 2 + length), fixedBytes) : undefined,
      );
      at += 2 + length + (length % 2);
    }
  }

  ofParagraph(papx: Buffer | undefined): Properties {
    const style = papx && papx.length >= 2 ? papx.readUInt16LE() : 0;
    return this.apply(this.#withStyle({}, style, true), papx?.subarray(2));
  }

  apply(before: Properties, list: Buffer | undefined, allowsStyle = true): Properties {
    let properties = before;
    for (const [code, operand] of list ? instructionsOf(list) : []) {
      if (code === CHARACTER_STYLE && allowsStyle)
        properties = this.#withStyle(properties, operand.readUInt16LE(), false);
      const change = INSTRUCTIONS.get(code);
      if (change) properties = { ...properties, ...change(operand, properties) };
    }
    return properties;
  }

  #withStyle(before: Properties, index: number, isParagraph: boolean): Properties {
    let properties = before;
    for (const { name, lists } of lineage(this.#styles[index], ({ base }) => this.#styles[base])) {
      if (isParagraph) properties = { ...properties, ...formatOfStyleName(name) };
      for (const list of lists) properties = this.apply(properties, list, false);
    }
    return properties;
  }
}

function styleOf(std: Buffer, fixedBytes: number): Style {
  const [kind, base] = [std[2] & 15, std.readUInt16LE(2) >> 4];
  const nameEnd = fixedBytes + 2 + 2 * std.readUInt16LE(fixedBytes);
  const lists: Buffer[] = [];
  // A paragraph style has a paragraph list, led by a style number, and a character list. A character style has the latter.
  let at = nameEnd + 2;
  for (const lead of { 1: [2, 0], 2: [0] }[kind] ?? []) {
    const length = at + 2 <= std.length ? std.readUInt16LE(at) : 0;
    lists.push(std.subarray(at + 2 + lead, at + 2 + length));
    at += 2 + length + (length % 2);
  }
  return { name: std.toString('utf16le', fixedBytes + 2, nameEnd), base, lists };
}

/** The page's colour: the fill of the drawing layer's background shape, whose records are in [MS-ODRAW]. */
export function paperOf(drawings: Buffer): Ground {
  const shapeHeader = Buffer.from([0x0a, 0xf0, 8, 0, 0, 0]);
  for (
    let at = drawings.indexOf(shapeHeader);
    at >= 0 && at + 22 <= drawings.length;
    at = drawings.indexOf(shapeHeader, at + 1)
  ) {
    const isBackground = drawings.readUInt32LE(at + 10) & 0x400;
    if (!isBackground) continue;
    const options = split(drawings.subarray(at + 22), 6).slice(0, drawings.readUInt16LE(at + 14) >> 4);
    const fillColor = options.find((option) => option.readUInt16LE() === 0x181);
    return fillColor ? fromBgr(fillColor.readUInt32LE(2)) : WHITE;
  }
  return WHITE;
}
