import type { Corpus } from '../matching/corpus.ts';
import { areComparable } from '../matching/questions.ts';
import type { Part } from './parts.ts';
import type { VectorMath } from './sentence-model.ts';
import { type Page, pageOf, Shortlist } from './shortlist.ts';
import { signaturesOf, signatureWidth } from './signatures.ts';

/** A part is weighed against no more others than this. In a larger collection they are the closest. */
export const MOST_PEERS = 200;

/** Gives the parts by other authors, and on the same question of a quiz, that a part is weighed against. Templates are none. */
export function peerFinder(
  corpus: Corpus,
  parts: readonly Part[],
  dimensions: number,
  math: VectorMath,
): (part: Part, isWanted?: (other: Part) => boolean, most?: number) => Part[] {
  const { authors, firstSource } = corpus;
  const all = parts.filter(({ text }) => text >= firstSource);
  const width = signatureWidth(dimensions);
  const signed = ({ id, values }: Part) => ({ id, signatures: signaturesOf({ values, dimensions }) });
  let page: Page | undefined;
  return (part, isWanted = () => true, most = MOST_PEERS) => {
    const isEligible = (other: Part): boolean =>
      authors[other.text] !== authors[part.text] &&
      areComparable(corpus, part.text, other.text) &&
      isWanted(other);
    const eligible = all.filter(isEligible);
    if (eligible.length <= most) return eligible;
    page ??= pageOf(all.map(signed), width);
    const shortlist = new Shortlist(math, signed(part).signatures, width, most);
    return shortlist.read(page, (id) => isEligible(parts[id])).ids.map((id) => parts[id]);
  };
}
