import type { Pair } from '@dittograph/core';
import { pairRows, pairView } from '@dittograph/core/review';
import { useMemo } from 'react';
import { MissingPlace } from '../links/dead-link.tsx';
import { passageAt, passageParam } from '../links/passage-param.ts';
import { PASSAGE_KEYS, Stepper, Toggle } from '../parts/controls.tsx';
import { LongList } from '../parts/long-list.tsx';
import { VerdictBar } from '../parts/verdict.tsx';
import { useReview } from '../state/context.ts';
import { useKeys } from '../state/use-keys.ts';
import { Grounds } from './grounds.tsx';
import { Ribbons } from './ribbons.tsx';
import { ColumnHeads, PassageLegend, Row } from './side-by-side.tsx';

export function Passages({ pair }: { pair: Pair }) {
  const { findings, params, amend } = useReview();
  const isWhole = params.whole !== undefined;
  const view = useMemo(() => pairView(findings, pair), [findings, pair]);
  const rows = useMemo(
    () => pairRows(findings, view, isWhole ? 'whole' : 'lead-in'),
    [findings, view, isWhole],
  );
  const count = view.passages.length;
  const { references } = findings.reading;
  const linked = passageAt(references, pair, params.passage);
  const current = view.passages.find(({ passage }) => passage === linked)?.index;
  const heading = rows.findIndex((row) => row.type === 'heading' && row.passage.index === current);
  const go = (to: number): void =>
    amend({ passage: passageParam(references, pair, view.passages[to].passage) });
  const setWhole = (isOn: boolean): void => amend({ whole: isOn ? 1 : undefined });
  useKeys({ w: () => setWhole(!isWhole) });
  return (
    <>
      {params.passage && !linked && <MissingPlace noun="passage" />}
      <Grounds of={pair} />
      <section className="card flush" aria-label="Passages">
        <div className="pair-tools">
          <Ribbons view={view} current={current} onPick={go} />
          <div className="spread">
            <PassageLegend pair={pair} />
            {findings.report.documents[pair.b].archived && (
              <small>The bar of B ends at its last excerpt.</small>
            )}
            <Toggle label="Whole texts" title="Key: w" isOn={isWhole} onChange={setWhole} />
          </div>
        </div>
        <ColumnHeads pair={pair} />
        {count === 0 && <p className="empty">No passage matches.</p>}
        <LongList items={rows} height={130} target={heading < 0 ? undefined : heading}>
          {(row) => <Row pair={pair} row={row} current={current} />}
        </LongList>
      </section>
      <VerdictBar subject={pair}>
        {count > 0 && (
          <Stepper noun="passage" count={count} index={current} keys={PASSAGE_KEYS} onStep={go} />
        )}
      </VerdictBar>
    </>
  );
}
