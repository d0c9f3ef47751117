import { type Lead, leadView, MEANING, pairRows, SIDES } from '@dittograph/core/review';
import { useMemo } from 'react';
import { rich, useTranslator } from '../language/use-translator.tsx';
import { SIBLING_KEYS, Stepper } from '../parts/controls.tsx';
import { LongList } from '../parts/long-list.tsx';
import { Made } from '../parts/made.tsx';
import { Facts, NameLink } from '../parts/names.tsx';
import { PARTS } from '../parts/parts.messages.ts';
import { useReview } from '../state/context.ts';
import { Grounds } from './grounds.tsx';
import { PAIR } from './pair.messages.ts';
import { ColumnHeads, Row, SideLetter } from './side-by-side.tsx';

/** A lead is no finding, so it has no score, verdict or evidence. */
export function LeadPage({ lead }: { lead: Lead }) {
  const t = useTranslator();
  const { findings, paths, href } = useReview();
  const { documents, leads = [] } = findings.report;
  const rows = useMemo(() => pairRows(findings, leadView(findings, lead), 'none'), [findings, lead]);
  const pair = findings.pairOf(lead.a, lead.b);
  return (
    <div className="stack">
      <div className="spread">
        <h1>{t(MEANING.lead)}</h1>
        <div className="screen-only">
          <Stepper
            noun="lead"
            count={leads.length}
            index={leads.indexOf(lead)}
            keys={SIBLING_KEYS}
            onStep={(to) => location.assign(href(paths.lead(leads[to])))}
          />
        </div>
      </div>
      <p className="notice">
        {t(MEANING.leadNote)}{' '}
        {pair && pair.passages.length > 0 && <a href={href(paths.pair(pair))}>{t(PAIR.alsoPair)}</a>}
      </p>
      <div className="sides">
        {SIDES.map((side) => (
          <section key={side} className="side">
            <h2>
              <SideLetter side={side} /> <NameLink id={lead[side]} />
            </h2>
            <Facts document={documents[lead[side]]} />
          </section>
        ))}
      </div>
      <Grounds of={lead} />
      <section className="card flush lead" aria-label={t(PAIR.sentences)}>
        <ColumnHeads pair={lead} />
        <LongList items={rows} height={100}>
          {(row) => <Row pair={lead} row={row} />}
        </LongList>
      </section>
      <small>{rich(t, PARTS.checkedBy, { made: <Made /> })}</small>
    </div>
  );
}
