import { COUNT } from '@dittograph/core/messages';
import { listPairs } from '@dittograph/core/review';
import { FRAME } from '../frame/frame.messages.ts';
import { useTranslator } from '../language/use-translator.tsx';
import { LongList } from '../parts/long-list.tsx';
import { useListed } from '../state/use-query.ts';
import { PAIRS } from './overview.messages.ts';
import { PairRow } from './pair-row.tsx';
import { QueryBar } from './query-bar.tsx';

export function PairsPage() {
  const t = useTranslator();
  const listed = useListed(listPairs);
  return (
    <>
      <h1>{t(FRAME.pairs)}</h1>
      <p className="quiet">{t(PAIRS.meaning)}</p>
      <section className="card flush pairs" aria-label={t(FRAME.pairs)}>
        <QueryBar found={t(COUNT.pairs, { count: listed.length })} />
        <LongList items={listed} height={46}>
          {(pair) => <PairRow pair={pair} />}
        </LongList>
        {listed.length === 0 && <p className="empty">{t(PAIRS.none)}</p>}
      </section>
    </>
  );
}
