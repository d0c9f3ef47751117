import {
  clustersOf,
  describeShares,
  inSlices,
  likeness,
  MEASURE_KEYS,
  MEASURE_TERMS,
  type MeasureKey,
  measure,
  percent,
} from '@dittograph/core/review';
import { type CSSProperties, useEffect, useMemo, useState } from 'react';
import { MissingPlace } from '../links/dead-link.tsx';
import { Choice, SIBLING_KEYS, Stepper } from '../parts/controls.tsx';
import { NameLink } from '../parts/names.tsx';
import { useReview } from '../state/context.ts';
import { TIMERS } from '../state/timers.ts';
import { oneOf } from '../state/use-route.ts';

const A_PAGE = 24;
const OPTIONS = {
  matched: 'Matched text',
  ...Object.fromEntries(MEASURE_KEYS.map((key) => [key, MEASURE_TERMS[key].name])),
};
type Key = MeasureKey | 'matched';

/** Fills in row by row, since some measures take a while. */
function useValues(key: Key, ids: number[]): (number | null)[] {
  const { findings } = useReview();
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
  return done.key === key && done.ids === ids ? done.values : [];
}

export function HeatMap() {
  const { findings, params, amend, href, paths } = useReview();
  const key = oneOf(MEASURE_TERMS, params.measure) ?? 'matched';
  const all = useMemo(
    () => [
      ...new Set([
        ...clustersOf(findings).flatMap(({ members }) => members),
        ...findings.ranked.map(({ id }) => id),
      ]),
    ],
    [findings],
  );
  const pages = Math.ceil(all.length / A_PAGE);
  // The order changes between reports, so a link names a page by a document on it.
  const { references } = findings.reading;
  const linked = all.indexOf(references.find(params.with) ?? -1);
  const page = Math.floor(Math.max(0, linked) / A_PAGE);
  const ids = useMemo(() => all.slice(page * A_PAGE, (page + 1) * A_PAGE), [all, page]);
  const values = useValues(key, ids);
  const hasGroups = findings.report.groups.length > 0;
  const cell = (a: number, b: number, value: number | null | undefined) => {
    if (a === b || value === undefined) return <td key={b} className={a === b ? 'itself' : undefined} />;
    const pair = findings.pairOf(a, b);
    const matched = pair ? describeShares(findings.sharesIn(pair, pair.a === a ? 'a' : 'b')) : percent(0);
    const title = `${findings.labels[a]} against ${findings.labels[b]}: ${key === 'matched' ? matched : measure(value)}`;
    const figure = value === null ? 'n/a' : value > 0 || pair ? Math.round(100 * value) : '';
    return (
      <td key={b} title={title} style={{ '--heat': Math.min(1, value ?? 0) } as CSSProperties}>
        {pair ? <a href={href(paths.pair(pair))}>{figure}</a> : figure}
      </td>
    );
  };
  return (
    <section className="card" aria-label="Heat map" aria-busy={values.length < ids.length ** 2}>
      {params.with && linked < 0 && <MissingPlace noun="document" />}
      <div className="spread">
        <Choice label="Measure" options={OPTIONS} value={key} onChange={(to) => amend({ measure: to })} />
        {pages > 1 && (
          <Stepper
            noun="page"
            count={pages}
            index={page}
            keys={SIBLING_KEYS}
            onStep={(to) => amend({ with: references.of(all[to * A_PAGE]) })}
          />
        )}
      </div>
      <p className="quiet">
        A is the row and B the column, in hundredths:{' '}
        {key === 'matched' ? 'the share of A that B matches' : MEASURE_TERMS[key].meaning}. Underlined figures
        open a pair.
        {key === 'matched' &&
          hasGroups &&
          ' A blank within a large group is no sign of difference: only some of its pairs are listed.'}
        {pages > 1 && ' Documents on different pages are not set against each other here.'}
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
