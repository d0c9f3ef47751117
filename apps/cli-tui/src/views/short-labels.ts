import stringWidth from 'string-width';
import { clip } from '../terminal/text.ts';

/** Its words are at the even places, and what stands between them at the odd ones. */
const piecesOf = (label: string): string[] => label.split(/([^\p{L}\p{M}\p{N}]+)/u);

const known = new WeakMap<readonly string[], Map<string, number>>();

/** How many labels have each word. */
function usesIn(labels: readonly string[]): Map<string, number> {
  const uses = known.get(labels) ?? new Map<string, number>();
  if (!known.has(labels))
    for (const label of labels)
      for (const word of new Set(piecesOf(label.toLowerCase()))) uses.set(word, (uses.get(word) ?? 0) + 1);
  known.set(labels, uses);
  return uses;
}

/**
 * A label in at most `width` columns. A student's name can stand anywhere in a path, so the words that most of the
 * other labels have go first. One that begins with its author keeps that end.
 */
export function shortLabel(label: string, width: number, among: readonly string[] = []): string {
  if (label.includes(': ') || stringWidth(label) <= width) return clip(label, width);
  const pieces = piecesOf(label);
  // Among words that are as common, a name is told from the rest by its letters.
  const uses = (i: number): number =>
    (usesIn(among).get(pieces[i].toLowerCase()) ?? 0) + (/\p{L}/u.test(pieces[i]) ? 0 : 1);
  const common = [...pieces.keys()]
    .filter((i) => i % 2 === 0 && uses(i) > 1)
    .sort((x, y) => uses(y) - uses(x) || y - x);
  const gone = new Set<number>();
  let short = label;
  for (const i of common) {
    gone
      .add(i - 1)
      .add(i)
      .add(i + 1);
    const shorter = pieces
      .map((piece, at) => (gone.has(at) ? '…' : piece))
      .join('')
      .replace(/…+/g, '…');
    if (shorter === '…') break;
    short = shorter;
    if (stringWidth(short) <= width) break;
  }
  return clip(short, width);
}
