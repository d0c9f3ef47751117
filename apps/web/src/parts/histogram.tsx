import { COUNT } from '@dittograph/core/messages';
import { histogram } from '@dittograph/core/review';
import { useTranslator } from '../language/use-translator.tsx';

interface Props {
  values: number[];
  noun: 'document' | 'paragraph';
  toneOf(value: number): string;
  unit: 'share' | 'measure';
}

/** Under the middle and the end. */
const TICKS = [0.5, 1];

export function Histogram({ values, noun, toneOf, unit }: Props) {
  const t = useTranslator();
  const bins = histogram(values, unit, t);
  const counted = (count: number): string => t(COUNT[`${noun}s`], { count });
  // The zeros often dwarf the rest, so their column is cut off. Every column carries its count.
  const most = Math.max(1, ...bins.slice(1).map(({ count }) => count), Math.min(bins[0].count, 10));
  const described = bins
    .filter(({ count }) => count)
    .map(({ label, count }) => `${label}: ${counted(count)}`);
  return (
    <div className="histogram" dir="ltr" role="img" aria-label={described.join('; ') || counted(0)}>
      {bins.map(({ label, from, count }) => (
        <div key={label} className="column" title={`${label}: ${counted(count)}`}>
          {count > 0 && t.number(count)}
          <span
            className={`fill ${toneOf(from)} ${count > most ? 'cut' : ''}`}
            style={{ height: `calc(${Math.min(1, count / most)} * (100% - 1.5em))`, minHeight: count && 2 }}
          />
        </div>
      ))}
      {['0', ...TICKS.map(unit === 'share' ? t.percent : t.number)].map((label) => (
        <span key={label} className="tick">
          {label}
        </span>
      ))}
    </div>
  );
}
