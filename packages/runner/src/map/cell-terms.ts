import type { Filters, VietnameseWords } from '@dittograph/core';
import { type Placement, type SparseMatrix, tellingColumns } from '@dittograph/som-gpu';
import { membersOf } from './report.ts';

export const TERMS_A_CELL = 5;
/** Several syllables can lead to one word, so more are tried than are shown. */
const TRIED = 3 * TERMS_A_CELL;
/** The documents of a cell that are read to find a syllable's word. */
const MOST_READ = 100;

/** By cell: the terms that most set its documents apart. A Vietnamese syllable gives way to its whole word. */
export function cellTermsOf(
  { byTerm, written }: { byTerm: SparseMatrix; written(column: number): string },
  words: VietnameseWords,
  { foldCase = true, wordList = [] }: Partial<Filters>,
  placement: Placement,
): string[][] {
  const members = membersOf(placement);
  return tellingColumns(byTerm, placement, TRIED).map((columns, cell) => {
    const step = Math.ceil(members[cell].length / MOST_READ);
    const read = members[cell].filter((_, i) => i % step === 0);
    const terms = new Set<string>();
    for (const column of columns) {
      if (terms.size === TERMS_A_CELL) break;
      const term = written(column);
      // The user's own word list has the last word.
      const whole = (wordList.length === 0 && words.around(term.split(' '), read)) || term;
      terms.add(foldCase ? whole.toLowerCase() : whole);
    }
    return [...terms];
  });
}
