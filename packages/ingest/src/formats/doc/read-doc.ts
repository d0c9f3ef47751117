import { paragraphOf, runOf } from '../../text/format.ts';
import type { Ground } from '../../text/look.ts';
import { fromMargin } from '../../text/margins.ts';
import { markOverflow } from '../../text/obscured.ts';
import {
  type EmbeddedPicture,
  type Inline,
  OPTIONAL_HYPHEN,
  type Paragraph,
  pictureParagraph,
} from '../../text/paragraph.ts';
import { Pictures } from './pictures.ts';
import { type Properties, paperOf, Styles } from './properties.ts';
import { type Anchor, type Piece, type Stretch, stretchAt, WordFile } from './word-file.ts';

const [FIELD_START, FIELD_RESULT, FIELD_END] = ['\x13', '\x14', '\x15'];
const CELL_END = '\x07';
const [PICTURE, SHAPE] = ['\x01', '\x08'];

/** Word 97–2003. A note follows the paragraph that marks it. Text boxes come after the body, as they are stored. */
export function readDoc(bytes: Uint8Array): Paragraph[] {
  const file = new WordFile(bytes);
  const reader = new StoryReader(file);
  const paper = paperOf(file.table('drawings'));
  const notesOf = (kind: 'footnote' | 'endnote'): Placed[] => {
    const notes = file.notes(kind);
    let note = 0;
    return reader.read(file.story(`${kind}s`), paper, false).map(({ paragraph, start }) => {
      while (note < notes.length && notes[note].end <= start) note++;
      return { paragraph, start: notes[note]?.mark ?? Number.MAX_SAFE_INTEGER };
    });
  };
  const paragraphsOf = (story: [number, number], ground: Ground): Paragraph[] =>
    reader.read(story, ground, false).map(({ paragraph }) => paragraph);
  const areas = new Map<number | undefined, number>(
    [...file.anchors().values()].map(({ shape, sides: [width, height] }) => [shape, width * height]),
  );
  const boxes = file.textBoxes().flatMap(({ story, shape }) => {
    const paragraphs = paragraphsOf(story, 'unknown');
    markOverflow(paragraphs, 0, areas.get(shape));
    return paragraphs.map((paragraph) => ({ paragraph, start: story[0] }));
  });
  const margins = file.margins().flatMap((margin) => fromMargin(paragraphsOf(margin, paper)));
  return [
    ...reader.read(file.story('body'), paper, true),
    ...boxes,
    ...notesOf('footnote'),
    ...notesOf('endnote'),
  ]
    .sort((x, y) => x.start - y.start)
    .map(({ paragraph }) => paragraph)
    .concat(margins);
}

interface Placed {
  paragraph: Paragraph;
  /** The number of characters before it, or before its mark if it is a note. */
  start: number;
}

/** A paragraph as it is stored: its formatting belongs to the mark that ends it. */
interface StoredParagraph {
  start: number;
  runs: { text: string; lists: (Buffer | undefined)[] }[];
  properties: Properties;
  endsCell: boolean;
}

class StoryReader {
  readonly #styles: Styles;
  readonly #pieces: Piece[];
  readonly #characters: Stretch[];
  readonly #paragraphs: Stretch[];
  readonly #pictures: Pictures;
  readonly #anchors: Map<number, Anchor>;

  constructor(file: WordFile) {
    this.#styles = new Styles(file.table('styles'));
    this.#pieces = file.pieces();
    this.#characters = file.stretches('characters');
    this.#paragraphs = file.stretches('paragraphs');
    this.#pictures = new Pictures(file);
    this.#anchors = file.anchors();
  }

