import type { Passage, Span } from '@dittograph/runner';
import wrapAnsi from 'wrap-ansi';
import { colors, isolated, pad, printable } from '../terminal/text.ts';

/** Words that the other side lacks are coloured, or bracketed where there is no colour. */
const changed = (text: string): string =>
  colors.isColorSupported ? colors.yellow(colors.underline(text)) : `[${text}]`;

export const CHANGED_LEGEND = `Words that the other side lacks look ${changed('like this')}.`;

function marked(text: string, [start, end]: Span, matches: Span[]): string {
  let result = '';
  let at = start;
  for (const [from, to] of [...matches.sort((x, y) => x[0] - y[0]), [end, end]]) {
    result += printable(text.slice(at, from)).replace(/[\p{L}\p{N}](?:.*[\p{L}\p{M}\p{N}])?/u, changed);
    result += printable(text.slice(from, to));
    at = to;
  }
  return result;
}

/** Wrapping takes time with the square of a line's length, so a long passage is wrapped in parts. */
const wrap = (text: string, width: number): string[] =>
  (text.match(/.{1,4000}(?:[.!?؟] |$)|.{1,4000}/gsu) ?? []).flatMap((part) =>
    wrapAnsi(part, width, { hard: true }).split('\n'),
  );

export function sideBySide(
  textA: string,
  textB: string,
  { a, b, matches }: Passage,
  width: number,
): string[] {
  const column = Math.floor((width - 3) / 2);
  const left = wrap(
    marked(
      textA,
      a,
      matches.map(([start, end]) => [start, end]),
    ),
    column,
  );
  const right = wrap(
    marked(
      textB,
      b,
      matches.map(([, , start, end]) => [start, end]),
    ),
    column,
  );
  return Array.from({ length: Math.max(left.length, right.length) }, (_, i) =>
    `${pad(isolated(left[i] ?? ''), column)} ${colors.dim('│')} ${isolated(right[i] ?? '')}`.trimEnd(),
  );
}
