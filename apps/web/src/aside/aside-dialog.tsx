import { ASIDE_REASONS, type AsideChoice, type AsideReason, REASONS } from '@dittograph/core/review';
import { useState } from 'react';
import { Dialog } from '../frame/dialog.tsx';
import { useTranslator } from '../language/use-translator.tsx';
import { useReview } from '../state/context.ts';
import { ASIDE_FORM } from './aside.messages.ts';

/** Functions, as a long pair has thousands and the dialog is seldom open. */
export interface AsideChoices {
  choices(): AsideChoice[];
  preferred?(): AsideChoice | undefined;
}

export function AsideDialog(props: AsideChoices) {
  const t = useTranslator();
  return (
    <Dialog name={t(ASIDE_FORM.title)} shortcut="a">
      <AsideForm {...props} />
    </Dialog>
  );
}

function AsideForm(props: AsideChoices) {
  const t = useTranslator();
  const { putAside } = useReview();
  // They are fixed on opening, so that a colleague's change cannot move the choice to another source.
  const [choices] = useState(props.choices);
  const [preferred] = useState(() => props.preferred?.()?.name);
  const [reason, setReason] = useState('');
  if (choices.length === 0) return <p>{t(ASIDE_FORM.nothing)}</p>;
  const submit = (fields: FormData): void =>
    putAside(choices[Number(fields.get('what'))].subjects, {
      reason: reason as AsideReason,
      note: String(fields.get('note')).trim(),
    });
  return (
    <form
      method="dialog"
      className="aside-form"
      onSubmit={(event) => submit(new FormData(event.currentTarget))}
    >
      <label>
        {t(ASIDE_FORM.what)}
        <select
          name="what"
          defaultValue={Math.max(
            0,
            choices.findIndex(({ name }) => name === preferred),
          )}
        >
          {choices.map(({ name }, i) => (
            <option key={i} value={i}>
              {name}
            </option>
          ))}
        </select>
      </label>
      <label>
        {t(ASIDE_FORM.reason)}
        <select required value={reason} onChange={(event) => setReason(event.target.value)}>
          <option value="">{t(ASIDE_FORM.pick)}</option>
          {ASIDE_REASONS.map((code) => (
            <option key={code} value={code}>
              {t(REASONS[code])}
            </option>
          ))}
        </select>
      </label>
      <label>
        {t(ASIDE_FORM.remark)}
        <textarea name="note" dir="auto" rows={2} required={reason === 'other'} />
      </label>
      <small>{t(ASIDE_FORM.reach)}</small>
      <button type="submit" className="primary">
        {t(ASIDE_FORM.submit)}
      </button>
    </form>
  );
}
