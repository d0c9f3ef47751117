// In a long text nearly every word has too many holders for the table, which then sees a rewrite by its rarest words
// alone. So each stretch of text b is scored again, against only the part of text a that those words point to. There
// the holders are as few as in an essay.
import type { Side, Span } from '../../document/document.ts';
import { type Cell, Cells } from './cells.ts';
import type { Sentences } from './sentences.ts';
import type { SentenceTable } from './table.ts';

/** In sentences. In a shorter text, the words that the table passes over would add little. */
export const LONG_TEXT = 1000;
/** In sentences, on both sides. A part of text a is the block that is pointed to, and one on each side of it. */
const BLOCK = 16;

/** The cells of each block of b with its part of a. `clues` are the whole table's cells, in the order of b. */
export function cellsCloseUp(
  table: SentenceTable,
  sentences: Record<Side, Sentences>,
  clues: readonly Cell[],
  leftOut?: Record<Side, ReadonlySet<number>>,
): Cells {
  const cells = new Cells();
  for (let from = 0, to = 0; from < clues.length; from = to) {
    const block = blockOf(clues[from].b);
    while (to < clues.length && blockOf(clues[to].b) === block) to++;
    const pointedTo = blockPointedTo(clues.slice(from, to));
    const [firstA, firstB] = [BLOCK * Math.max(0, pointedTo - 1), BLOCK * block];
    table.load(partOf(sentences.a, [firstA, BLOCK * (pointedTo + 2)]));
    for (const { a, b, evidence } of table.cellsWith(partOf(sentences.b, [firstB, firstB + BLOCK])).list()) {
      if (!leftOut?.a.has(firstA + a) && !leftOut?.b.has(firstB + b))
        cells.add(firstA + a, firstB + b, evidence);
    }
  }
  return cells;
}

const blockOf = (sentence: number): number => Math.floor(sentence / BLOCK);

const partOf = ({ text, starts, sizes }: Sentences, [first, end]: Span): Sentences => ({
  text,
  starts: starts.slice(first, end + 1),
  sizes: sizes.slice(first, end),
});

/** The block of a with the most evidence, where its neighbours' counts half. */
function blockPointedTo(clues: readonly Cell[]): number {
  const sums = new Map<number, number>();
  for (const { a, evidence } of clues) sums.set(blockOf(a), (sums.get(blockOf(a)) ?? 0) + evidence);
  let [best, most] = [0, 0];
  for (const [block, sum] of sums) {
    const around = sum + ((sums.get(block - 1) ?? 0) + (sums.get(block + 1) ?? 0)) / 2;
    if (around > most) [best, most] = [block, around];
  }
  return best;
}

/** Each cell once, with the better of its evidence in the two tables. */
export function strongerOf(some: readonly Cell[], others: readonly Cell[]): Cell[] {
  return [...some, ...others]
    .sort((x, y) => x.b - y.b || x.a - y.a || y.evidence - x.evidence)
    .filter(({ a, b }, i, all) => i === 0 || all[i - 1].a !== a || all[i - 1].b !== b);
}
