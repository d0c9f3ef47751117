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
export function growRuns(corpus: Corpus, hits: Omit<Hit, 'weight'>[]): Run[] {
  const { word } = corpus.content;
  const runs: Run[] = [];
  // A diagonal is a value of a − b. A word inside the furthest run on its diagonal would only give that run
  // again. Most words lie on the diagonal of the one before.
  const furthestOnDiagonal = new Map<number, Run>();
  let furthest: Run | undefined;
  for (let i = 0; i < 2 * hits.length; i++) {
    const hit = hits[i >> 1];
    const p = i & 1 ? hit.a2 : hit.a;
    const q = i & 1 ? hit.b2 : hit.b;
    const a = word[p];
    const diagonal = a - word[q];
    if (!furthest || furthest.a - furthest.b !== diagonal) furthest = furthestOnDiagonal.get(diagonal);
    if (furthest && a >= furthest.a && a < furthest.a + furthest.length) continue;
    const run = runThrough(corpus, p, q);
    runs.push(run);
    if (furthest && a <= furthest.a) continue;
    furthest = run;
    furthestOnDiagonal.set(diagonal, run);
  }
  return runs.sort((x, y) => y.length - x.length || x.a - y.a);
}

function runThrough(
  { words: { entry }, wordStarts, spellings, content, seeds }: Corpus,
  p: number,
  q: number,
): Run {
  const a = content.word[p];
  const b = content.word[q];
  if (spellings[entry[a]] !== spellings[entry[b]]) return { a, b, length: 1 };
  const mostBack = Math.min(a - wordStarts[seeds.textAt[p]], b - wordStarts[seeds.textAt[q]]);
  const mostAhead = Math.min(wordStarts[seeds.textAt[p] + 1] - a, wordStarts[seeds.textAt[q] + 1] - b);
  let back = 0;
  let ahead = 1;
  while (back < mostBack && spellings[entry[a - back - 1]] === spellings[entry[b - back - 1]]) back++;
  while (ahead < mostAhead && spellings[entry[a + ahead]] === spellings[entry[b + ahead]]) ahead++;
  return { a: a - back, b: b - back, length: back + ahead };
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
