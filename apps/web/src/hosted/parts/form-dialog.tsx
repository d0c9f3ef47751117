import { type ReactNode, useEffect, useId, useRef, useState } from 'react';
import { Form } from './form.tsx';

interface FormDialogProps {
  /** On the button that opens it. */
  opener: string;
  title: string;
  action: string;
  onSubmit(fields: Record<string, string>): Promise<unknown>;
  children: ReactNode;
}

/** A button for a small form about one row of a table. */
export function FormDialog({ opener, title, action, onSubmit, children }: FormDialogProps) {
  const [isOpen, setOpen] = useState(false);
  const [dialog, heading] = [useRef<HTMLDialogElement>(null), useId()];
  const close = (): void => dialog.current?.close();
  useEffect(() => {
    if (isOpen) dialog.current?.showModal();
  }, [isOpen, dialog]);
  return (
    <>
      <button type="button" aria-label={title} onClick={() => setOpen(true)}>
        {opener}
      </button>
      {isOpen && (
        <dialog ref={dialog} className="stack" aria-labelledby={heading} onClose={() => setOpen(false)}>
          <h2 id={heading}>
            <bdi>{title}</bdi>
          </h2>
          <Form action={action} onCancel={close} onSubmit={(fields) => onSubmit(fields).then(close)}>
            {children}
          </Form>
        </dialog>
      )}
    </>
  );
}
