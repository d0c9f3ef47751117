import { DECISION_SIGNS, DECISIONS, FILTERS, type Subject } from '@dittograph/core/review';
import type { ReactNode } from 'react';
import { useReview } from '../state/context.ts';
import { useKeys } from '../state/use-keys.ts';

/** Shows nothing until there is a decision or a note. */
export function VerdictTag({ subject }: { subject: Subject }) {
  const { decision, note } = useReview().verdicts.on(subject);
  if (decision === 'undecided' && !note) return null;
  return (
    <span className={`tag ${decision}`} title={note}>
      {decision === 'undecided' ? 'Note' : `${DECISION_SIGNS[decision]} ${FILTERS[decision]}`}
    </span>
  );
}

/** Stays at the foot of the window while the text scrolls. */
export function VerdictBar({ subject, children }: { subject: Subject; children?: ReactNode }) {
  const { verdicts, decide } = useReview();
  const { decision, note } = verdicts.on(subject);
  useKeys(Object.fromEntries(DECISIONS.map((to) => [to[0], () => decide(subject, { decision: to })])));
  const label = `Verdict on this ${subject.b === undefined ? 'document' : 'pair'}`;
  return (
    <section className="verdict-bar" aria-label={label}>
      {children}
      <div className="decisions" role="radiogroup" aria-label={label}>
        {DECISIONS.map((to) => (
          <label key={to} className={to} title={`Key: ${to[0]}`}>
            <input
              type="radio"
              name="decision"
              checked={to === decision}
              onChange={() => decide(subject, { decision: to })}
            />
            {FILTERS[to]}
          </label>
        ))}
      </div>
      <textarea
        aria-label="Note"
        placeholder={`Note on this ${subject.b === undefined ? 'document' : 'pair'}`}
        dir="auto"
        rows={1}
        value={note}
        onChange={(event) => decide(subject, { note: event.target.value })}
      />
    </section>
  );
}
