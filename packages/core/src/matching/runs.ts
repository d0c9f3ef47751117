import type { Side, Span } from '../document/document.ts';
import { Claims } from './claims.ts';
import type { Corpus } from './corpus.ts';
import type { Hit } from './hits.ts';

/** A position in text a and one in text b that hold the same term. */
export type Link = [a: number, b: number];

/** Words in a row that match one for one. It begins at word `a` of text a, and at word `b` of text b. */
export interface Run {
  a: number;
  b: number;
  length: number;
}

/**
 * Makes a run of each word of each hit, by extending it over the identical words on both sides, stop words
 * too. A word that shares only its stem with its partner stays a run of one. Runs are returned longest first.
 */
export function growRuns(
  { words, wordStarts, spellings, content, seeds }: Corpus,
  hits: Omit<Hit, 'weight'>[],
): Run[] {
  const same = (x: number, y: number): boolean => spellings[words.entry[x]] === spellings[words.entry[y]];
  const runs: Run[] = [];
  // A diagonal is a value of a − b. A word inside the furthest run on its diagonal would only give that run
  // again.
  const furthestOnDiagonal = new Map<number, Run>();
  const grow = (p: number, q: number): void => {
    const a = content.word[p];
    const b = content.word[q];
    const furthest = furthestOnDiagonal.get(a - b);
    if (furthest && a >= furthest.a && a < furthest.a + furthest.length) return;
    const mostBack = Math.min(a - wordStarts[seeds.textAt[p]], b - wordStarts[seeds.textAt[q]]);
    const mostAhead = Math.min(wordStarts[seeds.textAt[p] + 1] - a, wordStarts[seeds.textAt[q] + 1] - b);
    let back = 0;
    let ahead = 1;
    if (same(a, b)) {
      while (back < mostBack && same(a - back - 1, b - back - 1)) back++;
      while (ahead < mostAhead && same(a + ahead, b + ahead)) ahead++;
    }
    const run = { a: a - back, b: b - back, length: back + ahead };
    if (!furthest || a > furthest.a) furthestOnDiagonal.set(a - b, run);
    runs.push(run);
  };
  for (const { a, b, a2, b2 } of hits) {
    grow(a, b);
    grow(a2, b2);
  }
  return runs.sort((x, y) => y.length - x.length || x.a - y.a);
}

export const spanOf = (run: Run, side: Side): Span => [run[side], run[side] + run.length];

/** The words from the start of the first run to the end of the last, in one of the texts. */
export function hullOfRuns(runs: Run[], side: Side): Span {
  let [start, end] = spanOf(runs[0], side);
  for (const { a, b, length } of runs) {
    const first = side === 'a' ? a : b;
    start = Math.min(start, first);
    end = Math.max(end, first + length);
  }
  return [start, end];
}

/**
 * Cuts runs so that no word is in two of them. Where runs overlap, the one that is listed first keeps the
 * word.
 */
export function oneToOne(runs: Run[]): Run[] {
  const [takenA, takenB] = [new Claims(hullOfRuns(runs, 'a')), new Claims(hullOfRuns(runs, 'b'))];
  const kept: Run[] = [];
  for (const { a, b, length } of runs) {
    let piece: Run | undefined;
    for (let i = 0; i < length; i++) {
      if (takenA.has(a + i) || takenB.has(b + i)) {
        piece = undefined;
        continue;
      }
      takenA.add(a + i);
      takenB.add(b + i);
      if (piece) piece.length++;
      else {
        piece = { a: a + i, b: b + i, length: 1 };
        kept.push(piece);
      }
    }
  }
  return kept;
}

export const wordsIn = (runs: readonly Run[]): number => runs.reduce((sum, run) => sum + run.length, 0);
