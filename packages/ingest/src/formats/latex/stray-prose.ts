// Formulas, listings and options are left out, but LaTeX prints sentences that stand in them, so those must count.
import type { Node } from '@unified-latex/unified-latex-types';
import { commonWordsIn } from '../../text/garbling.ts';
import { plainTextOf } from './arguments.ts';

const FEWEST_WORDS = 8;
/** Code and formulas have more signs than this leaves room for. */
const WORD_SHARE = 0.8;

export function isProse(text: string): boolean {
  const pieces = text.trim().split(/\s+/);
  const words = pieces.filter((piece) => /^["“(`]*[\p{L}\p{M}'’-]{2,}[.,;:?!،؟"”)]*$/u.test(piece));
  return words.length >= Math.max(FEWEST_WORDS, WORD_SHARE * pieces.length) && commonWordsIn(text) > 0;
}

/** The groups among some nodes that hold sentences, however deep. */
export function proseIn(nodes: Node[]): Node[][] {
  if (isProse(plainTextOf(nodes))) return [nodes];
  return nodes.flatMap((node) =>
    'content' in node && Array.isArray(node.content) ? proseIn(node.content) : [],
  );
}
