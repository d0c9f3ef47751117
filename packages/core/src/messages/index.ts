export { COUNT } from './count.messages.ts';
export { INTL_LOCALES } from './figures.ts';
export { arabicPlural, LOCALES, type Locale, type Message, message } from './message.ts';
export { english, type Translator, translatorFor, type Value, type ValuesOf } from './translator.ts';
