import { blendsIn, type Color, isConcealed, WHITE, widthOf } from './look.ts';
import type { Inline, Marker } from './paragraph.ts';

export interface Concealed {
  concealed: string;
  /** It stands between two words, where a reader sees a space. */
  separates: boolean;
}

export type Piece = { visible: string; isRecognised?: boolean } | Concealed | Marker;

/** Half the width of a space in body text, in points. */
const NARROWEST_GAP = 1.5;
const LONGEST_WORD = 24;

/** Divides a paragraph into what a reader sees and what is concealed from them. */
export function piecesOf(inlines: Inline[]): Piece[] {
  const ground = likelyGround(inlines);
  const pieces: Piece[] = [];
  let width = 0;
  for (const inline of inlines) {
    const last = pieces.at(-1);
    if (typeof inline === 'string') {
      pieces.push(inline);
    } else if (!isConcealed(inline.look, ground)) {
      if (inline.text) pieces.push({ visible: inline.text, isRecognised: inline.isRecognised });
    } else {
      const continues = typeof last === 'object' && 'concealed' in last;
      width = (continues ? width : 0) + widthOf(inline.text, inline.look);
      const piece = {
        concealed: (continues ? last.concealed : '') + inline.text,
        separates: width >= NARROWEST_GAP,
      };
      pieces[pieces.length - Number(continues)] = piece;
    }
  }
  separateRunOnWords(pieces);
  return pieces;
}

/** A paragraph with dark text in it lies on a light ground, so white letters among the dark ones do not show. */
function likelyGround(inlines: Inline[]): Color | undefined {
  const hasDarkText = inlines.some(
    (inline) =>
      typeof inline === 'object' && inline.text.trim() !== '' && blendsIn(inline.look.color ?? 0, 0),
  );
  return hasDarkText ? WHITE : undefined;
}

/**
 * A narrow concealed letter either splits a word or replaces a space, with the gap made by some other means.
 * It replaces a space if, without it, the letters would run on for longer than any word.
 */
function separateRunOnWords(pieces: Piece[]): void {
  let inside: Concealed[] = [];
  let length = 0;
  const endWord = (): void => {
    if (length > LONGEST_WORD) for (const piece of inside) piece.separates = true;
    [inside, length] = [[], 0];
  };
  for (const piece of pieces) {
    if (typeof piece === 'string') continue;
    if ('concealed' in piece) {
      if (piece.separates) endWord();
      else inside.push(piece);
      continue;
    }
    const first = piece.visible.search(/\s/);
    length += first < 0 ? piece.visible.length : first;
    if (first < 0) continue;
    endWord();
    length = piece.visible.split(/\s/).pop()?.length ?? 0;
  }
  endWord();
}
