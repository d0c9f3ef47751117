import { BANDS, type Band, bandOf, describeShares, meaningPart, type Shares } from '@dittograph/core/review';
import { useTranslator } from '../language/use-translator.tsx';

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

export function Score({ shares }: { shares: Shares }) {
  const t = useTranslator();
  return (
    <span className="score" title={describeShares(shares, t)}>
      <b>{t.percent(shares.share)}</b>
      <Bar {...shares} />
    </span>
  );
}

/** Stands under a score of which some is by meaning. */
export function MeaningPart({ shares }: { shares: Shares }) {
  const t = useTranslator();
  return shares.byMeaning > 0 && <small className="meaning-part">{meaningPart(shares, t)}</small>;
}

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

export function BandLegend({ bands }: { bands: Band[] }) {
  const t = useTranslator();
  return <Legend tones={Object.fromEntries(bands.map((band) => [band, t(BANDS[band])]))} />;
}
