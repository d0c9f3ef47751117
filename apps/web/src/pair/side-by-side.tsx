import {
  type Alike,
  BETWEEN_NOTE,
  isByMeaning,
  KIND_MEANINGS,
  MEANING_LEGEND,
  MEANING_SIGN,
  MOVED_NOTE,
  type PairRow,
  SIDES,
  type Side,
} from '@dittograph/core/review';
import { Name } from '../parts/names.tsx';
import { Prose } from '../parts/prose.tsx';
import { useReview } from '../state/context.ts';

export const SideLetter = ({ side }: { side: Side }) => <span className="letter">{side.toUpperCase()}</span>;

export const ColumnHeads = ({ pair }: { pair: Alike }) => (
  <div className="sides column-heads">
    {SIDES.map((side) => (
      <div key={side}>
        <SideLetter side={side} /> <Name id={pair[side]} />
      </div>
    ))}
  </div>
);

export const PassageLegend = ({ pair: { passages } }: { pair: Alike }) => (
  <p className="legend">
    {!passages.every(isByMeaning) && (
      <>
        <span className="matched">Matching words</span>
        <span className="matched changed">Changed words</span>
      </>
    )}
    {passages.some(isByMeaning) && (
      <span>
        {MEANING_SIGN} {MEANING_LEGEND}
      </span>
    )}
    <span className="quotation">Left out</span>
  </p>
);

export function Row({ pair, row, current }: { pair: Alike; row: PairRow; current?: number }) {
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
      {row.type === 'sentences' && (
        <span className="same-meaning" role="img" aria-label={MEANING_LEGEND}>
          {MEANING_SIGN}
        </span>
      )}
      {SIDES.map((side) => {
        const block = row.paint(side);
        return (
          <div key={side} data-side={block && side.toUpperCase()}>
            {block && row.type === 'between' && <small>{BETWEEN_NOTE}</small>}
            {block && <Prose block={block} language={documents[pair[side]].language} />}
          </div>
        );
      })}
    </div>
  );
}
