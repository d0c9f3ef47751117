import { choicesInDocument, choicesInPair, passageChoice, type Subject } from '@dittograph/core/review';
import { passageAt } from '../links/passage-param.ts';
import { useReview } from '../state/context.ts';
import type { AsideChoices } from './aside-dialog.tsx';

/** What can be set aside from a document's or a pair's page. The passage that the reviewer has stepped to comes first. */
export function useAsideChoices({ a, b }: Subject): AsideChoices {
  const { findings, params } = useReview();
  const pair = b === undefined ? undefined : findings.pairOf(a, b);
  if (!pair) return { choices: () => choicesInDocument(findings, a) };
  const passage = () => passageAt(findings.reading.references, pair, params.passage);
  return {
    choices: () => choicesInPair(findings, pair),
    preferred() {
      const current = passage();
      return current && passageChoice(findings, pair, current);
    },
  };
}
