import { type Message, translatorFor } from '@dittograph/core/messages';
import { PAGE } from './language.messages.ts';
import { currentLocale, onLocaleChange } from './language.ts';

/** Keeps what lies outside React in the reader's language: the direction, the printed footer, and a fixed title. */
export function followLanguage(title?: Message): void {
  function apply(): void {
    const t = translatorFor(currentLocale());
    const root = document.documentElement;
    root.lang = t.locale;
    root.dir = t.direction;
    root.style.setProperty('--before-page', `"${t(PAGE.page)} "`);
    root.style.setProperty('--before-pages', `" ${t(PAGE.of)} "`);
    if (title) document.title = t(title);
  }
  apply();
  onLocaleChange(apply);
}
