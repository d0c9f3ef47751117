import type { ReportDocument } from '@dittograph/core';
import { COUNT } from '@dittograph/core/messages';
import {
  alsoMatched,
  asidesAbout,
  isOwnWork,
  kindFor,
  MASKS,
  mixedPart,
  sharesOf,
} from '@dittograph/core/review';
import { FlagTags, NameLink } from '../parts/names.tsx';
import { MeaningPart, Score } from '../parts/score.tsx';
import { VerdictTag } from '../parts/verdict.tsx';
import { EarlierVerdictTags } from '../parts/versions.tsx';
import { useReview } from '../state/context.ts';
import { ROW } from './overview.messages.ts';

export function DocumentRow({ document }: { document: ReportDocument }) {
  const { id, sharedScore, matchedWords, countedShared } = document;
  const { findings } = useReview();
  const { t } = findings;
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
          {document.isTooShort && <span className="tag">{t(ROW.tooShort)}</span>}
          {also && <bdi className="tag">{also}</bdi>}
          {own && <span className="tag">{t(MASKS.own.name)}</span>}
          {asidesAbout(findings, [id]).length > 0 && <span className="tag">{t(ROW.aside)}</span>}
        </div>
      </div>
      <div>
        <Score shares={sharesOf(document)} />
        <MeaningPart shares={sharesOf(document)} />
        <small>
          {matchedWords > 0 && t(COUNT.words, { count: matchedWords })}
          {matchedWords > 0 && sharedScore > 0 && ' · '}
          {sharedScore > 0 && (
            <span title={t(ROW.sharedMeaning)}>{t(ROW.shared, { share: t.percent(sharedScore) })}</span>
          )}
        </small>
      </div>
      <div>
        {closest ? (
          <>
            <NameLink id={closest.other} pair={closest.pair} /> <VerdictTag subject={closest.pair} />
            <small>
              {t.percent(closest.share)} {kindFor(closest, t)}
              {mixedPart(closest) && ` (${mixedPart(closest, t)})`}
              {others.length > 0 && ` · ${t(ROW.andMore, { count: others.length })}`}
              {others.length === 0 && countedShared.length > 0 && ` · ${t(ROW.andCommon)}`}
            </small>
          </>
        ) : (
          matchedWords > 0 && <span className="quiet">{t(ROW.common)}</span>
        )}
      </div>
    </div>
  );
}
