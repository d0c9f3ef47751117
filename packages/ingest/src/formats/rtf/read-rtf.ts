import { isomorphicEncode, legacyHookDecode } from '@exodus/bytes/encoding.js';
import { type Format, paragraphOf, runOf, TWIPS_PER_POINT } from '../../text/format.ts';
import type { Color, Ground } from '../../text/look.ts';
import { fromMargin } from '../../text/margins.ts';
import { markOverflow } from '../../text/obscured.ts';
import { type Inline, OPTIONAL_HYPHEN, type Paragraph, pictureParagraph } from '../../text/paragraph.ts';
import { shadeOf } from '../word-colors.ts';
import { type Control, destinationOf, findGroup, type Group, isControl, parseGroups } from './groups.ts';
import { fillOfShape, type Header, headerOf } from './header.ts';
import { fixedAreaOf, pictureIn, pictureInShape } from './shapes.ts';

export function readRtf(bytes: Uint8Array): Paragraph[] {
  const root = parseGroups(bytes);
  const header = headerOf(root);
  return new Story(header, true).read(root, {
    character: {},
    paragraph: {},
    ground: header.paper,
    fallbackLength: 1,
  });
}

/** What a group inherits, and what its closing brace restores. */
interface State {
  character: Format & { font?: number; complexFont?: number; deleted?: boolean };
  paragraph: Format & { inTable?: boolean };
  ground: Ground;
  /** How many characters after each `\u` repeat it for old readers. */
  fallbackLength: number;
}

const NOT_TEXT =
  /^(?:fonttbl|colortbl|stylesheet|info|fldinst|listtext|pntext|annotation|xe|tc|sp|shprslt|nonshppict|nonesttables|objdata|revtbl|list(?:override)?table|a?ftn(?:sepc?|cn)|NeXTGraphic)$/;
/** Groups marked `\*` are for readers that know them, and these are the ones with text or pictures. */
const KNOWN = /^(?:shpinst|shppict|footnote|ud|do|dptxbxtext|nesttableprops)$/;
const MARGINS = /^(?:header|footer)[lrf]?$/;
const ASIDES = /^(?:footnote|shptxt|dptxbxtext)$/;
const PARAGRAPH_ENDS = /^(?:par|sect|page|cell|nestcell|row)$/;
const CHARACTERS = new Map(
  Object.entries({
    line: '\n',
    tab: ' ',
    '~': ' ',
    enspace: ' ',
    emspace: ' ',
    qmspace: ' ',
    _: '-',
    '-': OPTIONAL_HYPHEN,
    endash: '–',
    emdash: '—',
    lquote: '‘',
    rquote: '’',
    ldblquote: '“',
    rdblquote: '”',
    bullet: '•',
    zwj: '\u200d',
    zwnj: '\u200c',
  }),
);

/** Reads one flow of text: the body, a note or a text box. */
class Story {
  readonly #header: Header;
  readonly #isBody: boolean;
  readonly #paragraphs: Paragraph[] = [];
  #inlines: Inline[] = [];
  /** Notes and text boxes follow their paragraph. */
  #asides: Paragraph[] = [];
  /** The shading of each cell in this table row, and of the one being defined. */
  #cellShades: (Color | undefined)[] = [];
  #nextShade: { fill?: Color; pattern?: Color; share?: number } = {};
  #cell = 0;

  constructor(header: Header, isBody: boolean) {
    this.#header = header;
    this.#isBody = isBody;
  }

  read(group: Group, state: State): Paragraph[] {
    this.#endParagraph(this.#readItems(group, state));
    return this.#paragraphs;
  }

