import type { Locale } from './message.ts';

/** Arabic keeps the digits 0 to 9, which file names, ids and exports have too. Lists in English take no last comma. */
export const INTL_LOCALES: Record<Locale, string> = { en: 'en-GB', ar: 'ar-u-nu-latn', vi: 'vi' };

export interface Figures {
  number(value: number): string;
  /** With exactly that many decimals. */
  decimal(value: number, decimals: number): string;
  /** 0% and 100% are kept for nothing and everything. */
  percent(share: number): string;
  /** An ISO date, or a time to the minute in whatever zone it was given. */
  moment(iso: string): string;
  /** The same in the reader's own zone. A day with no time stays that day. */
  localTime(iso: string): string;
  /** "A, B and C", "A, B or C", or with commas alone. */
  list(items: readonly string[], joint?: 'and' | 'or' | 'comma'): string;
}

/** Intl's formatters are slow to make, so each is made once, when it is first needed. */
export function memoized<Key, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new Map<Key, Value>();
  return (key) => {
    if (!made.has(key)) made.set(key, make(key));
    return made.get(key) as Value;
  };
}

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** Keeps a value from reordering the sentence around it. Text that runs only from left to right needs no help. */
export function isolated(text: string, locale: Locale): string {
  const plain = text.replace(/[\u202a-\u202e]/g, '');
  // A phrase made only of isolated parts, such as a list, has no letter of its own to give it a direction.
  if (locale === 'ar' && plain.includes('\u2068')) return `\u2067${plain}\u2069`;
  if (!plain || (locale !== 'ar' && !RIGHT_TO_LEFT.test(plain))) return plain;
  // A phrase with values of its own is one of ours, so it is Arabic even if it begins with a name or holds only values.
  const opening = locale === 'ar' && plain.includes('\u2069') ? '\u2067' : '\u2068';
  return `${opening}${plain}\u2069`;
}

export function figuresIn(locale: Locale): Figures {
  const tag = INTL_LOCALES[locale];
  const numbers = memoized((style: 'decimal' | 'percent') => new Intl.NumberFormat(tag, { style }));
  const decimals = memoized(
    (digits: number) =>
      new Intl.NumberFormat(tag, { minimumFractionDigits: digits, maximumFractionDigits: digits }),
  );
  const lists = memoized((type: Intl.ListFormatType) => new Intl.ListFormat(tag, { type }));
  const days = memoized((dateStyle: 'long') => new Intl.DateTimeFormat(tag, { dateStyle, timeZone: 'UTC' }));
  const localTimes = memoized(
    (hasTime: boolean) =>
      new Intl.DateTimeFormat(tag, {
        // Arabic's medium dates are in digits alone.
        dateStyle: locale === 'ar' ? 'long' : 'medium',
        ...(hasTime ? { timeStyle: 'short' } : { timeZone: 'UTC' }),
      }),
  );
  return {
    localTime: (iso) => localTimes(iso.includes('T')).format(new Date(iso)),
    number: (value) => numbers('decimal').format(value),
    decimal: (value, digits) => decimals(digits).format(value),
    percent(share) {
      if (share > 0 && share < 0.005) return `<${numbers('percent').format(0.01)}`;
      const hundredths = Math.round(100 * share);
      return numbers('percent').format((share < 1 ? Math.min(99, hundredths) : hundredths) / 100);
    },
    moment(iso) {
      const [, day, time, offset] = /^(\d{4}-\d\d-\d\d)(?:T(\d\d:\d\d)[\d:.]*(.*))?$/.exec(iso) ?? [];
      if (!day || Number.isNaN(Date.parse(day))) return iso;
      // English keeps the ISO order, as its readers disagree on whether the day or the month comes first.
      if (locale === 'en') return time ? `${day} ${time}${offset.replace('Z', ' UTC')}` : day;
      const date = days('long').format(Date.parse(day));
      return time
        ? `${date} ${isolated(offset ? `${time} UTC${offset.replace('Z', '')}` : time, locale)}`
        : date;
    },
    list(items, joint = 'and') {
      const apart = items.map((item) => isolated(item, locale));
      if (joint === 'comma') return apart.join(locale === 'ar' ? '، ' : ', ');
      return lists(joint === 'and' ? 'conjunction' : 'disjunction').format(apart);
    },
  };
}
