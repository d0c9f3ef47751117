import type { ReportDocument } from '@dittograph/core';
import { bandOf } from '@dittograph/core/review';
import { memo } from 'react';
import { useTranslator } from '../language/use-translator.tsx';

/** Past this, the lines between slices would hide their colours, so like slices merge. */
const MOST_PARTED = 12;

interface Props {
  /** Highest score first. */
  documents: ReportDocument[];
  /** The documents in the map's fullest cell. */
  fullest: number;
  hasCaption: boolean;
}

/** A slice for each document, in the colour of its score. A slice is one dash of a very wide stroke. */
export const Pie = memo(({ documents, fullest, hasCaption }: Props) => {
  const t = useTranslator();
  const count = documents.length;
  const bands = documents.map(({ score }) => bandOf(score));
  const starts = [...bands.keys()].filter((i) => count <= MOST_PARTED || bands[i] !== bands[i - 1]);
  const radius = (hasCaption ? 32 : 46) * (0.55 + 0.45 * Math.sqrt(count / Math.max(4, fullest)));
  const gap = starts.length > 1 && count <= MOST_PARTED ? 0.02 * count : 0;
  return (
    <svg viewBox="0 0 100 100" aria-hidden="true">
      <g transform={`translate(50 ${hasCaption ? 40 : 50}) rotate(-90)`}>
        <circle className="ground" r={radius + 2} />
        {starts.map((start, i) => (
          <circle
            key={start}
            className={bands[start]}
            r={radius / 2}
            strokeWidth={radius}
            pathLength={count}
            strokeDasharray={
              starts.length > 1 ? `${(starts[i + 1] ?? count) - start - gap} ${count}` : undefined
            }
            strokeDashoffset={-start - gap / 2}
          />
        ))}
      </g>
      {hasCaption && documents[0].score > 0 && (
        <text x={50} y={92}>
          {t.percent(documents[0].score)}
        </text>
      )}
    </svg>
  );
});
