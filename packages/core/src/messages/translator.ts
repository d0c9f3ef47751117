import { IntlMessageFormat } from 'intl-messageformat';
import { type Figures, figuresIn, INTL_LOCALES, isolated, memoized } from './figures.ts';
import type { Locale, Message } from './message.ts';

export type Value = string | number | boolean;

/** A message's values, which one without arguments does not take. */
export type ValuesOf<Name extends string, Each = Value> = [Name] extends [never]
  ? []
  : [values: Record<Name, Each>];

/** Says things in one language. It is handed to whatever needs it: no language is global. */
export interface Translator extends Figures {
  <Name extends string = never>(message: Message<Name>, ...values: ValuesOf<NoInfer<Name>>): string;
  locale: Locale;
  direction: 'ltr' | 'rtl';
  /** For values that are not text, such as a page's elements. A tag's value is a function of what it encloses. */
  parts<Part>(message: Message<string>, values?: Record<string, unknown>): (string | Part)[];
}

/** The arguments that choose among a pattern's branches, and so must be passed as they are. */
const selectorsIn = memoized((pattern: string) =>
  [...pattern.matchAll(/\{\s*(\w+)\s*,\s*select\s*,/g)].map(([, name]) => name),
);

export const translatorFor: (locale: Locale) => Translator = memoized((locale: Locale) => {
  const compiled = memoized((pattern: string) => new IntlMessageFormat(pattern, INTL_LOCALES[locale]));

  function parts<Part>(message: Message<string>, values: Record<string, unknown> = {}): (string | Part)[] {
    const pattern = message[locale];
    const safe = Object.entries(values).map(([name, value]) => {
      const isText = typeof value === 'string' && !selectorsIn(pattern).includes(name);
      return [name, isText ? isolated(value, locale) : value];
    });
    return compiled(pattern)
      .formatToParts<Part>(Object.fromEntries(safe))
      .map(({ value }) => value);
  }

  const say = (message: Message<string>, values?: Record<string, Value>): string =>
    parts(message, values).join('');
  const direction = locale === 'ar' ? 'rtl' : 'ltr';
  return Object.assign(say, figuresIn(locale), { locale, direction, parts }) as Translator;
});

/** What the terminal, the exports and the API speak. */
export const english: Translator = translatorFor('en');
