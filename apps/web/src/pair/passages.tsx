import type { Pair } from '@dittograph/core';
import { findsInPair, pairRows, pairView } from '@dittograph/core/review';
import { useMemo } from 'react';
import { TABS } from '../document/document.messages.ts';
import { useTranslator } from '../language/use-translator.tsx';
import { MissingPlace } from '../links/dead-link.tsx';
import { passageAt, passageParam } from '../links/passage-param.ts';
import { PASSAGE_KEYS, Stepper, Toggle } from '../parts/controls.tsx';
import { LongList } from '../parts/long-list.tsx';
import { VerdictBar } from '../parts/verdict.tsx';
import { FindBar, useCurrentFind, useTextSearch } from '../search/find-bar.tsx';
import { useReview } from '../state/context.ts';
import { useKeys } from '../state/use-keys.ts';
import { Grounds } from './grounds.tsx';
import { PAIR } from './pair.messages.ts';
import { Ribbons } from './ribbons.tsx';
import { ColumnHeads, PassageLegend, Row } from './side-by-side.tsx';

export function Passages({ pair }: { pair: Pair }) {
  const t = useTranslator();
  const { findings, params, amend } = useReview();
  const search = useTextSearch();
  // What a search finds may lie between the passages.
  const isWhole = params.whole !== undefined || !search.isEmpty;
  const isLongestFirst = params.longest !== undefined && !isWhole;
  const view = useMemo(() => pairView(findings, pair), [findings, pair]);
  const rows = useMemo(
    () => pairRows(findings, view, isWhole ? 'whole' : 'lead-in', isLongestFirst ? 'longest' : 'text'),
    [findings, view, isWhole, isLongestFirst],
  );
  const shown = useMemo(() => rows.flatMap((row) => (row.type === 'heading' ? row.passage : [])), [rows]);
  const { finds, layers } = useMemo(
    () => findsInPair(findings, pair, rows, search),
    [findings, pair, rows, search],
  );
  const found = useCurrentFind(finds.length);
  const marks = layers(found);
  const count = shown.length;
  const { references } = findings.reading;
  const linked = passageAt(references, pair, params.passage);
  const current = view.passages.find(({ passage }) => passage === linked)?.index;
  const heading = rows.findIndex((row) => row.type === 'heading' && row.passage.index === current);
  const go = (to: number): void =>
    amend({ passage: passageParam(references, pair, view.passages[to].passage), found: undefined });
  const setWhole = (isOn: boolean): void =>
    amend({ whole: isOn ? 1 : undefined, longest: undefined, find: undefined });
  const setLongestFirst = (isOn: boolean): void =>
    amend({ longest: isOn ? 1 : undefined, whole: undefined, find: undefined, passage: undefined });
  useKeys({ w: () => setWhole(!isWhole), s: () => setLongestFirst(!isLongestFirst) });
  return (
    <>
      {params.passage && !linked && <MissingPlace noun="passage" />}
      <Grounds of={pair} />
      <FindBar count={finds.length} />
      <section className="card flush" aria-label={t(TABS.passages)}>
        <div className="pair-tools">
          <Ribbons view={view} current={current} onPick={go} />
          <div className="spread">
            <PassageLegend pair={pair} />
            {findings.report.documents[pair.b].archived && <small>{t(PAIR.lastExcerpt)}</small>}
            <div className="row">
              {count > 1 && (
                <Toggle
                  label={t(PAIR.longestFirst)}
                  title={t(PAIR.key, { key: 's' })}
                  isOn={isLongestFirst}
                  onChange={setLongestFirst}
                />
              )}
              <Toggle
                label={t(PAIR.whole)}
                title={t(PAIR.key, { key: 'w' })}
                isOn={isWhole}
                onChange={setWhole}
              />
            </div>
          </div>
        </div>
        <ColumnHeads pair={pair} />
        {count === 0 && <p className="empty">{t(PAIR.none)}</p>}
        <LongList
          items={rows}
          height={130}
          target={finds[found ?? -1]?.row ?? (heading < 0 ? undefined : heading)}
        >
          {(row) => <Row pair={pair} row={row} current={current} finds={marks} />}
        </LongList>
      </section>
      <VerdictBar subject={pair}>
        {count > 0 && (
          <Stepper
            noun="passage"
            count={count}
            index={current === undefined ? undefined : shown.indexOf(view.passages[current])}
            keys={PASSAGE_KEYS}
            onStep={(to) => go(shown[to].index)}
          />
        )}
      </VerdictBar>
    </>
  );
}
