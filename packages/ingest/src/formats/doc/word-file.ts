import { coded } from '@dittograph/core/messages';
import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import CFB from 'cfb';
import { damaged, locked, unsupported } from '../../refusal.ts';
import { TWIPS_PER_POINT } from '../../text/format.ts';

// The layout of these structures is in Microsoft's [MS-DOC], under the names given in the comments.

/** Where the file's header (Fib) holds the offset and length of each table. */
const TABLES = {
  styles: 0xa2,
  characters: 0xfa,
  paragraphs: 0x102,
  pieces: 0x1a2,
  drawings: 0x22a,
  bodyAnchors: 0x1da,
  headersAnchors: 0x1e2,
  margins: 0xf2,
  textBoxes: 0x25a,
  footnoteMarks: 0xaa,
  footnoteTexts: 0xb2,
  endnoteMarks: 0x20a,
  endnoteTexts: 0x212,
};
/** The flows of text in the order in which they are stored, and so are their lengths in the header. */
const STORIES = [
  'body',
  'footnotes',
  'headers',
  'macros',
  'comments',
  'endnotes',
  'textBoxes',
  'headerBoxes',
] as const;
const PAGE_BYTES = 512;

/** Text that is stored in one place. */
export interface Piece {
  /** The number of characters before it. */
  start: number;
  text: string;
  offset: number;
  bytesPerCharacter: number;
  /** Formatting that a fast save laid over it. */
  changes?: Buffer;
}

/** The formatting of the text that is stored up to an offset. */
export interface Stretch {
  end: number;
  properties: Buffer;
}

/** A floating shape. */
export interface Anchor {
  shape: number;
  /** Its width and its height, in points. */
  sides: number[];
}

/** The structures of a Word 97–2003 file. */
export class WordFile {
  readonly main: Buffer;
  /** Holds the pictures that stand in lines of text. */
  readonly data: Buffer;
  readonly #tables: Buffer;

