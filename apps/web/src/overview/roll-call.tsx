import { rollCall } from '@dittograph/core/review';
import { More } from '../parts/more.tsx';
import { useReview } from '../state/context.ts';
import { OVERVIEW } from './overview.messages.ts';

/** Who on the roster handed in nothing. */
export function RollCall() {
  const { findings } = useReview();
  const call = rollCall(findings);
  return (
    call && (
      <section className="card" aria-label={findings.t(OVERVIEW.roster)}>
        <h2>{call.title}</h2>
        <More items={call.names} first={12}>
          {(name) => <bdi>{name}</bdi>}
        </More>
        {call.caution && <p className="quiet">{call.caution}</p>}
      </section>
    )
  );
}
