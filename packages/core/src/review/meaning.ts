// What every front end says of matches by meaning, and of whether they were looked for.
import { isByMeaning } from '../matching/kinds.ts';
import { english, type Translator } from '../messages/translator.ts';
import type { Report, ReportDocument } from '../report/schema.ts';
import { MEANING } from './meaning.messages.ts';

/** It marks a match by meaning wherever colour alone would. */
export const MEANING_SIGN = '≈';

export const hasMeaning = ({ pairs }: Report): boolean =>
  pairs.some(({ passages }) => passages.some(isByMeaning));

export const modelOf = ({ settings: { meaning } }: Report): string | undefined =>
  meaning && 'model' in meaning ? meaning.model : undefined;

/** One line where no model compared meaning. On a server, the reviewer cannot install one. */
export function whyNoMeaning(
  { settings: { meaning } }: Report,
  isHosted = false,
  t: Translator = english,
): string | undefined {
  if (!meaning) return t(MEANING.notCompared);
  if ('model' in meaning) return undefined;
  if (meaning.leftOut === 'on-request') return t(MEANING.onRequest);
  return t(MEANING.noModel, { isHosted, command: 'dittograph model install' });
}

/** A share of a document's countable words, and the share of them that matches by meaning alone. */
export interface Shares {
  share: number;
  byMeaning: number;
}

export const sharesOf = ({ score, wordsByMeaning = 0, countableWords }: ReportDocument): Shares => ({
  share: score,
  byMeaning: Math.min(score, wordsByMeaning / (countableWords || 1)),
});

/** "52% by meaning", or nothing where all of it is shared wording. */
export function meaningPart({ share, byMeaning }: Shares, t: Translator = english): string | undefined {
  if (byMeaning === 0) return undefined;
  return byMeaning < share ? t(MEANING.part, { share: t.percent(byMeaning) }) : t(MEANING.all);
}

/** The same, only where a passage's kind does not say it already. */
export const mixedPart = (shares: Shares, t: Translator = english): string | undefined =>
  shares.byMeaning < shares.share ? meaningPart(shares, t) : undefined;

/** "64% (52% by meaning)", or just "64%". */
export const describeShares = (shares: Shares, t: Translator = english): string =>
  t.percent(shares.share) + (shares.byMeaning > 0 ? ` (${meaningPart(shares, t)})` : '');
