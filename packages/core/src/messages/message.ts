export const LOCALES = ['en', 'ar', 'vi'] as const;

/** A language that the screens speak. */
export type Locale = (typeof LOCALES)[number];

/** One thing to say, as an ICU pattern in each language. `Name` is the names of its arguments and tags. */
export type Message<Name extends string = never> = Record<Locale, string> & { readonly names?: Name };

// These types read the names from the English pattern, so that a forgotten value is a type error.
// Every brace passes from text into an argument, or from an argument into text.
type InTextAfter<Text, InText> = Text extends `${string}}${infer Rest}`
  ? InTextAfter<Rest, InText extends true ? false : true>
  : InText;
type FirstName<Text> = Text extends `${infer Body}}${string}`
  ? Body extends `${infer Name},${string}`
    ? Name
    : Body
  : never;
type Arguments<Text, InText = true> = Text extends `${infer Before}{${infer Rest}`
  ? InTextAfter<Before, InText> extends true
    ? FirstName<Rest> | Arguments<Rest, false>
    : Arguments<Rest, true>
  : never;
type Tags<Text> = Text extends `${string}</${infer Name}>${infer Rest}` ? Name | Tags<Rest> : never;

/** Every message stands in a file named `*.messages.ts`, where a test finds it. */
// @__NO_SIDE_EFFECTS__
export function message<English extends string>(
  en: English,
  ar: string,
  vi: string,
): Message<Arguments<English> | Tags<English>> {
  return { en, ar, vi };
}

/**
 * The part of an Arabic pattern that counts something. `few` is for 3 to 10, `many` for 11 to 99,
 * and `other` for 0 and the round hundreds.
 */
// @__NO_SIDE_EFFECTS__
export function arabicPlural(
  name: string,
  one: string,
  two: string,
  few: string,
  many: string,
  other: string = many,
): string {
  return `{${name}, plural, zero {${other}} one {${one}} two {${two}} few {${few}} many {${many}} other {${other}}}`;
}

/** The first of these language tags, such as `ar-EG`, that the screens speak. */
export const localeAmong = (tags: readonly string[]): Locale =>
  tags
    .map((tag) => LOCALES.find((locale) => locale === tag.toLowerCase().split('-')[0]))
    .find((locale) => locale !== undefined) ?? 'en';
