import { type Alike, GROUNDS_TITLE, groundsOf } from '@dittograph/core/review';

/** Shown wherever sentences are lined up by meaning. */
export function Grounds({ of }: { of: Alike }) {
  const points = groundsOf(of);
  if (points.length === 0) return null;
  return (
    <div className="grounds">
      <b>{GROUNDS_TITLE}</b>
      <ul>
        {points.map((point) => (
          <li key={point}>{point}</li>
        ))}
      </ul>
    </div>
  );
}
