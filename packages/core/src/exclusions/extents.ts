// Friends who each change a few words break their common phrases into scraps. So how much of some wording a text
// holds is measured by following it through other texts, across the edits.
import { lowerBound } from '../document/arrays.ts';
import type { Span } from '../document/document.ts';
import { hullOf } from '../document/spans.ts';
import type { Corpus } from '../matching/corpus.ts';
import { PHRASE, type Phrases, type Stretch, usesOf } from './repeated-phrases.ts';

/** In positions. Two texts part once they go this far without two content words in a row in common. */
export const LONGEST_EDIT = 6;
/** Which other uses of a phrase are followed, counted from its own. One may happen to hold little of the rest. */
const NEIGHBOURS = [-1, 1, 2];

/** By stretch: the positions around it that its text has in common with some other. */
export function extentsOf(corpus: Corpus, phrases: Phrases, stretches: readonly Stretch[]): Span[] {
  const { positions, ids, authorCounts } = phrases;
  let latest: Span = [0, 0];
  return stretches.map((stretch) => {
    if (stretch.positions[1] <= latest[1]) return latest;
    // Those who have the rarest phrase are the likeliest to have the rest.
    const rarest = stretch.uses.reduce((x, y) => (authorCounts[ids[y]] < authorCounts[ids[x]] ? y : x));
    const uses = usesOf(phrases, ids[rarest]);
    const own = lowerBound(uses, rarest);
    latest = NEIGHBOURS.map((step) => uses[(own + step + uses.length) % uses.length])
      .filter((other) => corpus.seeds.textAt[positions[other]] !== stretch.text)
      .map((other) => commonAround(corpus, positions[rarest], positions[other]))
      .reduce(hullOf, stretch.positions);
    return latest;
  });
}

function commonAround(corpus: Corpus, p: number, q: number): Span {
  const last = PHRASE - 1;
  return [follow(corpus, p, q, -1), follow(corpus, p + last, q + last, 1) + 1];
}

/** From two positions that match, in one direction: the last position of the first text that still does. */
function follow(
  { content: { term, starts }, seeds }: Corpus,
  from: number,
  fromOther: number,
  step: number,
): number {
  const roomAt = (position: number): number => {
    const text = seeds.textAt[position];
    return step > 0 ? starts[text + 1] - 1 - position : position - starts[text];
  };
  const [room, otherRoom] = [roomAt(from), roomAt(fromOther)];
  const agree = (i: number, j: number): boolean =>
    i <= room && j <= otherRoom && term[from + step * i] === term[fromOther + step * j];
  let [i, j] = [0, 0];
  const crossEdit = (): boolean => {
    for (let skip = 1; skip <= LONGEST_EDIT; skip++) {
      for (let otherSkip = 1; otherSkip <= LONGEST_EDIT; otherSkip++) {
        if (!agree(i + skip, j + otherSkip) || !agree(i + skip + 1, j + otherSkip + 1)) continue;
        i += skip;
        j += otherSkip;
        return true;
      }
    }
    return false;
  };
  do {
    while (agree(i + 1, j + 1)) {
      i++;
      j++;
    }
  } while (crossEdit());
  return from + step * i;
}
