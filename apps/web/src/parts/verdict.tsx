import { DECISION_SIGNS, DECISIONS, FILTERS, moment, type Subject } from '@dittograph/core/review';
import type { KeyboardEvent, ReactNode } from 'react';
import { useReview } from '../state/context.ts';
import { useKeys } from '../state/use-keys.ts';

/** Shows nothing until there is a decision or a note. */
export function VerdictTag({ subject }: { subject: Subject }) {
  const { decision, note, by } = useReview().verdicts.on(subject);
  if (decision === 'undecided' && !note) return null;
  return (
    <span className={`tag ${decision}`} title={[by && `By ${by}`, note].filter(Boolean).join(': ')}>
      {decision === 'undecided' ? 'Note' : `${DECISION_SIGNS[decision]} ${FILTERS[decision]}`}
    </span>
  );
}

/** Stays at the foot of the window while the text scrolls. */
export function VerdictBar({ subject, children }: { subject: Subject; children?: ReactNode }) {
  const { verdicts, decide } = useReview();
  const { decision, note, by, at } = verdicts.on(subject);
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
      {by && (
        <small className="signature" title={`${by}, ${moment(at)}`}>
          by <bdi>{by}</bdi>
        </small>
      )}
      <textarea
        aria-label="Note"
        placeholder={`Note on this ${subject.b === undefined ? 'document' : 'pair'}`}
        dir="auto"
        rows={1}
        value={note}
        onChange={(event) => decide(subject, { note: event.target.value })}
      />
      <NameField />
    </section>
  );
}

/** The name is taken when the field is left, so that half of it is put on no verdict. */
function NameField() {
  const { name = '', rename } = useReview().reviewer;
  if (!rename) return null;
  return (
    <label className="field" title="It goes on your verdicts. This browser remembers it.">
      Your name
      <input
        key={name}
        type="text"
        autoComplete="name"
        dir="auto"
        defaultValue={name}
        onBlur={(event) => rename(event.target.value.trim())}
        onKeyDown={leaveOnEnter}
      />
    </label>
  );
}

/** Enter also ends a composition, as in a Vietnamese input method. */
function leaveOnEnter({ key, nativeEvent, currentTarget }: KeyboardEvent<HTMLElement>): void {
  if (key === 'Enter' && !nativeEvent.isComposing) currentTarget.blur();
}
