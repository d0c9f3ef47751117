import type { Pair } from '@dittograph/core';
import { isByMeaning, MEANING, MEASURE_KEYS, MEASURES, measureIn, TERMS } from '@dittograph/core/review';
import { Bar } from '../parts/score.tsx';
import { useReview } from '../state/context.ts';
import { PAIR } from './pair.messages.ts';

export function Measures({ pair }: { pair: Pair }) {
  const { reading, t } = useReview().findings;
  const measures = reading.measuresOf(pair);
  return (
    <>
      <table className="measures">
        <thead className="unseen">
          <tr>
            <th>{t(PAIR.measure)}</th>
            <th>{t(PAIR.value)}</th>
            <th>{t(PAIR.meaning)}</th>
          </tr>
        </thead>
        <tbody>
          {MEASURE_KEYS.map((key) => (
            <tr key={key}>
              <th scope="row">{t(MEASURES[key].name)}</th>
              <td>
                <span className="score">
                  <b>{measureIn(t, measures[key])}</b>
                  <Bar share={measures[key] ?? 0} tone="neutral" />
                </span>
              </td>
              <td className="sentence">{t(MEASURES[key].meaning)}.</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p className="quiet">
        {t(TERMS.measuresNote, { size: reading.report.settings.ngramSize })}{' '}
        {pair.passages.some(isByMeaning) && t(MEANING.measuresCaution)}
      </p>
    </>
  );
}
