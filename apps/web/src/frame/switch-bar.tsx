import type { Switches } from '@dittograph/core';
import { isDefault, switchesIn } from '@dittograph/core/review';
import { rich, useTranslator } from '../language/use-translator.tsx';
import { Toggle } from '../parts/controls.tsx';
import { useReview } from '../state/context.ts';
import { switchParams } from '../state/use-route.ts';
import { SWITCH_BAR } from './frame.messages.ts';

export function SwitchBar() {
  const t = useTranslator();
  const { switches, amend, findings } = useReview();
  const set = (change: Switches): void => amend(switchParams({ ...switches, ...change }));
  return (
    <section className="switch-bar" aria-label={t(SWITCH_BAR.name)}>
      <span>{t(SWITCH_BAR.lead)}</span>
      {switchesIn(findings).map(({ kind, name, meaning, isLeftOut, turned }) => (
        <Toggle key={kind} label={name} title={meaning} isOn={isLeftOut} onChange={() => set(turned)} />
      ))}
      {/* biome-ignore lint/a11y/noLabelWithoutControl: the message places the input. */}
      <label className="field">
        {rich(t, SWITCH_BAR.minimum, {
          input: (
            <input
              type="number"
              min={0}
              step={1}
              placeholder="0"
              value={switches.minWords || ''}
              onChange={(event) => set({ minWords: event.target.valueAsNumber })}
            />
          ),
        })}
      </label>
      {!isDefault(switches) && (
        <button type="button" className="more" onClick={() => amend(switchParams({}))}>
          {t(SWITCH_BAR.reset)}
        </button>
      )}
    </section>
  );
}
