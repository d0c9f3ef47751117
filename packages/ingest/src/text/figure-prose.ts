// Tells the prose in a chart or a drawing from its labels, which a whole class may share.
import { commonWordsIn } from './garbling.ts';

/** A figure with less than a sentence in such lines is a chart or a logo. */
export const [FEWEST_WORDS, FEWEST_WORDS_A_LINE] = [8, 4];
/** A chart's title and axes have fewer words than this. */
const FEWEST_WORDS_OF_PROSE = 25;
/** Labels hardly ever have this many different ones of the commonest words. Prose in a narrow column does. */
const FEWEST_COMMON_WORDS = 8;

const wordsIn = (text: string): number => text.match(/\p{L}[\p{L}\p{M}]+/gu)?.length ?? 0;

/** The lines that are prose, with the short ones that end its paragraphs. */
export function proseAmong<Line>(lines: Line[], textOf: (line: Line) => string): Line[] {
  const texts = lines.map(textOf);
  const counts = texts.map(wordsIn);
  const vocabulary = new Set(texts.join(' ').toLowerCase().split(/\s+/));
  if (commonWordsIn([...vocabulary].join(' ')) >= FEWEST_COMMON_WORDS)
    return lines.filter((_, i) => counts[i] > 0);
  const isLong = (count: number): boolean => count >= FEWEST_WORDS_A_LINE;
  if (counts.filter(isLong).reduce((sum, count) => sum + count, 0) < FEWEST_WORDS) return [];
  return lines.filter((_, i) => isLong(counts[i]) || (isLong(counts[i - 1]) && /[.!?؟]\s*$/.test(texts[i])));
}

/** Whether these lines say so much that they must be read, or else flagged. */
export const holdsProse = (lines: string[]): boolean =>
  wordsIn(proseAmong(lines, (line) => line).join(' ')) >= FEWEST_WORDS_OF_PROSE;
