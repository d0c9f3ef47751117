// What every front end says of matches by meaning, and of whether they were looked for.
import { isByMeaning } from '../matching/kinds.ts';
import type { Report, ReportDocument } from '../report/schema.ts';
import { percent } from './figures.ts';

/** It marks a match by meaning wherever colour alone would. */
export const MEANING_SIGN = '≈';

export const MEANING_LEGEND = 'The same meaning, whatever the words';

export const BETWEEN_NOTE = 'Not matched in this passage';

export const MEASURES_CAUTION = 'The measures compare words, so they say little of a match by meaning.';

export const MODEL_CAUTION =
  'A language model judged the likeness. It can be wrong, and honest texts on one subject can say the same things, so read the sentences.';

export const hasMeaning = ({ pairs }: Report): boolean =>
  pairs.some(({ passages }) => passages.some(isByMeaning));

export const modelOf = ({ settings: { meaning } }: Report): string | undefined =>
  meaning && 'model' in meaning ? meaning.model : undefined;

/** One line where no model compared meaning. On a server, the reviewer cannot install one. */
export function whyNoMeaning({ settings: { meaning } }: Report, isHosted = false): string | undefined {
  if (!meaning) return 'Meaning was not compared.';
  if ('model' in meaning) return undefined;
  if (meaning.leftOut === 'on-request') return 'Meaning was not compared: it was left out on request.';
  const who = isHosted ? "the server's operator runs" : 'run';
  return `Meaning was not compared. To find rewrites and translations, ${who}: dittograph model install`;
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
export function meaningPart({ share, byMeaning }: Shares): string | undefined {
  if (byMeaning === 0) return undefined;
  return `${byMeaning < share ? percent(byMeaning) : 'all'} by meaning`;
}

/** The same, only where a passage's kind does not say it already. */
export const mixedPart = (shares: Shares): string | undefined =>
  shares.byMeaning < shares.share ? meaningPart(shares) : undefined;

/** "64% (52% by meaning)", or just "64%". */
export const describeShares = (shares: Shares): string =>
  percent(shares.share) + (shares.byMeaning > 0 ? ` (${meaningPart(shares)})` : '');
