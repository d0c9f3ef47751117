// Friends who each change a few words break their common phrases into scraps. So how much of some wording a text
// holds is measured by following it through other texts, across the edits.
import { lowerBound } from '../document/arrays.ts';
import type { Span } from '../document/document.ts';
import { hullOf } from '../document/spans.ts';
import type { Corpus } from '../matching/corpus.ts';
import { PHRASE, type Phrases, type Stretch } from './repeated-phrases.ts';

/** In positions. Two texts part once they go this far without two content words in a row in common. */
export const LONGEST_EDIT = 6;
/** Which other uses of a phrase are followed, counted from its own. One may happen to hold little of the rest. */
const NEIGHBOURS = [-1, 1, 2];

/** By stretch: the positions around it that its text has in common with some other. */
export function extentsOf(corpus: Corpus, phrases: Phrases, stretches: readonly Stretch[]): Span[] {
  const { positions, ids, authorCounts } = phrases;
  const { starts, indices } = phrases.usesById;
  let latest: Span = [0, 0];
  return stretches.map((stretch) => {
    if (stretch.positions[1] <= latest[1]) return latest;
    // Those who have the rarest phrase are the likeliest to have the rest.
    const rarest = stretch.uses.reduce((x, y) => (authorCounts[ids[y]] < authorCounts[ids[x]] ? y : x));
    const first = starts[ids[rarest]];
    const count = starts[ids[rarest] + 1] - first;
    const own = lowerBound(indices, rarest, first, first + count) - first;
    latest = stretch.positions;
    for (const step of NEIGHBOURS) {
      const other = positions[indices[first + ((own + step + count) % count)]];
      if (corpus.seeds.textAt[other] !== stretch.text)
        latest = hullOf(latest, commonAround(corpus, positions[rarest], other));
    }
    return latest;
  });
}

function commonAround(corpus: Corpus, p: number, q: number): Span {
  const last = PHRASE - 1;
  return [follow(corpus, p, q, -1), follow(corpus, p + last, q + last, 1) + 1];
}

/** From two positions that match, in one direction: the last position of the first text that still does. */
function follow(corpus: Corpus, from: number, fromOther: number, step: number): number {
  const room = roomAt(corpus, from, step);
  const otherRoom = roomAt(corpus, fromOther, step);
  const { term } = corpus.content;
  const agree = (i: number, j: number): boolean => term[from + step * i] === term[fromOther + step * j];
  let i = 0;
  let j = 0;
  following: for (;;) {
    for (; i < room && j < otherRoom && agree(i + 1, j + 1); i++) j++;
    // Across an edit: the nearest two words in a row that agree again.
    const last = Math.min(i + LONGEST_EDIT, room - 1);
    const otherLast = Math.min(j + LONGEST_EDIT, otherRoom - 1);
    for (let next = i + 1; next <= last; next++) {
      for (let otherNext = j + 1; otherNext <= otherLast; otherNext++) {
        if (!agree(next, otherNext) || !agree(next + 1, otherNext + 1)) continue;
        i = next;
        j = otherNext;
        continue following;
      }
    }
    return from + step * i;
  }
}

/** How many more positions its text has in that direction. */
function roomAt({ content: { starts }, seeds }: Corpus, position: number, step: number): number {
  const text = seeds.textAt[position];
  return step > 0 ? starts[text + 1] - 1 - position : position - starts[text];
}
