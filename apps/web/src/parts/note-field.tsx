import { useState } from 'react';
import { useReview } from '../state/context.ts';
import { VERDICT } from './verdict.messages.ts';

interface Props {
  /** As it was written. */
  note: string;
  placeholder: string;
  onNote(note: string): void;
  onLeft?(): void;
}

/** While names are hidden, those in the note are bars, and an edit keeps the names behind them. */
export function NoteField({ note, placeholder, onNote, onLeft }: Props) {
  const { mask, t } = useReview().findings;
  // What is being typed stays as it is until the field is left. A name would else become a bar under the cursor.
  const [draft, setDraft] = useState<{ text: string; restore(edited: string): string }>();
  const shown = mask && (draft?.restore(draft.text) === note ? draft : mask.editable(note));
  return (
    <textarea
      aria-label={t(VERDICT.note)}
      placeholder={placeholder}
      dir="auto"
      rows={1}
      value={shown?.text ?? note}
      onChange={({ target: { value } }) => {
        setDraft(shown && { ...shown, text: value });
        onNote(shown?.restore(value) ?? value);
      }}
      onBlur={() => {
        setDraft(undefined);
        onLeft?.();
      }}
    />
  );
}
