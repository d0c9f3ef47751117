import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { unicodeText } from '../../test/unicode.ts';
import { analyze } from './analyze.ts';
import { disguiseFinder } from './disguises.ts';
import { STOP_WORD } from './lexicon.ts';
import { languageFinder } from './main-language.ts';
import { PARAGRAPH, SENTENCE } from './scan.ts';
import { screen } from './screening.ts';

const entriesOf = ({ words, wordStarts, entries }, text = 0) =>
  Array.from(words.entry.subarray(wordStarts[text], wordStarts[text + 1]), (entry) => entries[entry]);

/** The terms of words that each open a sentence in the language of `context`. */
function termsOf(words, context) {
  const analysis = analyze(words.map((word) => `${word} ${context}`));
  const terms = words.map((_, text) => entriesOf(analysis, text)[0].term);
  expect(terms).not.toContain(STOP_WORD);
  return new Set(terms);
}

const bare = (text) => text.normalize('NFD').replace(/\p{M}/gu, '').replace(/đ/g, 'd');

const openers = (text, level) => {
  const analysis = analyze([text]);
  return entriesOf(analysis).flatMap(({ written }, word) =>
    analysis.words.opens[word] >= level ? [written] : [],
  );
};

describe.each([
  {
    language: 'Arabic',
    context: 'في البيت',
    equal: [
      'أحمد احمد',
      'مدرسة مدرسه',
      'كَتَبَ كتب',
      'كـــتاب كتاب',
      '١٢٣٤ 1234 ۱۲۳۴',
      'الكتاب والكتاب بالكتاب للكتاب كتابها',
      'معلمون معلمين معلمات معلمة',
      'الوزير وزير والوزير ووزير',
      'کبیر كبير',
      'ﻛﺘﺎﺏ كتاب',
    ],
    different: ['كتاب كتب', 'ولد لد', 'مؤمن مومن'],
  },
  {
    language: 'Vietnamese',
    context: 'của người dân vùng biển',
    equal: [
      'hòa hoà',
      'khỏe khoẻ',
      'thủy thuỷ',
      'lý lí',
      'kỹ kĩ',
      'quý quí',
      'Ðảm Đảm',
      'ty ti',
      `việt ${'VIỆT'.normalize('NFD')}`,
      'đường đương duong ĐUONG',
      'kỹ ky ki',
    ],
    different: ['lan lang', 'may mai', 'thúy thúi'],
  },
  {
    language: 'English',
    context: 'was in the text',
    equal: [
      'river Rivers RIVER',
      "river's river’s river",
      'efficient eﬃcient ｅｆｆｉｃｉｅｎｔ',
      'river ri\u200bver riv\u00ader rivеr 𝐫𝐢𝐯𝐞𝐫',
      'cop сор',
      'café cafe',
    ],
    different: ['river rivet'],
  },
])('$language words', ({ context, equal, different }) => {
  test.each(equal)('%s are equal', (words) => expect(termsOf(words.split(' '), context).size).toBe(1));
  test.each(different)('%s differ', (words) => expect(termsOf(words.split(' '), context).size).toBe(2));
});

test('a stop word is one only in its own language', () => {
  const entries = entriesOf(analyze(['More coal than gas. Giá than củi tăng mạnh. ذهب إِلَى السوق']));
  const stopWords = entries.filter(({ term }) => term === STOP_WORD).map(({ written }) => written);
  expect(stopWords).toEqual(['More', 'than', 'إِلَى']);
});

test.each([
  ['en', 'The mayor, Nguyễn Văn Hòa, opened the gates of the dam in the spring.'],
  ['vi', 'Người dân dùng internet để xem dự báo lũ.'],
  ['vi', 'Nguoi dan dung internet de xem du bao lu.'],
  ['vi', 'NGUOI DAN CHO NUOC RUT. Ta an com.'],
  ['vi', 'Nguoi dan dùng máy bom de cuu lua truoc khi troi toi.'],
  ['en', 'Nguyen Thi Huong met Khanh in the hills of Nha Trang.'],
  ['en', 'So long, my man! I can go to the top on my tan cat. Do not hang on to that thing.'],
  ['en', 'We ate pho and banh mi at the market.'],
  ['und', 'Moi, je ne sais pas qui va au bal ce soir.'],
  ['und', 'El tren va con su carga a la ciudad que tiene mar.'],
  ['ar', 'استخدم الباحث برنامج Excel في الدراسة.'],
  ['und', 'Les habitants du village ont reconstruit leur pont après la crue.'],
  ['und', 'Жители деревни построили новый мост.'],
])('reads a text as %s', (language, text) => expect(languageFinder(analyze([text]))(0)).toBe(language));