  constructor(bytes: Uint8Array) {
    const container = CFB.parse(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
    const stream = (name: string): Buffer | undefined => {
      const entry = CFB.find(container, `/${name}`);
      return entry ? Buffer.from(entry.content) : undefined;
    };
    // A DOCX with a password is wrapped in this container too.
    if (stream('EncryptedPackage')) throw locked();
    const main = stream('WordDocument');
    if (!main) throw unsupported(coded('not-word'));
    const flags = main.readUInt16LE(0x0a);
    if (flags & 0x100) throw locked();
    if (main.readUInt16LE(0) !== 0xa5ec) throw unsupported(coded('old-word'));
    const tables = stream(flags & 0x200 ? '1Table' : '0Table');
    if (!tables) throw damaged(coded('missing-tables'));
    [this.main, this.#tables] = [main, tables];
    this.data = stream('Data') ?? Buffer.alloc(0);
  }

  table(name: keyof typeof TABLES): Buffer {
    const offset = this.main.readUInt32LE(TABLES[name]);
    return this.#tables.subarray(offset, offset + this.main.readUInt32LE(TABLES[name] + 4));
  }

  /** The characters at which a story starts and ends. */
  story(name: (typeof STORIES)[number]): [start: number, end: number] {
    const lengths = STORIES.slice(0, STORIES.indexOf(name) + 1).map((_, index) =>
      this.main.readUInt32LE(0x4c + 4 * index),
    );
    const end = lengths.reduce((sum, length) => sum + length);
    return [end - lengths[lengths.length - 1], end];
  }

  /** For each note, where the body marks it, and where it ends in its story (PlcffndRef, PlcffndTxt). */
  notes(kind: 'footnote' | 'endnote'): { mark: number; end: number }[] {
    const [first] = this.story(`${kind}s`);
    const marks = entriesOf(this.table(`${kind}Marks`), 2);
    return entriesOf(this.table(`${kind}Texts`), 0)
      .slice(0, marks.length)
      .map(({ end }, note) => ({ mark: marks[note].start, end: first + end }));
  }

  /** The place of each floating shape, by the character that anchors it (PlcfSpa). */
  anchors(): Map<number, Anchor> {
    return new Map(
      (['body', 'headers'] as const).flatMap((story) =>
        entriesOf(this.table(`${story}Anchors`), 26).map(
          ({ start, data }) => [this.story(story)[0] + start, anchorOf(data)] as const,
        ),
      ),
    );
  }

  /** The characters of each text box (PlcftxbxTxt), and its shape, unless its text flows through several. */
  textBoxes(): { story: [start: number, end: number]; shape?: number }[] {
    const [first, last] = this.story('textBoxes');
    const boxes = entriesOf(this.table('textBoxes'), 22);
    if (boxes.length === 0) return [{ story: [first, last] }];
    return boxes.map(({ start, end, data }, i) => ({
      story: [first + start, i === boxes.length - 1 ? last : Math.min(last, first + end)],
      shape: data.readInt32LE() === 1 ? data.readInt32LE(14) : undefined,
    }));
  }

  /** The characters at which each header and footer starts and ends (Plcfhdd), and then all their text boxes. */
  margins(): [start: number, end: number][] {
    const [first, last] = this.story('headers');
    const margins = entriesOf(this.table('margins'), 0).map(({ start, end }): [number, number] => [
      first + start,
      Math.min(last, first + end),
    ]);
    return [...margins, this.story('headerBoxes')];
  }

  /** The text in reading order (Clx). */
  pieces(): Piece[] {
    const clx = this.table('pieces');
    const changes: Buffer[] = [];
    let at = 0;
    for (; clx[at] === 1; at += 3 + clx.readUInt16LE(at + 1))
      changes.push(clx.subarray(at + 3, at + 3 + clx.readUInt16LE(at + 1)));
    return entriesOf(clx.subarray(at + 5, at + 5 + clx.readUInt32LE(at + 1)), 8).map(
      ({ start, end, data }) => {
        const [place, modifier] = [data.readUInt32LE(2), data.readUInt16LE(6)];
        const bytesPerCharacter = place & 0x4000_0000 ? 1 : 2;
        const offset = bytesPerCharacter === 1 ? (place & 0x3fff_ffff) / 2 : place;
        const stored = this.main.subarray(offset, offset + (end - start) * bytesPerCharacter);
        const text =
          bytesPerCharacter === 1 ? legacyHookDecode(stored, 'windows-1252') : stored.toString('utf16le');
        if (text.length !== end - start) throw damaged(coded('missing-text'));
        return {
          start,
          text,
          offset,
          bytesPerCharacter,
          changes: modifier & 1 ? changes[modifier >> 1] : undefined,
        };
      },
    );
  }

  /** Formatting by rising offset (ChpxFkp, PapxFkp). A paragraph's properties start with its style's number. */
  stretches(kind: 'characters' | 'paragraphs'): Stretch[] {
    return entriesOf(this.table(kind), 4).flatMap(({ data }) => {
      const page = this.main.subarray((data.readUInt32LE() & 0x3f_ffff) * PAGE_BYTES).subarray(0, PAGE_BYTES);
      const count = page.readUInt8(PAGE_BYTES - 1);
      return Array.from({ length: count }, (_, index) => {
        const at = 2 * page[4 * (count + 1) + index * (kind === 'characters' ? 1 : 13)];
        return { end: page.readUInt32LE(4 * index + 4), properties: propertiesAt(page, at, kind) };
      });
    });
  }
}

function anchorOf(spa: Buffer): Anchor {
  const [shape, left, top, right, bottom] = [0, 4, 8, 12, 16].map((at) => spa.readInt32LE(at));
  return { shape, sides: [right - left, bottom - top].map((side) => side / TWIPS_PER_POINT) };
}

function propertiesAt(page: Buffer, at: number, kind: 'characters' | 'paragraphs'): Buffer {
  if (at === 0) return page.subarray(0, 0);
  if (kind === 'characters') return page.subarray(at + 1, at + 1 + page[at]);
  return page[at] > 0
    ? page.subarray(at + 1, at + 2 * page[at])
    : page.subarray(at + 2, at + 2 + 2 * page[at + 1]);
}

/** A list of boundaries followed by one datum for each interval between them (Plc). */
function entriesOf(plc: Buffer, dataBytes: number): { start: number; end: number; data: Buffer }[] {
  const count = Math.floor((plc.length - 4) / (4 + dataBytes));
  return Array.from({ length: count }, (_, index) => ({
    start: plc.readUInt32LE(4 * index),
    end: plc.readUInt32LE(4 * index + 4),
    data: plc.subarray(4 * (count + 1) + index * dataBytes),
  }));
}

/** The stretch that holds an offset. */
export function stretchAt(stretches: Stretch[], offset: number): Stretch | undefined {
  let [low, high] = [0, stretches.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (stretches[middle].end <= offset) low = middle + 1;
    else high = middle;
  }
  return stretches[low];
}
