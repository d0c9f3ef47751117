import type { Pair } from '@dittograph/core';
import { COUNT } from '@dittograph/core/messages';
import { largerShares, pairSummary, subjectName } from '@dittograph/core/review';
import { MeaningPart, Score } from '../parts/score.tsx';
import { VerdictTag } from '../parts/verdict.tsx';
import { useReview } from '../state/context.ts';

export function PairRow({ pair }: { pair: Pair }) {
  const { findings, href, paths } = useReview();
  const shares = largerShares(findings, pair);
  return (
    <div className="list-row">
      <div>
        <a className="name" href={href(paths.pair(pair))}>
          {subjectName(findings, pair)}
        </a>{' '}
        <VerdictTag subject={pair} />
      </div>
      <div>
        <Score shares={shares} />
        <MeaningPart shares={shares} />
      </div>
      <span className="quiet">
        {pairSummary(findings, pair)} · {findings.t(COUNT.passages, { count: pair.passages.length })}
      </span>
    </div>
  );
}
