import { type Alike, GROUNDS, groundsOf } from '@dittograph/core/review';
import { useTranslator } from '../language/use-translator.tsx';

/** Shown wherever sentences are lined up by meaning. */
export function Grounds({ of }: { of: Alike }) {
  const t = useTranslator();
  const points = groundsOf(of, t);
  if (points.length === 0) return null;
  return (
    <div className="grounds">
      <b>{t(GROUNDS.title)}</b>
      <ul>
        {points.map((point) => (
          <li key={point}>{point}</li>
        ))}
      </ul>
    </div>
  );
}
