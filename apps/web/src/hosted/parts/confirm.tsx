import { type ReactNode, useId, useState } from 'react';
import { useChange } from '../api/queries.ts';
import { Fault } from './loaded.tsx';

interface ConfirmProps {
  action: string;
  /** What the action is done to. */
  subject: string;
  onConfirm(): Promise<unknown>;
  /** What will follow. */
  children: ReactNode;
}

/** A button for what cannot be undone. */
export function Confirm({ action, subject, onConfirm, children }: ConfirmProps) {
  const [isOpen, setOpen] = useState(false);
  const change = useChange(onConfirm);
  const heading = useId();
  const close = (button: HTMLElement) => () => button.closest('dialog')?.close();
  return (
    <>
      <button
        type="button"
        aria-label={`${action} ${subject}`}
        onClick={() => {
          change.reset();
          setOpen(true);
        }}
      >
        {action}
      </button>
      {isOpen && (
        <dialog ref={showModal} className="stack" aria-labelledby={heading} onClose={() => setOpen(false)}>
          <h2 id={heading}>
            {action} <bdi>{subject}</bdi>?
          </h2>
          <p>{children}</p>
          <Fault error={change.error} />
          <div className="row">
            <button type="button" onClick={({ currentTarget }) => close(currentTarget)()}>
              Cancel
            </button>
            <button
              type="button"
              className="primary dangerous"
              disabled={change.isPending}
              onClick={({ currentTarget }) => change.mutate(undefined, { onSuccess: close(currentTarget) })}
            >
              {action}
            </button>
          </div>
        </dialog>
      )}
    </>
  );
}

const showModal = (dialog: HTMLDialogElement | null): void => dialog?.showModal();
