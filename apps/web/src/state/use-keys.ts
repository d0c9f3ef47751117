import { useEffect, useEffectEvent } from 'react';

/** Single-key shortcuts, by `event.key`. They give way to typing, to dialogs and to the browser's own. */
export function useKeys(actions: Record<string, (() => void) | undefined>): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const target = event.target as HTMLElement;
    const isTyping = target.matches('textarea, select, input:not([type=checkbox], [type=radio])');
    if (isTyping && event.key === 'Escape') return target.blur();
    // AltGr, which many keyboards need for brackets, reports as Ctrl and Alt together.
    const isChord = event.metaKey || event.ctrlKey !== event.altKey;
    if (isTyping || isChord || target.closest('dialog') || !actions[event.key]) return;
    event.preventDefault();
    actions[event.key]?.();
  });
  useEffect(() => {
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
}
