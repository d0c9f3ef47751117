import { type ReactNode, useId, useRef } from 'react';
import { useKeys } from '../state/use-keys.ts';

/** A button, and the modal dialog that it opens. */
export function Dialog({
  name,
  shortcut,
  children,
}: {
  name: string;
  shortcut: string;
  children: ReactNode;
}) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  const open = (): void => dialog.current?.showModal();
  useKeys({ [shortcut]: open });
  return (
    <>
      <button type="button" title={`Key: ${shortcut}`} aria-haspopup="dialog" onClick={open}>
        {name}
      </button>
      <dialog ref={dialog} aria-labelledby={heading} closedby="any">
        <div className="spread">
          <h2 id={heading}>{name}</h2>
          <button type="button" onClick={() => dialog.current?.close()}>
            Close
          </button>
        </div>
        {children}
      </dialog>
    </>
  );
}
