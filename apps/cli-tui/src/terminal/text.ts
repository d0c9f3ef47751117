import { MEANING_SIGN } from '@dittograph/core/review';
import { createColors } from 'picocolors';
import stringWidth from 'string-width';

export { counted, measure, number, percent } from '@dittograph/core/review';

const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
const isForced = !!FORCE_COLOR && FORCE_COLOR !== '0';
export const colors = createColors(
  !NO_COLOR && (isForced || (process.stdout.isTTY === true && TERM !== 'dumb')),
);

export const screenWidth = (): number => Math.max(60, Math.min(160, process.stdout.columns || 100));

/** Users' text with nothing left in it that a terminal would act on, direction overrides included. */
export const printable = (text: string): string =>
  text
    .replace(/[\t\n\v\f\r\u2028\u2029]+/g, ' ')
    .replace(/\p{Cc}/gu, '\ufffd')
    .replace(/[\u202a-\u202e\u2066-\u2069]/g, '');

/** Keeps right-to-left text from pulling its neighbours in the line into its own order. */
export const isolated = (text: string): string =>
  /\p{Script=Arabic}|\p{Script=Hebrew}/u.test(text) ? `\u200e${text}\u200e` : text;

export const pad = (text: string, width: number): string =>
  text + ' '.repeat(Math.max(0, width - stringWidth(text)));

/** Cuts plain text to a width, keeping its start or its end. */
export function clip(text: string, width: number, keep: 'start' | 'end' = 'start'): string {
  if (text.length < 4 * width && stringWidth(text) <= width) return text;
  const near = keep === 'start' ? text.slice(0, 4 * width) : text.slice(-4 * width);
  const letters: string[] = near.match(/\P{M}\p{M}*/gu) ?? [];
  const kept: string[] = [];
  let room = width - 1;
  for (const letter of keep === 'start' ? letters : letters.reverse()) {
    room -= stringWidth(letter);
    if (room < 0) break;
    kept.push(letter);
  }
  return keep === 'start' ? `${kept.join('')}…` : `…${kept.reverse().join('')}`;
}

/** Lines up rows under a header. A heading that ends in a space marks a column of numbers. */
export function table(header: string[], rows: string[][]): string[] {
  const all = [header.map((heading) => colors.dim(heading.trim())), ...rows];
  const widths = header.map((_, i) =>
    all.reduce((most, row) => Math.max(most, stringWidth(row[i] ?? '')), 0),
  );
  const cell = (text: string, i: number): string =>
    header[i].endsWith(' ') ? pad('', widths[i] - stringWidth(text)) + text : pad(isolated(text), widths[i]);
  return all.map((row) => row.map(cell).join('  ').trimEnd());
}

/** The part that is by meaning is drawn in another sign, so that it differs without colour. */
export function bar(share: number, width: number, byMeaning = 0): string {
  const filled = Math.round(share * width);
  const solid = Math.round(Math.max(0, share - byMeaning) * width);
  return '█'.repeat(solid).padEnd(filled, MEANING_SIGN) + colors.dim('░'.repeat(width - filled));
}

/** Sections with a blank line between them. Empty ones are left out. */
export const page = (sections: string[][]): string =>
  `${sections
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n')}\n`;
