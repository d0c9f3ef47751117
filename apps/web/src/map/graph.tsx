import type { Pair } from '@dittograph/core';
import { COUNT } from '@dittograph/core/messages';
import {
  bandOf,
  type Cluster,
  clustersOf,
  describeShares,
  largerShares,
  sharesOf,
} from '@dittograph/core/review';
import { type KeyboardEvent, useMemo, useState } from 'react';
import { useTranslator } from '../language/use-translator.tsx';
import { PAIR } from '../pair/pair.messages.ts';
import { More } from '../parts/more.tsx';
import { NameLink } from '../parts/names.tsx';
import { BandLegend } from '../parts/score.tsx';
import { useReview } from '../state/context.ts';
import { GRAPH } from './map.messages.ts';

const [ROW, WIDTH] = [32, 110];
const MOST_ARCS = 400;
/** Tab would take long to get through a large group. The arrow keys reach the rest. */
const MOST_TAB_STOPS = 12;
/** In pixels. */
const THINNEST = 3;
const STEPS: Record<string, 'nextElementSibling' | 'previousElementSibling'> = {
  ArrowDown: 'nextElementSibling',
  ArrowUp: 'previousElementSibling',
};

function step(event: KeyboardEvent<Element>): void {
  if (!STEPS[event.key]) return;
  event.preventDefault();
  (event.currentTarget[STEPS[event.key]] as SVGElement | null)?.focus({ preventScroll: true });
}

export function Graph() {
  const t = useTranslator();
  const { findings } = useReview();
  const clusters = useMemo(() => clustersOf(findings), [findings]);
  if (clusters.length === 0) return <p className="card empty">{t(GRAPH.none)}</p>;
  return (
    <>
      <div className="spread">
        <p className="quiet">{t(GRAPH.note)}</p>
        <BandLegend bands={['high', 'middle', 'low']} />
      </div>
      <More items={clusters} first={40} className="plain clusters">
        {(cluster) => <Arcs cluster={cluster} />}
      </More>
    </>
  );
}

/** An arc diagram: unlike a force layout, it keeps every name level and apart. */
function Arcs({ cluster: { members, pairs } }: { cluster: Cluster }) {
  const t = useTranslator();
  const { findings, href, paths } = useReview();
  const [chosen, choose] = useState<Pair>();
  const heights = new Map(members.map((id, row) => [id, ROW * (row + 0.5)]));
  const drawn = pairs.slice(0, MOST_ARCS);
  const nameOf = (pair: Pair): string =>
    `${t(PAIR.both, { first: findings.labels[pair.a], second: findings.labels[pair.b] })}: ${describeShares(largerShares(findings, pair), t)}`;
  const arc = (pair: Pair, i: number) => {
    const [top, bottom] = [pair.a, pair.b].map((id) => heights.get(id) ?? 0).sort((x, y) => x - y);
    const { share } = largerShares(findings, pair);
    const reach = (WIDTH - 8) * Math.sqrt((bottom - top) / (ROW * Math.max(12, members.length)));
    const path = `M${WIDTH},${top}A${reach},${(bottom - top) / 2} 0 0 0 ${WIDTH},${bottom}`;
    return (
      <a
        key={`${pair.a} ${pair.b}`}
        href={href(paths.pair(pair))}
        tabIndex={i < MOST_TAB_STOPS ? 0 : -1}
        aria-label={nameOf(pair)}
        onKeyDown={step}
        onFocus={() => choose(pair)}
        onBlur={() => choose(undefined)}
        onPointerEnter={() => choose(pair)}
        onPointerLeave={() => choose(undefined)}
      >
        <title>{nameOf(pair)}</title>
        <path className="reach" d={path} />
        <path
          className={`fill ${bandOf(share)}`}
          strokeWidth={THINNEST + share * (pairs.length > 20 ? 1 : 5)}
          d={path}
        />
      </a>
    );
  };
  return (
    <section className="card">
      <h2>
        {t.list(
          [t(COUNT.documents, { count: members.length }), t(COUNT.pairs, { count: pairs.length })],
          'comma',
        )}
        {drawn.length < pairs.length && ` ${t(GRAPH.largest, { count: MOST_ARCS })}`}
      </h2>
      <div className="arcs">
        {/* biome-ignore lint/a11y/noSvgWithoutTitle: it only holds links, and each has a name. */}
        <svg width={WIDTH + 8} height={ROW * members.length}>
          <g>{drawn.map(arc)}</g>
          {members.map((id) => (
            <circle key={id} cx={WIDTH} cy={heights.get(id)} r={5} />
          ))}
        </svg>
        <ul className="plain">
          {members.map((id) => (
            <li
              key={id}
              className={id === chosen?.a || id === chosen?.b ? 'chosen' : undefined}
              style={{ height: ROW }}
            >
              <NameLink id={id} />
              <span className="quiet">{describeShares(sharesOf(findings.report.documents[id]), t)}</span>
            </li>
          ))}
        </ul>
      </div>
    </section>
  );
}
