import type { ReportDocument } from '@dittograph/core';
import {
  alsoMatched,
  counted,
  isOwnWork,
  kindFor,
  MASK_TERMS,
  mixedPart,
  percent,
  sharesOf,
} from '@dittograph/core/review';
import { FlagTags, NameLink } from '../parts/names.tsx';
import { MeaningPart, Score } from '../parts/score.tsx';
import { VerdictTag } from '../parts/verdict.tsx';
import { EarlierVerdictTags } from '../parts/versions.tsx';
import { useReview } from '../state/context.ts';

export function DocumentRow({ document }: { document: ReportDocument }) {
  const { id, sharedScore, matchedWords, countedShared } = document;
  const { findings } = useReview();
  const partners = findings.partnersOf(id);
  const also = alsoMatched(findings, id);
  const [closest, ...others] = partners.filter(({ words }) => words > 0);
  const own = partners.some(({ pair }) => isOwnWork(pair));
  return (
    <div className="list-row">
      <div>
        <NameLink id={id} />
        <div className="tags">
          <VerdictTag subject={{ a: id }} />
          <EarlierVerdictTags document={document} />
          <FlagTags document={document} />
          {document.isTooShort && <span className="tag">Too short to compare</span>}
          {also && <bdi className="tag">{also}</bdi>}
          {own && <span className="tag">{MASK_TERMS.own.name}</span>}
        </div>
      </div>
      <div>
        <Score shares={sharesOf(document)} />
        <MeaningPart shares={sharesOf(document)} />
        <small>
          {matchedWords > 0 && counted(matchedWords, 'word')}
          {matchedWords > 0 && sharedScore > 0 && ' · '}
          {sharedScore > 0 && (
            <span title="In shared passages, which stay out of the score">
              +{percent(sharedScore)} shared
            </span>
          )}
        </small>
      </div>
      <div>
        {closest ? (
          <>
            <NameLink id={closest.other} pair={closest.pair} /> <VerdictTag subject={closest.pair} />
            <small>
              {percent(closest.share)} {kindFor(closest)}
              {mixedPart(closest) && ` (${mixedPart(closest)})`}
              {others.length > 0 && ` · and ${others.length} more`}
              {others.length === 0 && countedShared.length > 0 && ' · and text that many have'}
            </small>
          </>
        ) : (
          matchedWords > 0 && <span className="quiet">Text that many have</span>
        )}
      </div>
    </div>
  );
}
