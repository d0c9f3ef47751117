import { counted, histogram, number } from '@dittograph/core/review';

interface Props {
  values: number[];
  noun: string;
  toneOf(value: number): string;
  unit: 'share' | 'measure';
}

/** Under the zeros, the middle and the end. */
const AXES = { share: ['0', '50%', '100%'], measure: ['0', '0.5', '1'] };

export function Histogram({ values, noun, toneOf, unit }: Props) {
  const bins = histogram(values, unit);
  // The zeros often dwarf the rest, so their column is cut off. Every column carries its count.
  const most = Math.max(1, ...bins.slice(1).map(({ count }) => count), Math.min(bins[0].count, 10));
  const described = bins
    .filter(({ count }) => count)
    .map(({ label, count }) => `${label}: ${counted(count, noun)}`);
  return (
    <div className="histogram" role="img" aria-label={described.join('; ') || `No ${noun}s`}>
      {bins.map(({ label, from, count }) => (
        <div key={label} className="column" title={`${label}: ${counted(count, noun)}`}>
          {count > 0 && number(count)}
          <span
            className={`fill ${toneOf(from)} ${count > most ? 'cut' : ''}`}
            style={{ height: `calc(${Math.min(1, count / most)} * (100% - 1.5em))`, minHeight: count && 2 }}
          />
        </div>
      ))}
      {AXES[unit].map((label) => (
        <span key={label} className="tick">
          {label}
        </span>
      ))}
    </div>
  );
}
