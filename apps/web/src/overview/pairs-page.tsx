import { matchedWordsOf, type Pair } from '@dittograph/core';
import { counted, describePair, largerShares, listPairs } from '@dittograph/core/review';
import { useMemo } from 'react';
import { LongList } from '../parts/long-list.tsx';
import { Name } from '../parts/names.tsx';
import { MeaningPart, Score } from '../parts/score.tsx';
import { VerdictTag } from '../parts/verdict.tsx';
import { useReview } from '../state/context.ts';
import { QueryBar, useQuery } from './query-bar.tsx';

export function PairsPage() {
  const { findings, verdicts } = useReview();
  const query = useQuery();
  const listed = useMemo(() => listPairs(findings, verdicts, query), [findings, verdicts, query]);
  return (
    <>
      <h1>Pairs</h1>
      <p className="quiet">
        Documents that have a passage in common. The share is that of the side with more.
      </p>
      <section className="card flush pairs" aria-label="Pairs">
        <QueryBar found={listed.length} noun="pair" />
        <LongList items={listed} height={46}>
          {(pair) => <Row pair={pair} />}
        </LongList>
        {listed.length === 0 && <p className="empty">No pair to show.</p>}
      </section>
    </>
  );
}

function Row({ pair }: { pair: Pair }) {
  const { findings, href, paths } = useReview();
  const shares = largerShares(findings, pair);
  return (
    <div className="list-row">
      <div>
        <a className="name" href={href(paths.pair(pair))}>
          <Name id={pair.a} /> <span className="quiet">and</span> <Name id={pair.b} />
        </a>{' '}
        <VerdictTag subject={pair} />
      </div>
      <div>
        <Score shares={shares} />
        <MeaningPart shares={shares} />
      </div>
      <span className="quiet">
        {describePair(pair, matchedWordsOf(pair))} · {counted(pair.passages.length, 'passage')}
      </span>
    </div>
  );
}
