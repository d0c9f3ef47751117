import { type ReactNode, useState } from 'react';
import { useTranslator } from '../../language/use-translator.tsx';
import { COMMON } from '../messages/common.messages.ts';

/** A link or a key that the server cannot show again. Give another value another `key`. */
export function ShownOnce({ label, value, children }: { label: string; value: string; children: ReactNode }) {
  const t = useTranslator();
  const [isCopied, setCopied] = useState(false);
  return (
    <div className="notice shown-once stack" role="status">
      <p>{children}</p>
      <p className="row">
        <input
          readOnly
          dir="ltr"
          aria-label={label}
          value={value}
          ref={focus}
          onFocus={({ target }) => target.select()}
        />
        {/* There is no clipboard on plain HTTP. */}
        {navigator.clipboard && (
          <button
            type="button"
            onClick={() => navigator.clipboard.writeText(value).then(() => setCopied(true))}
          >
            {isCopied ? t(COMMON.copied) : t(COMMON.copy)}
          </button>
        )}
      </p>
    </div>
  );
}

const focus = (input: HTMLInputElement | null): void => input?.focus();
