import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useId, useState } from 'react';
import { rich, useTranslator } from '../../language/use-translator.tsx';
import { useChange } from '../api/queries.ts';
import type { Loss } from '../api/shapes.ts';
import { COMMON } from '../messages/common.messages.ts';
import { WHAT } from '../messages/what.messages.ts';
import { Fault, Loaded } from './loaded.tsx';
import { LossWarning } from './loss.tsx';

interface ConfirmProps {
  action: string;
  /** What the action is done to. */
  subject: string;
  onConfirm(): Promise<unknown>;
  /** The route that says what would be erased. Nothing can be confirmed before its answer is shown. */
  loss?: string;
  /** What will follow. */
  children: ReactNode;
}

/** A button for what cannot be undone. */
export function Confirm({ action, subject, onConfirm, loss, children }: ConfirmProps) {
  const t = useTranslator();
  const [isOpen, setOpen] = useState(false);
  const change = useChange(onConfirm);
  const preview = useQuery<Loss>({
    queryKey: [loss],
    enabled: isOpen && loss !== undefined && !change.isSuccess,
  });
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
          <h2 id={heading}>{rich(t, COMMON.question, { action, subject: <bdi>{subject}</bdi> })}</h2>
          {loss && (
            <Loaded query={preview} what={WHAT.loss}>
              {(answer) => <LossWarning loss={answer} />}
            </Loaded>
          )}
          <p>{children}</p>
          <Fault error={change.error} />
          <div className="row">
            <button type="button" onClick={({ currentTarget }) => close(currentTarget)()}>
              {t(COMMON.cancel)}
            </button>
            <button
              type="button"
              className="primary dangerous"
              disabled={
                change.isPending || (loss !== undefined && (!preview.isSuccess || preview.isFetching))
              }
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
