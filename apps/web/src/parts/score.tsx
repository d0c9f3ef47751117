import { bandOf, describeShares, meaningPart, percent, type Shares } from '@dittograph/core/review';

const widthOf = (share: number) => ({ width: `${100 * Math.min(1, share)}%` });

interface BarProps {
  share: number;
  /** This much of the share is striped. */
  byMeaning?: number;
  tone?: string;
}

export const Bar = ({ share, byMeaning = 0, tone = bandOf(share) }: BarProps) => (
  <span className="bar">
    <span className={`fill ${tone}`} style={widthOf(share - byMeaning)} />
    {byMeaning > 0 && <span className={`fill by-meaning ${tone}`} style={widthOf(byMeaning)} />}
  </span>
);

export const Score = ({ shares }: { shares: Shares }) => (
  <span className="score" title={describeShares(shares)}>
    <b>{percent(shares.share)}</b>
    <Bar {...shares} />
  </span>
);

/** Stands under a score of which some is by meaning. */
export const MeaningPart = ({ shares }: { shares: Shares }) =>
  shares.byMeaning > 0 && <small className="meaning-part">{meaningPart(shares)}</small>;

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
