import {
  describeShares,
  heatPagesOf,
  inSlices,
  likeness,
  MEASURE_KEYS,
  MEASURES,
  type MeasureKey,
  measureIn,
  TERMS,
} from '@dittograph/core/review';
import { type CSSProperties, useEffect, useMemo, useState } from 'react';
import { useTranslator } from '../language/use-translator.tsx';
import { MissingPlace } from '../links/dead-link.tsx';
import { PAIR } from '../pair/pair.messages.ts';
import { Choice, SIBLING_KEYS, Stepper } from '../parts/controls.tsx';
import { NameLink } from '../parts/names.tsx';
import { useReview } from '../state/context.ts';
import { TIMERS } from '../state/timers.ts';
import { usePrinting } from '../state/use-printing.ts';
import { oneOf } from '../state/use-route.ts';
import { HEAT, MAP } from './map.messages.ts';

const A_PAGE = 24;
type Key = MeasureKey | 'matched';

/** Fills in row by row, since some measures take a while. */
function useValues(key: Key, ids: number[]): (number | null)[] {
  const { findings } = useReview();
  const isPrinting = usePrinting();
  const [done, setDone] = useState({ key, ids, values: [] as (number | null)[] });
  useEffect(() => {
    const values: (number | null)[] = [];
    function* fill(): Generator<unknown> {
      if (key !== 'matched') yield* findings.reading.prepare();
      for (const a of ids)
        for (const b of ids) yield values.push(a === b ? null : likeness(findings, key, a, b));
    }
    return inSlices(fill(), TIMERS, () => setDone({ key, ids, values }));
  }, [findings, key, ids]);
  // Printing brings new findings with the same figures, and does not wait.
  return done.key === key && (done.ids === ids || isPrinting) ? done.values : [];
}

export function HeatMap() {
  const t = useTranslator();
  const { findings, params, amend, href, paths } = useReview();
  const key = oneOf(MEASURES, params.measure) ?? 'matched';
  const options = {
    matched: t(HEAT.matched),
    ...Object.fromEntries(MEASURE_KEYS.map((each) => [each, t(MEASURES[each].name)])),
  };
  const pages = useMemo(() => heatPagesOf(findings, A_PAGE), [findings]);
  // The order changes between reports, so a link names a page by a document on it.
  const { references } = findings.reading;
  const named = references.find(params.with) ?? -1;
  const linked = pages.findIndex((each) => each.includes(named));
  const page = Math.max(0, linked);
  const ids = pages[page];
  const isCut = (group: number[]): boolean => new Set(group.map((id) => ids.includes(id))).size > 1;
  const values = useValues(key, ids);
  const hasGroups = findings.report.groups.length > 0;
  const cell = (a: number, b: number, value: number | null | undefined) => {
    if (a === b || value === undefined) return <td key={b} className={a === b ? 'itself' : undefined} />;
    const pair = findings.pairOf(a, b);
    const matched = pair
      ? describeShares(findings.sharesIn(pair, pair.a === a ? 'a' : 'b'), t)
      : t.percent(0);
    const title = t(HEAT.against, {
      a: findings.labels[a],
      b: findings.labels[b],
      value: key === 'matched' ? matched : measureIn(t, value),
    });
    const figure = value === null ? t(TERMS.notComparable) : value > 0 || pair ? Math.round(100 * value) : '';
    return (
      <td key={b} title={title} style={{ '--heat': Math.min(1, value ?? 0) } as CSSProperties}>
        {pair ? <a href={href(paths.pair(pair))}>{figure}</a> : figure}
      </td>
    );
  };
  return (
    <section className="card" aria-label={t(MAP.heat)} aria-busy={values.length < ids.length ** 2}>
      {params.with && linked < 0 && <MissingPlace noun="document" />}
      <div className="spread">
        <Choice
          label={t(PAIR.measure)}
          options={options}
          value={key}
          onChange={(to) => amend({ measure: to })}
        />
        {pages.length > 1 && (
          <Stepper
            noun="page"
            count={pages.length}
            index={page}
            keys={SIBLING_KEYS}
            onStep={(to) => amend({ with: references.of(pages[to][0]) })}
          />
        )}
      </div>
      <p className="quiet">
        {t(HEAT.note, { meaning: t(key === 'matched' ? HEAT.share : MEASURES[key].meaning) })}{' '}
        {key === 'matched' && hasGroups && t(HEAT.blanks)} {pages.length > 1 && t(HEAT.pages)}{' '}
        {findings.report.groups.some(isCut) && t(HEAT.continued)}
      </p>
      <div className="scrolls">
        <table className="heat">
          <thead>
            <tr>
              <td />
              {ids.map((id, i) => (
                <th key={id} scope="col" title={findings.labels[id]}>
                  {i + 1}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {ids.map((a, row) => (
              <tr key={a}>
                <th scope="row">
                  <NameLink id={a} /> <span>{row + 1}</span>
                </th>
                {ids.map((b, column) => cell(a, b, values[row * ids.length + column]))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}
