import type { Likeness } from '../report/schema.ts';
import { counted, number } from './figures.ts';
import type { Alike } from './findings.ts';
import { MODEL_CAUTION } from './meaning.ts';

export const GROUNDS_TITLE = 'Why they are alike in meaning';

/** Fewer documents than this show little of what honest work on a subject has in common. */
const FEW_OTHERS = 10;

export const likenessOf = ({ passages }: Alike): Likeness | undefined =>
  passages.find(({ evidence }) => evidence.likeness)?.evidence.likeness;

/** What a committee needs to weigh a match by meaning, point by point. Empty where there is no such match. */
export function groundsOf(alike: Alike): string[] {
  const likeness = likenessOf(alike);
  return likeness ? [sentencesAndOrder(likeness), beyondOthers(likeness), MODEL_CAUTION] : [];
}

export const sentencePairs = (count: number): string => `${counted(count, 'pair')} of sentences`;

function sentencesAndOrder({ sentences, inOrder }: Likeness): string {
  if (sentences === 1) return `${sentencePairs(1)} says the same.`;
  const which = inOrder === 0 ? 'None' : inOrder === sentences ? 'All' : number(inOrder);
  return `${sentencePairs(sentences)} say the same. ${which} of them come in runs that have the same order in both documents.`;
}

function beyondOthers({ strength, nextBest, others }: Likeness): string {
  const own = `The strength of the likeness, which says how far it goes beyond chance, is ${Math.round(strength)}.`;
  if (others === 0 || nextBest === undefined)
    return `${own} There was no unrelated document to weigh it against, so nothing here shows how alike honest work on this subject is.`;
  const weighed = `They were weighed against ${counted(others, 'other document')}, and neither reaches more than ${Math.max(0, Math.ceil(nextBest))} with one that it does not match.`;
  const doubt = others < FEW_OTHERS ? ' So few show little of how alike honest work on this subject is.' : '';
  return `${own} ${weighed}${doubt}`;
}
