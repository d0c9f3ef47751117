import { LOCALES, type Locale } from '@dittograph/core/messages';

const KEY = 'dittograph:language';

const localeOf = (tag: string | null): Locale | undefined =>
  LOCALES.find((locale) => locale === tag?.toLowerCase().split('-')[0]);

/** A browser may refuse storage, and the choice then lasts as long as the page. */
function remembered(): string | null {
  try {
    return localStorage.getItem(KEY);
  } catch {
    return null;
  }
}

let chosen: Locale | undefined = localeOf(remembered());
const listeners = new Set<() => void>();

/** The reader's own choice, or else the first of the browser's languages that the screens speak. */
export const currentLocale = (): Locale => chosen ?? navigator.languages.map(localeOf).find(Boolean) ?? 'en';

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
