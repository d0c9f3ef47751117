import { type ComponentProps, Fragment, type ReactNode, useId } from 'react';
import { useTranslator } from '../../language/use-translator.tsx';
import { useChange } from '../api/queries.ts';
import { COMMON } from '../messages/common.messages.ts';
import { ENTRANCE } from '../messages/entrance.messages.ts';
import { Fault } from './loaded.tsx';

export function Field({ label, hint, ...input }: { label: string; hint?: string } & ComponentProps<'input'>) {
  const id = useId();
  return (
    <div className="labelled">
      <label htmlFor={id}>{label}</label>
      <input id={id} required dir="auto" maxLength={200} aria-describedby={hint && `${id}-hint`} {...input} />
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

/** `choices` has what is shown for each value. */
export function Choice({
  label,
  choices,
  ...select
}: { label: string; choices: Record<string, string> } & ComponentProps<'select'>) {
  const id = useId();
  return (
    <div className="labelled">
      <label htmlFor={id}>{label}</label>
      <select id={id} {...select}>
        {Object.entries(choices).map(([value, name]) => (
          <option key={value} value={value}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}

export function NewPassword({ name, label }: { name: string; label: string }) {
  const t = useTranslator();
  return (
    <Field
      name={name}
      label={label}
      type="password"
      autoComplete="new-password"
      minLength={12}
      maxLength={128}
      hint={t(ENTRANCE.passwordHint)}
    />
  );
}

interface FormProps {
  action: string;
  /** Gets the fields by name. A checkbox that is off is absent. */
  onSubmit(fields: Record<string, string>): Promise<unknown>;
  /** Shown once it has worked. A form without it is emptied then. */
  done?: string;
  isInline?: boolean;
  onCancel?(): void;
  /** The fields are filled in anew when it changes. */
  version?: string;
  children: ReactNode;
}

/** What was typed stays when the server refuses it. */
export function Form({ action, onSubmit, done, isInline, onCancel, version, children }: FormProps) {
  const t = useTranslator();
  const change = useChange(onSubmit);
  return (
    <form
      className="stack"
      onChange={() => change.isSuccess && change.reset()}
      onSubmit={(event) => {
        event.preventDefault();
        const form = event.currentTarget;
        const fields = Object.fromEntries(new FormData(form)) as Record<string, string>;
        change.mutate(fields, { onSuccess: () => done || form.reset() });
      }}
    >
      <div className={isInline ? 'inline' : 'stack'}>
        <Fragment key={version}>{children}</Fragment>
        <p className="row">
          {onCancel && (
            <button type="button" onClick={onCancel}>
              {t(COMMON.cancel)}
            </button>
          )}
          <button type="submit" className="primary" disabled={change.isPending}>
            {action}
          </button>
          {done && <output className="quiet">{change.isSuccess && done}</output>}
        </p>
      </div>
      <Fault error={change.error} />
    </form>
  );
}
