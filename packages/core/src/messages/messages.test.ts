import { execFileSync } from 'node:child_process';
import { resolve } from 'node:path';
import fc from 'fast-check';
import { IntlMessageFormat } from 'intl-messageformat';
import { expect, test } from 'vitest';
import { withTexts } from '../document/coded.ts';
import {
  COUNT,
  coded,
  english,
  LOCALES,
  localeAmong,
  message,
  say,
  translatorFor,
  whySkipped,
} from './index.ts';

const [arabic, vietnamese] = [translatorFor('ar'), translatorFor('vi')];

const messagesIn = (value, path) => {
  if (typeof value !== 'object') return [];
  if (typeof value.en === 'string') return [[path, value]];
  return Object.entries(value).flatMap(([key, each]) => messagesIn(each, `${path}.${key}`));
};

const files = execFileSync('git', ['ls-files', '-co', '--exclude-standard', '*.messages.ts'], {
  encoding: 'utf8',
});
const catalogue = [];
for (const file of files.trim().split('\n'))
  catalogue.push(...messagesIn({ ...(await import(resolve(file))) }, file));

const elementsOf = (elements) =>
  elements.flatMap((element) => [
    element,
    ...elementsOf(element.children ?? Object.values(element.options ?? {}).flatMap(({ value }) => value)),
  ]);
const parsed = (pattern, locale) => elementsOf(new IntlMessageFormat(pattern, locale).getAst());
const namesIn = (elements) =>
  [...new Set(elements.filter(({ type, value }) => type !== 0 && value).map(({ value }) => value))].sort();

test('every message parses, with the same arguments in each language and all of its plural forms', () => {
  expect(catalogue.length).toBeGreaterThan(80);
  for (const [path, each] of catalogue)
    for (const locale of LOCALES) {
      const elements = parsed(each[locale], locale);
      expect.soft(namesIn(elements), `${path} in ${locale}`).toEqual(namesIn(parsed(each.en, 'en')));
      const forms = new Intl.PluralRules(locale).resolvedOptions().pluralCategories;
      for (const { options } of elements.filter(({ pluralType }) => pluralType === 'cardinal')) {
        const given = Object.keys(options).map(
          (form) => ({ '=0': 'zero', '=1': 'one', '=2': 'two' })[form] ?? form,
        );
        expect.soft(given, `${path} in ${locale}`).toEqual(expect.arrayContaining(forms));
      }
    }
});

test('no message with words in it is left in English', () => {
  for (const [path, each] of catalogue) {
    const text = parsed(each.en, 'en').flatMap(({ type, value }) => (type === 0 ? [value] : []));
    if (!/[a-z]{3}/.test(text.join(' '))) continue;
    expect.soft(each.ar, path).toMatch(/\p{Script=Arabic}/u);
    if (text.join('').trim().includes(' ')) expect.soft(each.vi, path).not.toBe(each.en);
  }
});

test("counts take each of Arabic's forms", () => {
  expect([1, 2, 3, 11, 100, 1003].map((count) => arabic(COUNT.documents, { count }))).toEqual([
    'مستند واحد',
    'مستندان',
    '3 مستندات',
    '11 مستندًا',
    '100 مستند',
    '1,003 مستندات',
  ]);
  expect(vietnamese(COUNT.words, { count: 1200 })).toBe('1.200 từ');
  expect([1, 1200].map((count) => english(COUNT.words, { count }))).toEqual(['1 word', '1,200 words']);
});

test("users' text stays text, and cannot turn the sentence around it", () => {
  const by = message('by {name}.', 'من {name}.', 'của {name}.');
  fc.assert(
    fc.property(fc.string({ minLength: 1 }), (name) => {
      expect(english(by, { name })).toBe(`by ${name}.`);
      expect(arabic(by, { name })).toBe(`من \u2068${name}\u2069.`);
    }),
  );
  expect(vietnamese(by, { name: 'فاطمة' })).toBe('của \u2068فاطمة\u2069.');
  expect(arabic(by, { name: arabic.list(['An', 'Bo'], 'comma') })).toBe(
    'من \u2067\u2068An\u2069، \u2068Bo\u2069\u2069.',
  );
  expect(english(by, { name: 'a\u202eb' })).toBe('by ab.');
  const kind = message('{kind, select, x {1} other {2}}', '{kind,select,x{1}other{2}}', '');
  expect(arabic(kind, { kind: 'x' })).toBe('1');
});

test('figures are written as each language writes them', () => {
  expect([0, 0.001, 0.285, 0.999, 1].map(english.percent)).toEqual(['0%', '<1%', '28%', '99%', '100%']);
  expect(vietnamese.decimal(0.5, 2)).toBe('0,50');
  expect(english.list(['a', 'b', 'c'])).toBe('a, b and c');
  expect(english.moment('2026-03-04T09:05:59.1Z')).toBe('2026-03-04 09:05 UTC');
  expect(vietnamese.moment('2026-03-04T23:05+07:00')).toMatch(/^4 tháng 3,? 2026 23:05 UTC\+07:00$/);
  expect(arabic.moment('2026-03-04')).toBe('4 مارس 2026');
  expect(arabic.moment('last spring')).toBe('last spring');
});

test("the language is the first of the browser's that the screens speak", () => {
  expect([['fr', 'AR-eg', 'en'], ['', 'vi-VN'], ['de'], []].map(localeAmong)).toEqual([
    'ar',
    'vi',
    'en',
    'en',
  ]);
});

test('what another version stored is still read: a sentence without a code, or a code that is unknown', () => {
  const old = { reason: 'damaged', message: 'It is cut off.' };
  expect(whySkipped(english, old)).toBe('It is cut off.');
  expect(whySkipped(arabic, old)).toBe('الملف تالف. \u2068It is cut off.\u2069');
  expect(whySkipped(vietnamese, { ...old, coded: coded('empty') })).toBe('Tệp trống.');
  expect(whySkipped(vietnamese, { ...old, coded: { code: 'of-a-later-version' } })).toBe('It is cut off.');
});

test("a name is hidden at every depth of a code's values", () => {
  const fault = coded('roster-unreadable', { name: 'Ana.csv', cause: coded('unreadable', { cause: 'Ana' }) });
  expect(
    say(
      english,
      withTexts(fault, (text) => text.replace('Ana', 'X')),
    ),
  ).toMatch(/^Cannot read the roster X.csv: .*\(X\)/);
});
