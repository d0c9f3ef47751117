import type { Switches } from '@dittograph/core';
import { isDefault, switchesIn } from '@dittograph/core/review';
import { Toggle } from '../parts/controls.tsx';
import { useReview } from '../state/context.ts';
import { switchParams } from '../state/use-route.ts';

export function SwitchBar() {
  const { switches, amend, findings } = useReview();
  const set = (change: Switches): void => amend(switchParams({ ...switches, ...change }));
  return (
    <section className="switch-bar" aria-label="Left out of the scores">
      <span>Leave out of the scores</span>
      {switchesIn(findings).map(({ kind, name, meaning, isLeftOut, turned }) => (
        <Toggle key={kind} label={name} title={meaning} isOn={isLeftOut} onChange={() => set(turned)} />
      ))}
      <label className="field">
        Passages under
        <input
          type="number"
          min={0}
          step={1}
          placeholder="0"
          value={switches.minWords || ''}
          onChange={(event) => set({ minWords: event.target.valueAsNumber })}
        />
        words
      </label>
      {!isDefault(switches) && (
        <button type="button" className="more" onClick={() => amend(switchParams({}))}>
          Reset
        </button>
      )}
    </section>
  );
}
