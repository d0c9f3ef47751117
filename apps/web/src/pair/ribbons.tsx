import {
  isByMeaning,
  KINDS,
  type PairView,
  type PassageView,
  SIDES,
  type Side,
} from '@dittograph/core/review';
import { useReview } from '../state/context.ts';
import { PAIR } from './pair.messages.ts';
import { SideLetter } from './side-by-side.tsx';

const [WIDTH, HEIGHT, BAR] = [1000, 64, 8];
const THINNEST = 1.5;

/** Each text as a bar from its start to its end, and a ribbon between the two places of every passage. */
export function Ribbons({
  view,
  current,
  onPick,
}: {
  view: PairView;
  current?: number;
  onPick(index: number): void;
}) {
  const { t, reading } = useReview().findings;
  const { documents } = reading.report;
  const edges = ({ passage }: PassageView, side: Side): number[] => {
    const [from, to] = passage[side].map(
      (offset) => (WIDTH * offset) / documents[view.pair[side]].text.length,
    );
    return [from, Math.max(to, from + THINNEST)];
  };
  const ribbon = (passage: PassageView): string => {
    const [[a0, a1], [b0, b1]] = SIDES.map((side) => edges(passage, side));
    const [middle, low] = [HEIGHT / 2, HEIGHT - BAR];
    return `M${a0},0H${a1}V${BAR}C${a1},${middle} ${b1},${middle} ${b1},${low}V${HEIGHT}H${b0}V${low}C${b0},${middle} ${a0},${middle} ${a0},${BAR}Z`;
  };
  return (
    <div className="ribbons">
      <div aria-hidden="true">
        <SideLetter side="a" />
        <SideLetter side="b" />
      </div>
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        preserveAspectRatio="none"
        role="img"
        aria-label={t(PAIR.ribbons)}
      >
        <rect width={WIDTH} height={BAR} />
        <rect width={WIDTH} height={BAR} y={HEIGHT - BAR} />
        {view.passages.map((passage) => (
          // biome-ignore lint/a11y/noStaticElementInteractions: the stepper reaches every passage by keyboard.
          <path
            key={passage.index}
            d={ribbon(passage)}
            className={`${isByMeaning(passage.passage) ? 'by-meaning' : ''} ${passage.words > 0 ? '' : 'excused'} ${passage.index === current ? 'current' : ''}`}
            onClick={() => onPick(passage.index)}
          >
            <title>{`${t.list([t(PAIR.passage, { number: passage.index + 1 }), t(KINDS[passage.passage.kind].name)], 'comma')}: ${passage.weight}`}</title>
          </path>
        ))}
      </svg>
    </div>
  );
}
