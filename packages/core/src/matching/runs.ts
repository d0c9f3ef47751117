import type { Side, Span } from '../document/document.ts';
import { hullOf } from '../document/spans.ts';
import { Claims } from './claims.ts';
import type { Corpus } from './corpus.ts';
import type { Hit } from './hits.ts';

/** Positions of two texts that hold the same term. */
export type Link = [a: number, b: number];

/** Words that match one for one, from word a and word b on. */
export interface Run {
  a: number;
  b: number;
  length: number;
}

/** Grows each word of each hit over the identical words around it, stop words too. Longest first. */
export function growRuns(
  { words, wordStarts, spellings, content, seeds }: Corpus,
  hits: Omit<Hit, 'weight'>[],
): Run[] {
  const same = (x: number, y: number): boolean => spellings[words.entry[x]] === spellings[words.entry[y]];
  const runs: Run[] = [];
  const furthestOnDiagonal = new Map<number, Run>();
  const grow = (p: number, q: number): void => {
    const a = content.word[p];
    const b = content.word[q];
    const furthest = furthestOnDiagonal.get(a - b);
    if (furthest && a >= furthest.a && a < furthest.a + furthest.length) return;
    const mostBack = Math.min(a - wordStarts[seeds.textAt[p]], b - wordStarts[seeds.textAt[q]]);
    const mostOn = Math.min(wordStarts[seeds.textAt[p] + 1] - a, wordStarts[seeds.textAt[q] + 1] - b);
    let back = 0;
    let on = 1;
    if (same(a, b)) {
      while (back < mostBack && same(a - back - 1, b - back - 1)) back++;
      while (on < mostOn && same(a + on, b + on)) on++;
    }
    const run = { a: a - back, b: b - back, length: back + on };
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

export const hullOfRuns = (runs: Run[], side: Side): Span =>
  runs.map((run) => spanOf(run, side)).reduce(hullOf);

/** Gives each word one partner at most, from the earliest run that has it. */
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
