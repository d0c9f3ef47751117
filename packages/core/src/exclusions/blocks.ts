import type { Prose } from '../analysis/analyze.ts';
import { wordsOfText, wordsWithin } from '../analysis/offsets.ts';
import type { Span } from '../document/document.ts';
import { sizeOf, unionOf } from '../document/spans.ts';

/** Where more of a text than this is indented, that is its layout. */
const MOST_INDENTED = 0.5;

const MAIL_QUOTE = /^>/;
/** A longer line is a whole paragraph, of which only the first line is indented. */
const INDENTED = /^(?: {4}|\t).{1,120}$/;

/** Any sign that cannot open a sentence, a number or letter that counts items, or Word's hollow bullet. */
const BULLET =
  /^[ \t>]*(?:[^\p{L}\p{N}\p{Pi}\p{Pf}\p{Ps}\p{Sc}\p{Cf}\s"'`.…<>﴾¿¡]|[([]?(?:\p{N}[\p{N}.]{0,5}|\p{Ll}|\p{Lo}ـ?|[ivx]{2,4}) ?[-–.)\]/](?!\p{N}|\p{L}\.)|\(?[A-Z]\)|[A-Z]\.(?=\s\p{L}{1,20}\s\p{Ll})|[o\p{No}]\s)/gmu;

/** The stretches of characters that are set off from a text's body, by its file or by typing, and are no lists. */
export function blocksIn(prose: Prose, text: number, blockQuotes: readonly Span[]): Span[] {
  const source = prose.texts[text];
  const blocks = unionOf([...blockQuotes, ...typedBlocks(source)]);
  const indented = blocks.reduce((sum, block) => sum + sizeOf(wordsWithin(prose, text, block)), 0);
  if (indented > MOST_INDENTED * sizeOf(wordsOfText(prose, text))) return [];
  return blocks.filter((block) => !isList(source.slice(...block)));
}

/** One bullet further down may be the dash before an author's name. */
function isList(block: string): boolean {
  const [first, second] = block.matchAll(BULLET);
  return first?.index === 0 || second !== undefined;
}

/** A whole paragraph on one line is set off all the same if one that is not indented leads into it with a colon. */
const isIntroduced = (before: string, line: string): boolean =>
  /^(?: {4}|\t).{121}/.test(line) && /^\S/.test(before) && before.trimEnd().endsWith(':');

/** As plain text has them: lines behind `>`, or a paragraph of several lines that are all indented. */
function typedBlocks(text: string): Span[] {
  // Most texts have none, and plain searches say so several times faster than a pattern.
  if (!['>', '\t', '\n    '].some((sign) => text.includes(sign))) return [];
  const lines = Array.from(text.matchAll(/^.+/gm), ({ 0: line, index }) => ({
    line,
    span: [index, index + line.length] as Span,
  }));
  const lineBreak = text.includes('\r\n') ? '\r\n' : '\n';
  const runsOf = (pattern: RegExp): Span[] =>
    unionOf(
      lines.filter(({ line }) => pattern.test(line)).map(({ span }) => span),
      lineBreak.length,
    );
  const isParagraph = ([start, end]: Span): boolean =>
    text.endsWith(lineBreak.repeat(2), start) &&
    text.slice(start, end).includes('\n') &&
    text.slice(end, end + 2 * lineBreak.length).trim() === '';
  const introduced = lines.filter(({ line }, i) => i > 0 && isIntroduced(lines[i - 1].line, line));
  return [
    ...runsOf(MAIL_QUOTE),
    ...runsOf(INDENTED).filter(isParagraph),
    ...introduced.map(({ span }) => span),
  ];
}
