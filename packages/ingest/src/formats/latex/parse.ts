// The parser tries a dozen rules at every character, and reads under 0.5 MB a second. Most of an essay is plain words,
// so each stretch of those goes through it as one private character, and is put back as the nodes that it would give.
import type { Node } from '@unified-latex/unified-latex-types';
import { parseMinimal } from '@unified-latex/unified-latex-util-parse';

/** From a word's start to a word's end, with nothing that means anything to TeX. The bound keeps the search linear. */
const PLAIN = /(?<= )\p{L}[\p{L}\p{M},.;:!?' -]{1,400}\p{L}(?= )/gu;
const PIECES_IN_TEXT = / +|[\p{L}\p{M}]+|./gu;
const PIECES_IN_MATH = / +|./g;

const STAND_IN = /[\ue000-\uf8ff]/g;
const [FIRST_STAND_IN, STAND_INS] = [0xe000, 6400];
/** Listings have rules of their own, by which any character may end one. */
const LISTING = /\\(?:verb|lstinline|mint)|\{(?:lstlisting|minted)/;

/** Gives what `parseMinimal` does, but for the positions. */
export function parseLatex(source: string): Node[] {
  if (source.search(STAND_IN) >= 0 || LISTING.test(source)) return parseMinimal(source).content;
  // One stretch has one stand-in, so that the two ends of an environment still agree.
  const standIns = new Map<string, string>();
  const shortened = source.replace(PLAIN, (stretch) => {
    if (!standIns.has(stretch) && standIns.size < STAND_INS)
      standIns.set(stretch, String.fromCharCode(FIRST_STAND_IN + standIns.size));
    return standIns.get(stretch) ?? stretch;
  });
  return restored(parseMinimal(shortened).content, [...standIns.keys()], PIECES_IN_TEXT);
}

function restored(nodes: Node[], stretches: string[], pieces: RegExp): Node[] {
  const whole = (text: string): string =>
    text.replace(STAND_IN, (standIn) => stretches[standIn.charCodeAt(0) - FIRST_STAND_IN]);
  return nodes.flatMap((node): Node | Node[] => {
    if (node.type === 'string')
      return node.content.search(STAND_IN) < 0 ? node : (whole(node.content).match(pieces) ?? []).map(nodeOf);
    if ('env' in node && typeof node.env === 'string') node.env = whole(node.env);
    if (!('content' in node)) return node;
    const inside = node.type.includes('math') ? PIECES_IN_MATH : PIECES_IN_TEXT;
    node.content =
      typeof node.content === 'string' ? whole(node.content) : restored(node.content, stretches, inside);
    return node;
  });
}

const nodeOf = (content: string): Node =>
  content[0] === ' ' ? { type: 'whitespace' } : { type: 'string', content };
