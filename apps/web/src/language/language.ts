import { type Locale, localeAmong } from '@dittograph/core/messages';

const KEY = 'dittograph:language';

/** A browser may refuse storage, and the choice then lasts as long as the page. */
function remembered(): string | null {
  try {
    return localStorage.getItem(KEY);
  } catch {
    return null;
  }
}

let chosen: string | null = remembered();
const listeners = new Set<() => void>();

/** The reader's own choice, or else the first of the browser's languages that the screens speak. */
export const currentLocale = (): Locale => localeAmong([chosen ?? '', ...navigator.languages]);

export function chooseLocale(locale: Locale): void {
  chosen = locale;
  for (const listener of listeners) listener();
  try {
    localStorage.setItem(KEY, locale);
  } catch {
    // The choice still holds for this page.
  }
}

export function onLocaleChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
