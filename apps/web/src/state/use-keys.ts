import { useEffect, useEffectEvent } from 'react';

const SIGNS: Record<string, string> = { BracketLeft: '[', BracketRight: ']', Slash: '/' };

/** A key that types no ASCII, as on an Arabic keyboard, counts as the key in its place on a US keyboard. */
function shortcutOf({ key, code, shiftKey }: KeyboardEvent): string | undefined {
  if (/^[ -~]+$/.test(key)) return key;
  if (shiftKey) return code === 'Slash' ? '?' : undefined;
  return SIGNS[code] ?? /^Key(.)$/.exec(code)?.[1].toLowerCase();
}

/** Single-key shortcuts. They give way to typing, to dialogs and to the browser's own. */
export function useKeys(actions: Record<string, (() => void) | undefined>): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const target = event.target as HTMLElement;
    const isTyping = target.matches('textarea, select, input:not([type=checkbox], [type=radio])');
    if (isTyping && event.key === 'Escape' && !target.closest('dialog')) return target.blur();
    // AltGr, which many keyboards need for brackets, reports as Ctrl and Alt together.
    const isChord = event.metaKey || event.ctrlKey !== event.altKey;
    const action = actions[shortcutOf(event) ?? ''];
    if (isTyping || isChord || document.querySelector('dialog[open]') || !action) return;
    event.preventDefault();
    action();
  });
  useEffect(() => {
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
}
