import {
  bandOf,
  type Cluster,
  clustersOf,
  counted,
  describeShares,
  largerShares,
  SCORE_BANDS,
  sharesOf,
} from '@dittograph/core/review';
import { useMemo } from 'react';
import { More } from '../parts/more.tsx';
import { NameLink } from '../parts/names.tsx';
import { Legend } from '../parts/score.tsx';
import { useReview } from '../state/context.ts';

const [ROW, WIDTH] = [32, 110];
const MOST_ARCS = 400;

export function Graph() {
  const { findings } = useReview();
  const clusters = useMemo(() => clustersOf(findings), [findings]);
  if (clusters.length === 0)
    return <p className="card empty">No two documents have matched text in common.</p>;
  const { none: _, ...tones } = SCORE_BANDS;
  return (
    <>
      <div className="spread">
        <p className="quiet">
          An arc joins two documents that have matched text in common. The more, the thicker.
        </p>
        <Legend tones={tones} />
      </div>
      <More items={clusters} first={40} className="plain clusters">
        {(cluster) => <Arcs cluster={cluster} />}
      </More>
    </>
  );
}

/** An arc diagram: unlike a force layout, it keeps every name level and apart. */
function Arcs({ cluster: { members, pairs } }: { cluster: Cluster }) {
  const { findings, href, paths } = useReview();
  const heights = new Map(members.map((id, row) => [id, ROW * (row + 0.5)]));
  const drawn = pairs.slice(0, MOST_ARCS);
  return (
    <section className="card">
      <h2>
        {counted(members.length, 'document')}, {counted(pairs.length, 'pair')}
        {drawn.length < pairs.length && ` (the largest ${MOST_ARCS} are drawn)`}
      </h2>
      <div className="arcs">
        <svg width={WIDTH + 8} height={ROW * members.length} aria-hidden="true">
          {drawn.toReversed().map((pair) => {
            const [top, bottom] = [pair.a, pair.b].map((id) => heights.get(id) ?? 0).sort((x, y) => x - y);
            const shares = largerShares(findings, pair);
            const reach = (WIDTH - 6) * Math.sqrt((bottom - top) / (ROW * Math.max(12, members.length)));
            return (
              // The list of pairs has the same links for the keyboard.
              <a key={`${pair.a} ${pair.b}`} href={href(paths.pair(pair))} tabIndex={-1}>
                <title>{`${findings.labels[pair.a]} and ${findings.labels[pair.b]}: ${describeShares(shares)}`}</title>
                <path
                  className={`fill ${bandOf(shares.share)}`}
                  strokeWidth={1 + shares.share * (pairs.length > 20 ? 1 : 5)}
                  d={`M${WIDTH},${top}A${reach},${(bottom - top) / 2} 0 0 0 ${WIDTH},${bottom}`}
                />
              </a>
            );
          })}
          {members.map((id) => (
            <circle key={id} cx={WIDTH} cy={heights.get(id)} r={5} />
          ))}
        </svg>
        <ul className="plain">
          {members.map((id) => (
            <li key={id} style={{ height: ROW }}>
              <NameLink id={id} />
              <span className="quiet">{describeShares(sharesOf(findings.report.documents[id]))}</span>
            </li>
          ))}
        </ul>
      </div>
    </section>
  );
}
