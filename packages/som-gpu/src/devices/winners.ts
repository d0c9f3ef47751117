/**
 * Four numbers a row: the nearest vector's score and index, then the runner-up's. A score is
 * ‖w‖² − 2x·w, the squared distance less the row's own squared length.
 */
export type Winners = Float32Array;

export const scoreOf = (winners: Winners, row: number): number => winners[4 * row];
export const winnerOf = (winners: Winners, row: number): number => winners[4 * row + 1];
export const runnerUpScoreOf = (winners: Winners, row: number): number => winners[4 * row + 2];
export const runnerUpOf = (winners: Winners, row: number): number => winners[4 * row + 3];

export const noWinners = (rows: number): Winners => new Float32Array(4 * rows).fill(Infinity);

/** Adds a search among other vectors. Ties go to the lowest index, so the order of merging is free. */
export function mergeWinners(into: Winners, other: Winners): Winners {
  const beats = (score: number, index: number, at: number): boolean =>
    score < into[at] || (score === into[at] && index < into[at + 1]);
  for (let offer = 0; offer < other.length; offer += 2) {
    const first = offer - (offer % 4);
    const score = other[offer];
    const index = other[offer + 1];
    if (!beats(score, index, first + 2)) continue;
    const place = beats(score, index, first) ? first : first + 2;
    into[first + 2] = into[first];
    into[first + 3] = into[first + 1];
    into[place] = score;
    into[place + 1] = index;
  }
  return into;
}
