import type { Pair } from '@dittograph/core';
import {
  isByMeaning,
  MEASURE_KEYS,
  MEASURE_TERMS,
  MEASURES_CAUTION,
  measure,
  measuresNote,
} from '@dittograph/core/review';
import { Bar } from '../parts/score.tsx';
import { useReview } from '../state/context.ts';

export function Measures({ pair }: { pair: Pair }) {
  const { reading } = useReview().findings;
  const measures = reading.measuresOf(pair);
  return (
    <>
      <table className="measures">
        <thead className="unseen">
          <tr>
            <th>Measure</th>
            <th>Value</th>
            <th>Meaning</th>
          </tr>
        </thead>
        <tbody>
          {MEASURE_KEYS.map((key) => (
            <tr key={key}>
              <th scope="row">{MEASURE_TERMS[key].name}</th>
              <td>
                <span className="score">
                  <b>{measure(measures[key])}</b>
                  <Bar share={measures[key] ?? 0} tone="neutral" />
                </span>
              </td>
              <td className="sentence">{MEASURE_TERMS[key].meaning}.</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p className="quiet">
        {measuresNote(reading.report.settings.ngramSize)}{' '}
        {pair.passages.some(isByMeaning) && MEASURES_CAUTION}
      </p>
    </>
  );
}
