import { asideLabel, type Block, type Look, MEANING_SIGN, type Segment } from '@dittograph/core/review';
import stringWidth from 'string-width';
import { colors, isolated, printable } from './text.ts';

type Style = (text: string) => string;

const SOURCE_STYLES: Style[] = [
  colors.cyan,
  colors.magenta,
  colors.green,
  colors.yellow,
  colors.blue,
  colors.red,
];

export function styleOf({ standing, source, isByMeaning, isChanged, flag }: Look): Style {
  if (flag) return (text) => colors.red(colors.underline(text));
  if (isChanged) return (text) => colors.yellow(colors.underline(text));
  if (source !== undefined) {
    const tint = SOURCE_STYLES[source % SOURCE_STYLES.length];
    return isByMeaning ? (text) => tint(colors.italic(text)) : tint;
  }
  if (standing === 'common') return colors.bold;
  return standing && standing !== 'matched' ? colors.dim : String;
}

/** Opens the find that the reviewer is at. */
export const CURRENT_FIND = '⟦';

/** A segment's text, with signs for what colour would say alone. A source's number is always there. */
function signed(segment: Segment, before?: Segment, after?: Segment): string {
  const { text, standing, source, opens, closes, isChanged, isAside, flag } = segment;
  if (isAside) return asideLabel(segment) ? `⟨${asideLabel(segment)}: ${text}⟩` : `⟨${text}⟩`;
  let shown = text;
  if (!colors.isColorSupported) {
    if (flag) shown = `~${shown}~`;
    // A mask or a flag cuts one change into several segments.
    if (isChanged) shown = `${before?.isChanged ? '' : '['}${shown}${after?.isChanged ? '' : ']'}`;
    else if (standing && standing !== 'matched' && standing !== 'common') shown = `{${shown}}`;
  }
  if (segment.find === 'current')
    shown = `${before?.find === 'current' ? '' : CURRENT_FIND}${shown}${after?.find === 'current' ? '' : '⟧'}`;
  if (source === undefined && standing !== 'common') return shown;
  const mark = source === undefined ? '*' : `${segment.isByMeaning ? MEANING_SIGN : ''}${source + 1}`;
  return `${opens ? `«${mark} ` : ''}${shown}${closes ? '»' : ''}`;
}

/** How a look shows, for a legend. */
export const sample = (text: string, look: Look): string =>
  styleOf(look)(signed({ ...look, start: 0, text, opens: true, closes: true }));

interface Word {
  text: string;
  width: number;
  /** What stands before it. */
  gap: string;
}

/** A word in parts that each fit a line. Nearly always that is the word itself. */
function partsOf(word: string, width: number): string[] {
  if (2 * word.length <= width) return [word];
  const parts = [''];
  let room = width;
  for (const [letter] of word.matchAll(/.\p{M}*/gsu)) {
    if (stringWidth(letter) > room) {
      parts.push('');
      room = width;
    }
    parts[parts.length - 1] += letter;
    room -= stringWidth(letter);
  }
  return parts;
}

/** Styles each word by itself, so that no style runs over a line's end. */
function wordsOf({ segments }: Block, width: number, styleFor: (segment: Segment) => Style): Word[] {
  const words: Word[] = [];
  let gap = '';
  for (const [i, segment] of segments.entries()) {
    const style: Style = segment.find ? colors.inverse : styleFor(segment);
    for (const [piece] of signed(segment, segments[i - 1], segments[i + 1]).matchAll(/[ \n]|[^ \n]+/g)) {
      const isGap = piece === ' ' || piece === '\n';
      for (const part of isGap ? [] : partsOf(printable(piece), width)) {
        const word = { text: style(part), width: stringWidth(part), gap };
        const last = words.at(-1);
        // Punctuation stays with its word, though it is styled apart.
        if (gap || !last || last.width + word.width > width) words.push(word);
        else Object.assign(last, { text: last.text + word.text, width: last.width + word.width });
        gap = '';
      }
      if (isGap && gap !== '\n') gap = piece;
    }
  }
  return words;
}

/** Lines of exactly `width` columns. Right-to-left text keeps its logical order, and is set to the right. */
export function proseLines(
  block: Block,
  width: number,
  styleFor: (segment: Segment) => Style = styleOf,
): string[] {
  const lines: Word[] = [];
  for (const word of wordsOf(block, width, styleFor)) {
    const line = lines.at(-1);
    const joined = (line?.width ?? 0) + word.gap.length + word.width;
    if (!line || word.gap === '\n' || joined > width) lines.push(word);
    else Object.assign(line, { text: line.text + word.gap + word.text, width: joined });
  }
  return lines.map((line) => {
    const room = ' '.repeat(Math.max(0, width - line.width));
    return block.direction === 'rtl' ? room + isolated(line.text) : isolated(line.text) + room;
  });
}

/** Plain text, wrapped. */
export const wrapped = (text: string, width: number, style: Style = String): string[] =>
  proseLines({ segments: [{ start: 0, text }], direction: 'ltr' }, width, () => style);

/** A list, with each text wrapped after a dash. */
export const bulleted = (texts: string[], width: number): string[] =>
  texts.flatMap((text) =>
    wrapped(printable(text), width - 2).map((line, i) => (i === 0 ? '- ' : '  ') + line.trimEnd()),
  );
