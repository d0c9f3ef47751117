import { useTranslator } from '../language/use-translator.tsx';
import { useKeys } from '../state/use-keys.ts';
import { STEPS } from './parts.messages.ts';

interface ChoiceProps {
  label: string;
  options: Record<string, string>;
  value: string;
  onChange(value: string): void;
}

export const Choice = ({ label, options, value, onChange }: ChoiceProps) => (
  <label className="field">
    {label}
    <select value={value} onChange={(event) => onChange(event.target.value)}>
      {Object.entries(options).map(([key, name]) => (
        <option key={key} value={key}>
          {name}
        </option>
      ))}
    </select>
  </label>
);

interface ToggleProps {
  label: string;
  title?: string;
  isOn: boolean;
  onChange(isOn: boolean): void;
}

export const Toggle = ({ label, title, isOn, onChange }: ToggleProps) => (
  <label className="toggle" title={title}>
    <input type="checkbox" checked={isOn} onChange={(event) => onChange(event.target.checked)} />
    {label}
  </label>
);

interface StepperProps {
  noun: keyof typeof STEPS;
  count: number;
  /** From 0. Undefined before the first step. */
  index: number | undefined;
  /** Those for back, then those for forward. */
  keys: [string[], string[]];
  onStep(index: number): void;
}

/** Previous and next, by button or by key. */
export function Stepper({ noun, count, index, keys, onStep }: StepperProps) {
  const t = useTranslator();
  const words = STEPS[noun];
  const at = index ?? -1;
  const steps = [at - 1, at + 1].map((to) => (to >= 0 && to < count ? () => onStep(to) : undefined));
  useKeys(Object.fromEntries(keys.flatMap((names, i) => names.map((key) => [key, steps[i]]))));
  const button = (i: number, label: string, sign: string) => (
    <button
      type="button"
      aria-label={label}
      title={keys[i][0] ? `${label} (${keys[i][0]})` : label}
      aria-disabled={!steps[i]}
      onClick={steps[i]}
    >
      {sign}
    </button>
  );
  return (
    <div className="stepper">
      {button(0, t(words.previous), '‹')}
      <output>
        {index === undefined ? t(words.count, { count }) : t(words.place, { index: index + 1, count })}
      </output>
      {button(1, t(words.next), '›')}
    </div>
  );
}

export const PASSAGE_KEYS: StepperProps['keys'] = [
  ['k', 'p'],
  ['j', 'n'],
];
export const SIBLING_KEYS: StepperProps['keys'] = [['['], [']']];
