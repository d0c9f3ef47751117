import type { Side, Span } from '../../document/document.ts';
import { hullOf } from '../../document/spans.ts';
import type { FoundPassage } from '../matcher.ts';
import { oneToOne } from '../runs.ts';

/** Passages that show the same stretch of both texts. */
interface Stretch extends Record<Side, Span> {
  passages: FoundPassage[];
}

const stretchOf = (passage: FoundPassage): Stretch => ({ a: passage.a, b: passage.b, passages: [passage] });

const overlap = (x: Span, y: Span): boolean => x[0] < y[1] && y[0] < x[1];

/** Adds rewrites to a pair's passages. Each takes in those that it overlaps in both texts. In the order of text a. */
export function withRewrites(found: FoundPassage[], rewrites: FoundPassage[]): FoundPassage[] {
  const stretches = found.map(stretchOf);
  for (const own of rewrites.map(stretchOf)) {
    const next = (): number => stretches.findIndex(({ a, b }) => overlap(a, own.a) && overlap(b, own.b));
    for (let i = next(); i >= 0; i = next()) {
      const [other] = stretches.splice(i, 1);
      own.a = hullOf(own.a, other.a);
      own.b = hullOf(own.b, other.b);
      own.passages = [...other.passages, ...own.passages];
    }
    stretches.push(own);
  }
  return stretches.map(joined).sort((x, y) => x.a[0] - y.a[0] || x.b[0] - y.b[0]);
}

function joined({ a, b, passages }: Stretch): FoundPassage {
  if (passages.length === 1) return passages[0];
  const rewrites = passages.filter(({ covers }) => covers);
  const strength = rewrites.reduce((sum, { evidence }) => sum + evidence.strength, 0);
  // Where two runs want one word, the longer is the less likely to be chance.
  const runs = passages.flatMap((passage) => passage.runs).sort((x, y) => y.length - x.length);
  return {
    a,
    b,
    kind: 'reworded',
    evidence: { ...rewrites[0].evidence, strength },
    runs: oneToOne(runs).sort((x, y) => x.a - y.a),
    covers: rewrites.flatMap(({ covers = [] }) => covers).sort((x, y) => x.a[0] - y.a[0]),
  };
}
