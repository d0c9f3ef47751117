// What a frame or a shape shows besides its own text, and what it hides.
import { posix } from 'node:path';
import { fileInMemory, type InputFile } from '../../files/input-file.ts';
import { pointsOf } from '../../text/length.ts';
import type { Box, Cover } from '../../text/obscured.ts';
import { type EmbeddedPicture, type Paragraph, pictureParagraph, UNREAD } from '../../text/paragraph.ts';
import { child, type Element, findAll, textOf } from '../xml.ts';
import type { Styles } from './styles.ts';

/** Formulas and charts, by their types. */
const HOLDS_NO_PROSE = /\.(?:formula|chart)$/;

export function boxOf({
  attributes: { x = '0', y = '0', width, height, transform },
}: Element): Box | undefined {
  const [left, top, across, down] = [x, y, width, height].map((length) => pointsOf(length, 0) ?? Number.NaN);
  return transform || Number.isNaN(left + top + across + down)
    ? undefined
    : { left, top, width: across, height: down };
}

export class Frames {
  readonly #styles: Styles;
  readonly #files: Map<string, InputFile>;
  readonly #types: Map<string | undefined, string | undefined>;

  constructor(parts: Element[], styles: Styles, files: InputFile[]) {
    this.#styles = styles;
    this.#files = new Map(files.map((file) => [file.name, file]));
    this.#types = new Map(
      findAll(parts, 'file-entry').map(({ attributes }) => [
        attributes['full-path'],
        attributes['media-type'],
      ]),
    );
  }

  /** An embedded object is read from the picture that shows it. A table's picture is left out, as its cells are read. */
  shownIn(frame: Element): Paragraph[] {
    const object = child(frame, 'object') ?? child(frame, 'object-ole');
    if (!object && !child(frame, 'image')) return [];
    const picture = child(frame, 'table') ? undefined : this.#pictureIn(frame);
    const isIcon = this.#styles.properties('graphic', frame)['ole-draw-aspect'] === '4';
    if (!object || (picture && !isIcon)) return [pictureParagraph(picture)];
    const type =
      this.#types.get(`${posix.normalize(object.attributes.href ?? '')}/`) ??
      child(object, 'document')?.attributes.mimetype;
    return child(object, 'math') || HOLDS_NO_PROSE.test(type ?? '') ? [] : [UNREAD];
  }

  /** Undefined unless it may hide all that lies under its box. */
  coverOf(shape: Element): Cover | undefined {
    const style = this.#styles.properties('graphic', shape);
    const box = boxOf(shape);
    const isClear =
      [style.opacity, style['image-opacity']].some((opacity = '100%') => opacity !== '100%') ||
      style['opacity-name'];
    if (!box || isClear || child(shape, 'table')) return undefined;
    if (child(shape, 'image')) {
      const picture = this.#pictureIn(shape);
      return picture && { ...box, picture };
    }
    const isRectangle =
      shape.name === 'rect' ||
      /^(?:rectangle|ooxml-rect)$/.test(child(shape, 'enhanced-geometry')?.attributes.type ?? '');
    return isRectangle && style.fill === 'solid' ? box : undefined;
  }

  /** The same for one that is placed from a paragraph's top, in front of the text. */
  coverOfText(shape: Element, columnWidth: number): Cover | undefined {
    const style = this.#styles.properties('graphic', shape);
    const isInFront = style.wrap === 'run-through' && style['run-through'] !== 'background';
    const isPlaced =
      /^paragraph/.test(style['vertical-rel'] ?? '') && /top$/.test(style['vertical-pos'] ?? '');
    const cover =
      isInFront && isPlaced && /^paragraph/.test(style['horizontal-rel'] ?? '') && this.coverOf(shape);
    if (!cover) return undefined;
    return style['horizontal-pos'] === 'center' ? { ...cover, left: (columnWidth - cover.width) / 2 } : cover;
  }

  /** In square points, for a text box or a table's row that cuts off what does not fit. */
  fixedAreaOf(element: Element): number | undefined {
    if (element.name === 'table-row') {
      const height = pointsOf(this.#styles.properties('table-row', element)['row-height'], 0);
      return height && height * this.#styles.columnWidth;
    }
    const text = child(element, 'text-box')?.attributes;
    const box = text && !text['min-height'] && !text['chain-next-name'] ? boxOf(element) : undefined;
    return box && box.width * box.height;
  }

  #pictureIn(frame: Element): EmbeddedPicture | undefined {
    // A drawing is followed by a bitmap of itself.
    const files = frame.children.flatMap((image) => {
      if (typeof image === 'string' || image.name !== 'image') return [];
      const saved = textOf(child(image, 'binary-data'));
      return saved
        ? fileInMemory('', Buffer.from(saved, 'base64'))
        : (this.#files.get(posix.normalize(image.attributes.href ?? '')) ?? []);
    });
    const sides = [frame.attributes.width, frame.attributes.height].map(
      (side) => pointsOf(side, 0) ?? Infinity,
    );
    return files.length > 0 ? { files: files.toReversed(), sides } : undefined;
  }
}
