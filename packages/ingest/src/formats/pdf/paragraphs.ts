import { median, splitWhere } from '../../sequences.ts';
import type { Inline, Marker, Paragraph, StyledText } from '../../text/paragraph.ts';
import { Hyphenation } from './hyphenation.ts';
import type { Line } from './lines.ts';

export interface PageText {
  lines: Line[];
  /** Each is a paragraph, after the page's lines. */
  typed: StyledText[];
  markers: Marker[];
}

/** A visible line, with where it lies in its column. All measures run in its own direction. */
interface Placed extends Line {
  /** From the column's margin to its start, and from its end to that of the lines around it. */
  inset: number;
  spare: number;
  /** From its end to that of the column's longest line. */
  slack: number;
  /** Down from the line before. Undefined at the top of a column. */
  drop?: number;
}

const SENTENCE_END = /[.!?:؟…]["'”’»)\]]*\s*\d*$/;
const BULLET = /^[•◦▪●○■]/;
const LIST_ITEM = /^(?:[•◦▪●○■–*-]|\(?(?:\d+|[a-z])[.)]|\[\d+\])\s/;
/** Shorter lines, such as page numbers and list labels, may stick out of their column. */
const SHORTEST_PROSE_LINE = 30;

/** Joins lines into paragraphs, across columns and pages too. */
export function paragraphsOf(pages: PageText[]): Paragraph[] {
  const placed = new Map(
    pages.flatMap(({ lines }) => columnsOf(lines.filter(({ text }) => text)).flatMap(place)),
  );
  const visible = [...placed.values()];
  const hyphenation = new Hyphenation(visible.map(({ text }) => text));
  const leading = usualLeading(visible);
  const paragraphs: Paragraph[] = [];
  let lines: Placed[] = [];
  let inlines: Inline[] = [];
  /** What lies between two visible lines waits until it is known how they join. */
  let between: Inline[] = [];
  const endParagraph = (): void => {
    paragraphs.push({ inlines, indent: indentOf(lines) });
    [lines, inlines] = [[], []];
  };

  for (const page of pages) {
    between.push('page-start', ...page.markers);
    for (const source of page.lines) {
      const [line, last] = [placed.get(source), lines.at(-1)];
      if (!line) {
        for (const { text, look } of source.runs)
          if (look.hidden && text.trim()) between.push({ text: ` ${text} `, look });
        continue;
      }
      if (last && startsParagraph(line, last, lines.length, leading)) endParagraph();
      else if (last) {
        joinLines(inlines, joinOf(last, line, hyphenation));
      }
      for (const inline of [...between, ...line.runs]) inlines.push(inline);
      lines.push(line);
      between = [];
    }
    for (const run of page.typed) {
      endParagraph();
      paragraphs.push({ inlines: [...between, run] });
      between = [];
    }
  }
  endParagraph();
  return [...paragraphs, { inlines: between }];
}

/** A column lasts for as long as the lines go down. */
const columnsOf = (lines: Line[]): Line[][] =>
  splitWhere(lines, (line, column) => line.baseline < column[column.length - 1].baseline + line.size / 2);

function place(column: Line[]): [Line, Placed][] {
  const prose = column.filter(({ text }) => text.length >= SHORTEST_PROSE_LINE);
  const leftMargin = prose.reduce((least, { left }) => Math.min(least, left), Infinity);
  const rightMargin = prose.reduce((most, { right }) => Math.max(most, right), -Infinity);
  // Arabic that is typed into an English template stands against the left margin.
  const arabic = column.filter(({ isRightToLeft }) => isRightToLeft);
  const countAt = (gapOf: (line: Line) => number): number =>
    arabic.filter((line) => gapOf(line) < line.size / 2).length;
  const isMirrored = countAt(({ right }) => rightMargin - right) >= countAt(({ left }) => left - leftMargin);
  return column.map((line, index) => {
    const fromRight = line.isRightToLeft && isMirrored;
    const insetOf = ({ left, right }: Line): number => (fromRight ? rightMargin - right : left - leftMargin);
    const endOf = ({ left, right }: Line): number => (fromRight ? -left : right);
    // A quotation or an abstract has margins of its own, so lines that start where this one does know best.
    const around = column.slice(Math.max(0, index - 2), index + 3).filter((other) => other !== line);
    const aligned = around.filter((other) => Math.abs(insetOf(other) - insetOf(line)) < line.size / 2);
    const end = Math.max(endOf(line), ...(aligned.length > 0 ? aligned : around).map(endOf));
    const slack = fromRight ? line.left - leftMargin : rightMargin - line.right;
    const drop = index === 0 ? undefined : line.baseline - column[index - 1].baseline;
    return [
      line,
      { ...line, inset: prose.length > 0 ? insetOf(line) : 0, spare: end - endOf(line), slack, drop },
    ];
  });
}

/** In ems: the usual drop to a line from one that was full. */
function usualLeading(lines: Placed[]): number {
  const drops = lines.flatMap((line, index) =>
    line.drop && !wouldFit(line, lines[index - 1].spare) ? line.drop / line.size : [],
  );
  return median(drops) ?? Infinity;
}

/** Whether a line's first word would have fitted in the room that the line before left. */
function wouldFit(line: Line, room: number): boolean {
  const letterWidth = (line.right - line.left) / line.text.length;
  return room > 1.3 * letterWidth * (line.text.search(/\s|$/) + 2);
}

function startsParagraph(line: Placed, last: Placed, linesSoFar: number, leading: number): boolean {
  if (Math.abs(line.size - last.size) > 0.12 * last.size) return true;
  if (line.drop && line.drop > 2 * leading * line.size) return true;
  if (BULLET.test(line.text)) return true;
  if (/^\p{Ll}/u.test(line.text) && !SENTENCE_END.test(last.text)) return false;
  if (line.drop && line.drop > (leading + 0.3) * line.size) return true;
  // Only a paragraph's first line may start elsewhere than the others.
  return (
    wouldFit(line, last.spare) || (linesSoFar > 1 && Math.abs(line.inset - last.inset) > 0.8 * line.size)
  );
}

type Join = ReturnType<Hyphenation['join']> | 'break';

function joinOf(last: Placed, line: Placed, hyphenation: Hyphenation): Join {
  // With white letters for spaces, a paragraph is one long word, and its lines break anywhere.
  const concealed = last.runs.filter(({ look }) => look.hidden).length;
  const isOneWord = concealed >= 3 && concealed >= last.text.split(' ').length - 1;
  if (isOneWord) return last.runs.at(-1)?.look.hidden || line.runs[0].look.hidden ? 'space' : 'direct';
  // The longest of a list of one-line entries looks full beside its neighbours.
  if (SENTENCE_END.test(last.text) && wouldFit(line, last.slack)) return 'break';
  return hyphenation.join(last.text, line.text);
}

function joinLines(inlines: Inline[], join: Join): void {
  const index = inlines.findLastIndex(
    (inline) => typeof inline === 'object' && !inline.look.hidden && inline.text.trim(),
  );
  const run = inlines[index] as StyledText;
  const line = run.text.trimEnd();
  inlines[index] = {
    ...run,
    text: { space: `${line} `, break: `${line}\n`, direct: line, dehyphenate: line.slice(0, -1) }[join],
  };
}

/** Only lines that start together show an indent: one alone may be centred, or the first of a paragraph. */
function indentOf(lines: Placed[]): number | undefined {
  const [first, second] = lines;
  if (!second || LIST_ITEM.test(first.text)) return undefined;
  const isRagged = lines.some(
    ({ inset, drop }, index) => index > 1 && drop && Math.abs(inset - lines[index - 1].inset) > 2,
  );
  const isCentred = isRagged || (lines.length === 2 && Math.abs(first.inset - second.inset) > 2);
  return isCentred ? undefined : Math.min(first.inset, second.inset);
}