test('Vietnamese has the same words and terms with all, some or none of its marks', () => {
  const marked =
    'Người dân đã quen với mùa lũ. Họ kê cao đồ đạc, rồi chờ nước rút. Ai cũng lo. Tin ấy lan ra xa.';
  const partly = marked.replace(/\S+ \S+/g, (two) => two.replace(/\S+/, bare));
  const analysis = analyze([marked, partly, bare(marked)]);
  const read = (text) => entriesOf(analysis, text).map(({ written, ...reading }) => reading);
  expect([read(1), read(2)]).toEqual([read(0), read(0)]);
});

test('English resumes after unmarked Vietnamese', () => {
  const entries = entriesOf(analyze(['Mua nhieu nuoc len. It is on the map.']));
  expect(entries.map(({ language }) => language).join(' ')).toBe('vi vi vi vi en en en en en');
});

test('sentences end at stops, and not after abbreviations, initials, decimals or wrapped lines', () => {
  const text = 'Dr. Reed met J. Hill, e.g. at 3.5 km\r\nupstream. "Why?" She left! لماذا؟ نعم۔ End';
  expect(openers(text, SENTENCE)).toEqual(['Dr', 'Why', 'She', 'لماذا', 'نعم', 'End']);
});

test('a paragraph ends at a blank line, or at a break beside a line too long to be wrapped', () => {
  expect(openers('One\r\nwrapped\r\n \r\nTwo\rwrapped\r\rThree', PARAGRAPH)).toEqual(['One', 'Two', 'Three']);
  expect(openers(`Title\nBody${' goes on'.repeat(30)}\nNext`, PARAGRAPH)).toEqual(['Title', 'Body', 'Next']);
});

test.each([
  ['The rivеr rоse over the bаnks.', ['look-alike-letters']],
  ['The ri\u200bver ro\u200dse over the ba\u2060nks.', ['invisible-characters']],
  ['TNFα, NF-κB, IκB, hν and μm are ordinary, like сор, Москва and λόγος.', []],
  ['Hy\u00adphen\u00adation in a pa\u00adper is or\u00addinary.', []],
  ['می\u200cروم می\u200cخواهم کتاب\u200cها', []],
])('%s has the flags %j', (text, flags) => {
  expect([...new Set(disguiseFinder(analyze([text]))(0).map(({ flag }) => flag))]).toEqual(flags);
});

test.each([
  ['My essay', 'too-little-text'],
  ['To be or not to be, that is what it is all about.', 'too-little-text'],
  ['河水在春天上涨，村民们把船拉到岸上，等待洪水退去以后再修理桥梁。'.repeat(9), 'unsupported-script'],
  ['The character 河 means river, and it is written with the sign for water.', undefined],
])('screening %s gives %s', (text, reason) => expect(screen({ name: 'a', text })?.reason).toBe(reason));

test('random Unicode never breaks offsets', () => {
  fc.assert(
    fc.property(fc.array(unicodeText, { maxLength: 4 }), (texts) => {
      const analysis = analyze(texts);
      const { words, wordStarts } = analysis;
      texts.forEach((text, t) => {
        let reached = 0;
        let outside = '';
        entriesOf(analysis, t).forEach(({ written }, i) => {
          const [start, end] = [words.start[wordStarts[t] + i], words.end[wordStarts[t] + i]];
          expect(start).toBeGreaterThanOrEqual(reached);
          expect(written).toBe(text.slice(start, end));
          expect(written !== '' && written.isWellFormed()).toBe(true);
          outside += `${text.slice(reached, start)} `;
          reached = end;
        });
        expect((outside + text.slice(reached)).replace(/[\p{DI}ʼ]/gu, '')).not.toMatch(/[\p{L}\p{N}]/u);
      });
    }),
    { numRuns: 500 },
  );
});
