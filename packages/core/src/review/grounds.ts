import { english, type Translator } from '../messages/translator.ts';
import type { Likeness } from '../report/schema.ts';
import type { Alike } from './findings.ts';
import { GROUNDS, MEANING } from './meaning.messages.ts';

/** Fewer documents than this show little of what honest work on a subject has in common. */
const FEW_OTHERS = 10;

export const likenessOf = ({ passages }: Alike): Likeness | undefined =>
  passages.find(({ evidence }) => evidence.likeness)?.evidence.likeness;

/** What a committee needs to weigh a match by meaning, point by point. Empty where there is no such match. */
export function groundsOf(alike: Alike, t: Translator = english): string[] {
  const likeness = likenessOf(alike);
  return likeness ? [sentencesAndOrder(likeness, t), beyondOthers(likeness, t), t(MEANING.modelCaution)] : [];
}

function sentencesAndOrder({ sentences, inOrder }: Likeness, t: Translator): string {
  const same = t(GROUNDS.same, { count: sentences });
  const which = inOrder === 0 ? 'none' : inOrder === sentences ? 'all' : 'some';
  return sentences === 1 ? same : `${same} ${t(GROUNDS.inOrder, { which, count: inOrder })}`;
}

function beyondOthers({ strength, nextBest, others }: Likeness, t: Translator): string {
  const own = t(GROUNDS.strength, { strength: Math.round(strength) });
  if (others === 0 || nextBest === undefined) return `${own} ${t(GROUNDS.noOthers)}`;
  const weighed = t(GROUNDS.weighed, { count: others, best: Math.max(0, Math.ceil(nextBest)) });
  return `${own} ${weighed}${others < FEW_OTHERS ? ` ${t(GROUNDS.few)}` : ''}`;
}
