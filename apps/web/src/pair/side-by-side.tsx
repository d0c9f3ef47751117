import {
  type Alike,
  isByMeaning,
  KINDS,
  type Layer,
  MEANING,
  MEANING_SIGN,
  type PairRow,
  SIDE_NAMES,
  SIDES,
  type Side,
  TERMS,
} from '@dittograph/core/review';
import { useTranslator } from '../language/use-translator.tsx';
import { Name } from '../parts/names.tsx';
import { Prose } from '../parts/prose.tsx';
import { useReview } from '../state/context.ts';
import { PAIR } from './pair.messages.ts';

export const SideLetter = ({ side }: { side: Side }) => (
  <span className="letter">{useTranslator()(SIDE_NAMES[side])}</span>
);

export const ColumnHeads = ({ pair }: { pair: Alike }) => (
  <div className="sides column-heads">
    {SIDES.map((side) => (
      <div key={side}>
        <SideLetter side={side} /> <Name id={pair[side]} />
      </div>
    ))}
  </div>
);

export function PassageLegend({ pair: { passages } }: { pair: Alike }) {
  const t = useTranslator();
  return (
    <p className="legend">
      {!passages.every(isByMeaning) && (
        <>
          <span className="matched">{t(PAIR.matching)}</span>
          <span className="matched changed">{t(PAIR.changed)}</span>
        </>
      )}
      {passages.some(isByMeaning) && (
        <span>
          {MEANING_SIGN} {t(MEANING.legend)}
        </span>
      )}
      <span className="quotation">{t(PAIR.leftOut)}</span>
    </p>
  );
}

interface RowProps {
  pair: Alike;
  row: PairRow;
  current?: number;
  finds?: Record<Side, Layer>;
}

export function Row({ pair, row, current, finds }: RowProps) {
  const t = useTranslator();
  const { documents } = useReview().findings.report;
  if (row.type === 'heading') {
    const { index, passage, weight, places } = row.passage;
    return (
      <div className="sides passage-heading" aria-current={index === current || undefined}>
        <div className="spread">
          <h3>
            {t(PAIR.passage, { number: index + 1 })}{' '}
            <span className="tag" title={t(KINDS[passage.kind].meaning)}>
              {t(KINDS[passage.kind].name)}
            </span>{' '}
            <span className="quiet">{weight}</span>
          </h3>
          <small>{t.list([t(SIDE_NAMES.a), places.a], 'comma')}</small>
        </div>
        <small>{t.list([t(SIDE_NAMES.b), places.b], 'comma')}</small>
      </div>
    );
  }
  return (
    <div className={`sides lined-up ${row.type}`}>
      {row.isMoved && <small className="moved">⇅ {t(TERMS.moved)}</small>}
      {row.type === 'sentences' && (
        <span className="same-meaning" role="img" aria-label={t(MEANING.legend)}>
          {MEANING_SIGN}
        </span>
      )}
      {SIDES.map((side) => {
        const block = row.paint(side, finds?.[side]);
        return (
          <div key={side} data-side={block && t(SIDE_NAMES[side])}>
            {block && row.type === 'between' && <small>{t(MEANING.between)}</small>}
            {block && <Prose block={block} language={documents[pair[side]].language} />}
          </div>
        );
      })}
    </div>
  );
}
