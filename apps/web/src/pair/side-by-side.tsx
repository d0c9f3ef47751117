import type { Pair } from '@dittograph/core';
import { KIND_MEANINGS, MOVED_NOTE, type PairRow, SIDES, type Side } from '@dittograph/core/review';
import { Name } from '../parts/names.tsx';
import { Prose } from '../parts/prose.tsx';
import { useReview } from '../state/context.ts';

export const SideLetter = ({ side }: { side: Side }) => <span className="letter">{side.toUpperCase()}</span>;

export const ColumnHeads = ({ pair }: { pair: Pair }) => (
  <div className="sides column-heads">
    {SIDES.map((side) => (
      <div key={side}>
        <SideLetter side={side} /> <Name id={pair[side]} />
      </div>
    ))}
  </div>
);

export const PassageLegend = () => (
  <p className="legend">
    <span className="matched">Matching words</span>
    <span className="matched changed">Changed words</span>
    <span className="quotation">Left out</span>
  </p>
);

export function Row({ pair, row, current }: { pair: Pair; row: PairRow; current?: number }) {
  const { documents } = useReview().findings.report;
  if (row.type === 'heading') {
    const { index, passage, weight, places } = row.passage;
    return (
      <div className="sides passage-heading" aria-current={index === current || undefined}>
        <div className="spread">
          <h3>
            Passage {index + 1}{' '}
            <span className="tag" title={KIND_MEANINGS[passage.kind]}>
              {passage.kind}
            </span>{' '}
            <span className="quiet">{weight}</span>
          </h3>
          <small>A, {places.a}</small>
        </div>
        <small>B, {places.b}</small>
      </div>
    );
  }
  return (
    <div className={`sides lined-up ${row.type}`}>
      {row.isMoved && <small className="moved">⇅ {MOVED_NOTE}</small>}
      {SIDES.map((side) => {
        const block = row.paint(side);
        return (
          <div key={side} data-side={block && side.toUpperCase()}>
            {block && <Prose block={block} language={documents[pair[side]].language} />}
          </div>
        );
      })}
    </div>
  );
}
