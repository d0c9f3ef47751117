export type { Coded } from '../document/coded.ts';
export { COUNT } from './count.messages.ts';
export { INTL_LOCALES } from './figures.ts';
export { arabicPlural, LOCALES, type Locale, localeAmong, type Message, message } from './message.ts';
export {
  asCoded,
  coded,
  codedInputError,
  inEnglish,
  type SkipCause,
  say,
  skipCause,
  whySkipped,
} from './report-codes.ts';
export { english, type Translator, translatorFor, type Value, type ValuesOf } from './translator.ts';
