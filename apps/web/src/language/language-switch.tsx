import { LOCALES, type Locale } from '@dittograph/core/messages';
import { PAGE } from './language.messages.ts';
import { chooseLocale } from './language.ts';
import { useTranslator } from './use-translator.tsx';

/** Each in its own words, so that it can be found from a language that one cannot read. */
const NAMES: Record<Locale, string> = { en: 'English', ar: 'العربية', vi: 'Tiếng Việt' };

export function LanguageSwitch() {
  const t = useTranslator();
  return (
    <select
      className="language"
      aria-label={t(PAGE.language)}
      value={t.locale}
      onChange={({ target }) => chooseLocale(target.value as Locale)}
    >
      {LOCALES.map((locale) => (
        <option key={locale} value={locale} lang={locale}>
          {NAMES[locale]}
        </option>
      ))}
    </select>
  );
}
