import { RIGHT_TO_LEFT } from './spelling.ts';

const PAIRS = ['()', '[]', '{}', '«»'];

/** L and R are letters, D is a digit, S may stand inside a number, and N is anything else. */
function classOf(text: string): string {
  if (RIGHT_TO_LEFT.test(text)) return 'R';
  if (/\p{L}/u.test(text)) return 'L';
  if (/\p{N}/u.test(text)) return 'D';
  return /^[.,:/٫٬]$/.test(text) ? 'S' : 'N';
}

/** Turns the pieces of a line from the order in which they stand into the order in which they are read. */
export function inLogicalOrder<Piece extends { text: string }>(
  visual: Piece[],
  isRightToLeft: boolean,
): Piece[] {
  const logical = isRightToLeft
    ? readFromTheRight(visual)
    : mapRuns(visual, /R(?:[^L]*R)?/g, readFromTheRight);
  return logical.map((piece, index) => ({
    ...piece,
    text: facing(piece.text, logical[index - 1]?.text, logical[index + 1]?.text),
  }));
}

function readFromTheRight<Piece extends { text: string }>(visual: Piece[]): Piece[] {
  // Latin words and numbers run from the left, so they are reversed twice.
  return mapRuns(visual, /L(?:[^R]*[LD])?|D+(?:SD+)*/g, (run) => run.toReversed()).reverse();
}

function mapRuns<Piece extends { text: string }>(
  line: Piece[],
  runs: RegExp,
  map: (run: Piece[]) => Piece[],
): Piece[] {
  const result = [...line];
  for (const { 0: run, index } of line
    .map(({ text }) => classOf(text))
    .join('')
    .matchAll(runs)) {
    for (const [offset, piece] of map(line.slice(index, index + run.length)).entries())
      result[index + offset] = piece;
  }
  return result;
}

/** Programs disagree on whether a mirrored bracket is stored as typed or as shown. It opens towards its word. */
function facing(text: string, before = ' ', after = ' '): string {
  const pair = PAIRS.find((candidate) => text.length === 1 && candidate.includes(text));
  const [followsWord, precedesWord] = [before, after].map((neighbour) => /[\p{L}\p{N}]/u.test(neighbour));
  if (!pair) return text;
  if (precedesWord && (!followsWord || /^و\p{M}*$/u.test(before))) return pair[0];
  if (!precedesWord && before !== ' ') return pair[1];
  return text;
}
