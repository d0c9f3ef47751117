import { measureIn, type ParagraphView, RED_FROM } from '@dittograph/core/review';
import { useTranslator } from '../language/use-translator.tsx';
import { PARAGRAPHS } from './paragraphs.messages.ts';

const MOST_TICKS = 10;
/** With more paragraphs than this, dots would hide the line. */
const MOST_DOTS = 120;

export function LineChart({
  paragraphs,
  onPick,
}: {
  paragraphs: ParagraphView[];
  onPick(index: number): void;
}) {
  const t = useTranslator();
  const x = (index: number): number => (100 * (index + 0.5)) / paragraphs.length;
  const y = (similarity: number): number => 100 * (1 - similarity);
  const points = paragraphs.flatMap(({ similarity, band }, index) =>
    similarity === null ? [] : { similarity, band, index },
  );
  const step = Math.ceil(paragraphs.length / MOST_TICKS);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: a click only scrolls to a paragraph of the text below.
    <svg
      className="line-chart"
      role="img"
      aria-label={t(PARAGRAPHS.chartLabel)}
      direction="ltr"
      onClick={({ currentTarget, clientX }) => {
        const { left, width } = currentTarget.getBoundingClientRect();
        onPick(Math.floor(((clientX - left) / width) * paragraphs.length));
      }}
    >
      {[0, RED_FROM, 0.6, 1].map((level) => (
        <g key={level}>
          <line
            className={level === RED_FROM ? 'threshold' : ''}
            x2="100%"
            y1={`${y(level)}%`}
            y2={`${y(level)}%`}
          />
          <text x={-8} y={`${y(level)}%`} dy="0.32em" textAnchor="end">
            {t.number(level)}
          </text>
        </g>
      ))}
      {paragraphs.map(
        (_, index) =>
          index % step === 0 && (
            <text key={index} x={`${x(index)}%`} y="100%" dy="1.6em" textAnchor="middle">
              {index + 1}
            </text>
          ),
      )}
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <polyline points={points.map(({ index, similarity }) => `${x(index)},${y(similarity)}`).join(' ')} />
      </svg>
      {points.length <= MOST_DOTS &&
        points.map(({ index, similarity, band }) => (
          <circle key={index} className={`fill ${band}`} cx={`${x(index)}%`} cy={`${y(similarity)}%`} r={5}>
            <title>{`${t(PARAGRAPHS.paragraph, { number: index + 1 })} ${measureIn(t, similarity)}`}</title>
          </circle>
        ))}
    </svg>
  );
}
