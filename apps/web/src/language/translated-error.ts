import { type Translator, translatorFor } from '@dittograph/core/messages';
import { currentLocale } from './language.ts';

/** An error whose message is always in the reader's present language. */
export class TranslatedError extends Error {
  readonly #sayIn: (t: Translator) => string;

  constructor(sayIn: (t: Translator) => string) {
    super();
    this.#sayIn = sayIn;
  }

  override get message(): string {
    return this.#sayIn(translatorFor(currentLocale()));
  }
}
