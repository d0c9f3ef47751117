import { bandOf, percent } from '@dittograph/core/review';

export const Bar = ({ share, tone = bandOf(share) }: { share: number; tone?: string }) => (
  <span className="bar">
    <span className={`fill ${tone}`} style={{ width: `${100 * Math.min(1, share)}%` }} />
  </span>
);

export const Score = ({ share }: { share: number }) => (
  <span className="score">
    <b>{percent(share)}</b>
    <Bar share={share} />
  </span>
);

/** What each tone stands for. */
export const Legend = ({ tones }: { tones: Record<string, string> }) => (
  <ul className="legend">
    {Object.entries(tones).map(([tone, name]) => (
      <li key={tone}>
        <span className={`swatch fill ${tone}`} /> {name}
      </li>
    ))}
  </ul>
);