  read(story: [number, number], paper: Ground, isBody: boolean): Placed[] {
    const stored = this.#split(...story);
    const shades = cellShadesOf(stored);
    /** For each open field, whether its instruction is still being read. */
    const fields: boolean[] = [];
    return stored.flatMap(({ start, runs, properties }, index) => {
      const inlines: Inline[] = [];
      const pictures: Paragraph[] = [];
      let end = start;
      for (const { text, lists } of runs) {
        const format = lists.reduce<Properties>(
          (before, list) => this.#styles.apply(before, list),
          properties,
        );
        for (const part of text.split(/(\p{Cc})/u)) {
          end += part.length;
          if (part === FIELD_RESULT || part === FIELD_END) fields.pop();
          if (part === FIELD_RESULT || part === FIELD_START) fields.push(part === FIELD_START);
          if (format.deleted || fields.includes(true)) continue;
          const picture = format.hidden ? undefined : this.#pictureOf(part, end - 1, format);
          if (picture) pictures.push(pictureParagraph(picture));
          inlines.push(part === PICTURE ? 'picture' : runOf(shownAs(part), format, shades[index] ?? paper));
        }
      }
      const text = paragraphOf(inlines, properties, isBody && !properties.inTable);
      return [text, ...pictures].map((paragraph) => ({ paragraph, start }));
    });
  }

  #pictureOf(character: string, at: number, { pictureOffset }: Properties): EmbeddedPicture | undefined {
    if (character === PICTURE && pictureOffset !== undefined) return this.#pictures.inline(pictureOffset);
    const anchor = character === SHAPE ? this.#anchors.get(at) : undefined;
    return anchor && this.#pictures.floating(anchor);
  }

  #split(start: number, end: number): StoredParagraph[] {
    const paragraphs: StoredParagraph[] = [];
    let runs: StoredParagraph['runs'] = [];
    let from = start;
    for (const piece of this.#pieces) {
      const last = Math.min(piece.text.length, end - piece.start);
      const offsetOf = (index: number): number => piece.offset + index * piece.bytesPerCharacter;
      for (let index = Math.max(0, start - piece.start); index < last; ) {
        const stretch = stretchAt(this.#characters, offsetOf(index));
        const stop = Math.min(
          last,
          Math.ceil(((stretch?.end ?? Infinity) - piece.offset) / piece.bytesPerCharacter),
        );
        for (const text of piece.text.slice(index, stop).split(AFTER_PARAGRAPH_MARK)) {
          runs.push({ text, lists: [stretch?.properties, piece.changes] });
          index += text.length;
          if (!PARAGRAPH_MARKS.includes(text[text.length - 1])) continue;
          const properties = this.#styles.ofParagraph(
            stretchAt(this.#paragraphs, offsetOf(index - 1))?.properties,
          );
          paragraphs.push({ start: from, runs, properties, endsCell: text.endsWith(CELL_END) });
          from = piece.start + index;
          runs = [];
        }
      }
    }
    return [...paragraphs, { start: from, runs, properties: {}, endsCell: false }];
  }
}

const PARAGRAPH_MARKS = `\r${CELL_END}`;
const AFTER_PARAGRAPH_MARK = new RegExp(`(?<=[${PARAGRAPH_MARKS}])`);

/** Control characters stand for breaks, hyphens, and anchors that show no text. */
const shownAs = (part: string): string =>
  part.replace(
    /\p{Cc}/u,
    (control) =>
      ({ '\t': ' ', '\v': '\n', '\f': '\n', '\x0e': '\n', '\x1e': '-', '\x1f': OPTIONAL_HYPHEN })[control] ??
      '',
  );

/** The shading behind each paragraph in a table. It is stored at the end of the row. */
function cellShadesOf(paragraphs: StoredParagraph[]): (Ground | undefined)[] {
  const shades: (Ground | undefined)[] = [];
  let row: [paragraph: number, cell: number][] = [];
  let cell = 0;
  for (const [index, { properties, endsCell }] of paragraphs.entries()) {
    if (properties.inTable && !properties.endsRow) {
      row.push([index, cell]);
      cell += Number(endsCell);
      continue;
    }
    // A row with too much formatting for its page keeps all of it elsewhere.
    for (const [paragraph, column] of row)
      shades[paragraph] = properties.endsRow ? properties.cellShades?.[column] : 'unknown';
    [row, cell] = [[], 0];
  }
  return shades;
}