  #readItems(group: Group, inherited: State): State {
    const state = {
      ...inherited,
      character: { ...inherited.character },
      paragraph: { ...inherited.paragraph },
    };
    let fallback = 0;
    for (const item of group) {
      if (typeof item === 'string') {
        this.#write(this.#decode(item.slice(fallback), state), state);
        fallback = Math.max(0, fallback - item.length);
      } else if (isControl(item)) {
        fallback = item.word === 'u' ? state.fallbackLength : 0;
        this.#obey(item, state);
      } else {
        fallback = 0;
        this.#readGroup(item, state);
      }
    }
    return state;
  }

  #readGroup(group: Group, state: State): void {
    const destination = destinationOf(group) ?? '';
    const isOptional = isControl(group[0]) && group[0].word === '*';
    if (NOT_TEXT.test(destination) || (isOptional && !KNOWN.test(destination))) return;
    const picture =
      destination === 'pict' ? pictureIn(group) : destination === 'shp' && pictureInShape(group);
    if (picture && !state.character.hidden && !state.character.deleted)
      this.#asides.push(pictureParagraph(picture));
    if (destination === 'pict') return;
    if (MARGINS.test(destination))
      this.#asides.push(...fromMargin(new Story(this.#header, false).read(group, state)));
    // The same text twice: in the code page, and in Unicode.
    else if (destination === 'upr') this.#readItems(findGroup(group, 'ud') ?? [], state);
    else if (destination === 'shp') {
      const first = this.#asides.length;
      this.#readItems(group, { ...state, ground: fillOfShape(group) ?? 'unknown' });
      markOverflow(this.#asides, first, fixedAreaOf(group));
    } else if (!ASIDES.test(destination)) this.#readItems(group, state);
    else if (!state.character.deleted) {
      for (const aside of new Story(this.#header, false).read(group, { ...state, paragraph: {} }))
        this.#asides.push(aside);
    }
  }

  #obey(control: Control, state: State): void {
    const { word, parameter = 0 } = control;
    const text = word === 'u' ? String.fromCharCode(parameter) : CHARACTERS.get(word);
    if (text) this.#write(text, state);
    else if (word === 'uc') state.fallbackLength = parameter;
    else if (word === 'plain') state.character = {};
    else if (word === 'pard') state.paragraph = {};
    else if (PARAGRAPH_ENDS.test(word) && !(word === 'par' && state.character.deleted))
      this.#endParagraph(state);
    setCharacter(state.character, control, this.#header);
    setParagraph(state.paragraph, control, this.#header);
    this.#followTable(control);
  }

  #followTable({ word, parameter = 0 }: Control): void {
    if (word === 'trowd') this.#cellShades = [];
    else if (word === 'clcbpat') this.#nextShade.fill = this.#header.colors[parameter];
    else if (word === 'clcfpat') this.#nextShade.pattern = this.#header.colors[parameter];
    else if (word === 'clshdng') this.#nextShade.share = parameter / 10_000;
    else if (word === 'cell') this.#cell++;
    else if (word === 'row') this.#cell = 0;
    else if (word === 'cellx') {
      const { fill, pattern, share = 0 } = this.#nextShade;
      this.#cellShades.push(shadeOf(fill, pattern, share));
      this.#nextShade = {};
    }
  }

  #decode(bytes: string, { character }: State): string {
    if (!/[\x80-\xff]/.test(bytes)) return bytes;
    const { fontEncodings, defaultFont, encoding } = this.#header;
    const own = fontEncodings.get(character.font ?? defaultFont) ?? encoding;
    const complex =
      character.rightToLeft && own === 'windows-1252' ? fontEncodings.get(character.complexFont) : undefined;
    return legacyHookDecode(isomorphicEncode(bytes), complex ?? own);
  }

  #write(text: string, { character, paragraph, ground }: State): void {
    if (!text || character.deleted) return;
    const cellShade = paragraph.inTable ? this.#cellShades[this.#cell] : undefined;
    this.#inlines.push(runOf(text, { ...paragraph, ...character }, cellShade ?? ground));
  }

  #endParagraph({ paragraph }: State): void {
    this.#paragraphs.push(paragraphOf(this.#inlines, paragraph, this.#isBody && !paragraph.inTable));
    for (const aside of this.#asides) this.#paragraphs.push(aside);
    [this.#inlines, this.#asides] = [[], []];
  }
}

function setCharacter(
  format: State['character'],
  { word, parameter = 1 }: Control,
  { colors }: Header,
): void {
  if (word === 'v') format.hidden = parameter !== 0;
  else if (word === 'deleted') format.deleted = parameter !== 0;
  else if (word === 'f') format.font = parameter;
  else if (word === 'af') format.complexFont = parameter;
  else if (word === 'fs') format.size = parameter / 2 || undefined;
  else if (word === 'afs') format.complexSize = parameter / 2 || undefined;
  else if (word === 'rtlch' || word === 'ltrch') format.rightToLeft = word === 'rtlch';
  else if (word === 'charscalex') format.stretch = parameter / 100 || undefined;
  else if (word === 'cf') format.color = colors[parameter];
  else if (word === 'highlight') format.highlight = parameter === 0 ? undefined : colors[parameter];
  else if (word === 'cb' || word === 'chcbpat')
    format.shading = parameter === 0 ? undefined : colors[parameter];
  else if (word === 'chshdng' && parameter > 0) format.shading = 'unknown';
}

function setParagraph(format: State['paragraph'], { word, parameter = 0 }: Control, header: Header): void {
  if (word === 's') Object.assign(format, header.styles.get(parameter));
  else if (word === 'li' || word === 'lin') format.indent = parameter / TWIPS_PER_POINT;
  else if (word === 'fi') format.firstLine = parameter / TWIPS_PER_POINT;
  else if (word === 'ls') format.structural = true;
  else if (word === 'intbl') format.inTable = true;
  else if (word === 'cbpat') format.paragraphShading ??= header.colors[parameter];
  else if (word === 'shading' && parameter > 0) format.paragraphShading = 'unknown';
}
