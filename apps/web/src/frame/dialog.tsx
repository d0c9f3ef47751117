import { type ReactNode, useEffect, useId, useRef, useState } from 'react';
import { useTranslator } from '../language/use-translator.tsx';
import { useKeys } from '../state/use-keys.ts';
import { FRAME } from './frame.messages.ts';

interface Props {
  name: string;
  shortcut: string;
  /** It opens by itself when the page is about to be closed, and asks the browser to confirm that. */
  holdsPage?: boolean;
  /** Drawn anew each time that it opens. */
  children: ReactNode;
}

/** A button, and the modal dialog that it opens. */
export function Dialog({ name, shortcut, holdsPage, children }: Props) {
  const t = useTranslator();
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  const [isOpen, setOpen] = useState(false);
  const open = (): void => setOpen(true);
  useKeys({ [shortcut]: open });
  useEffect(() => {
    if (isOpen) dialog.current?.showModal();
  }, [isOpen]);
  useEffect(() => {
    if (!holdsPage) return;
    // A browser shows only its own words in that question, so the reason stands behind it.
    const hold = (event: Event): void => {
      event.preventDefault();
      setOpen(true);
    };
    addEventListener('beforeunload', hold);
    return () => removeEventListener('beforeunload', hold);
  }, [holdsPage]);
  return (
    <>
      <button type="button" title={t(FRAME.key, { key: shortcut })} aria-haspopup="dialog" onClick={open}>
        {name}
      </button>
      {isOpen && (
        <dialog ref={dialog} aria-labelledby={heading} closedby="any" onClose={() => setOpen(false)}>
          <div className="spread">
            <h2 id={heading}>{name}</h2>
            <button type="button" onClick={() => dialog.current?.close()}>
              {t(FRAME.close)}
            </button>
          </div>
          {children}
        </dialog>
      )}
    </>
  );
}
