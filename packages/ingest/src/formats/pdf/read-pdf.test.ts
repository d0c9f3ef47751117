import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { line, pdfOf, picture, rectangle } from '../../testing/documents.ts';
import { contentOf, fixture, hiddenIn, quotesIn } from '../../testing/files.ts';
import { inLogicalOrder } from './logical-order.ts';

const read = (...pages: string[]) => contentOf(pdfOf(pages));
const PROSE = 'The keepers trimmed the wick at dusk and wound the clockwork every four hours.';
const WHITE = { state: '1 g' };
const INVISIBLE = { state: '3 Tr' };
const PAGE_PICTURE = picture(0, 0, 595, 842);

// Printed by LibreOffice, Chromium and pdfTeX.
test.each([
  'en',
  'en-two-columns',
  'en-hyphenated',
  'en-rotated',
  'en-no-copying',
  'vi',
  'ar',
  'ar-justified',
])('%s gives exactly the text that was printed', async (name) => {
  const text = fixture(`printed/${name.slice(0, 2)}.txt`)
    .toString()
    .trim();
  expect(await contentOf(fixture(`printed/${name}.pdf`))).toEqual({ text, pages: [0] });
});

test('Arabic vowel marks stay in their words', async () => {
  const { text } = await contentOf(fixture('printed/ar-vowels.pdf'));
  expect(text.replace(/\p{M}/gu, '')).toContain(
    'تعتمد الواحات القديمه علي قنوات ضيقه تنقل الماء من سفوح الجبال',
  );
});

test('answers typed into fields and text boxes count, and notes do not', async () => {
  const page =
    '/Annots[<</Subtype/Widget/V(One)>><</Subtype/Widget/V/Yes>><</Subtype/FreeText/Contents(Two)>><</Subtype/Text/Contents(Note)>>]';
  expect((await contentOf(pdfOf([line('Question', 200)], { page }))).text).toBe('Question\n\nOne\n\nTwo');
});

describe('layout', () => {
  test('columns that are drawn straight across are read one after the other', async () => {
    const words = (side: string, row: number): string => `${side} column goes on with line ${row}`;
    const rows = [1, 2, 3, 4];
    const page = rows.map(
      (row) =>
        line(words('first', row), 100 + 14 * row) + line(words('second', row), 100 + 14 * row, { x: 310 }),
    );
    expect((await read(page.join(''))).text).toBe(
      ['first', 'second'].flatMap((side) => rows.map((row) => words(side, row))).join(' '),
    );
  });

  test('a word that is drawn late returns to its line', async () => {
    const page =
      line('aaa', 100) +
      line('aaa', 100, { x: 119 }) +
      line('next line', 114) +
      line('bbb', 100, { x: 95.5 });
    expect((await read(page)).text).toBe('aaa bbb aaa next line');
  });

  test('an empty paragraph under a text box changes nothing', async () => {
    expect((await read(line(' ', 116, { x: 80 }) + line('first line', 100) + line('second', 114))).text).toBe(
      'first line second',
    );
  });

  test('spaced-out letters, imitation bold and separate accents make whole words', async () => {
    const pages = [
      line('wide words', 100, { state: '3 Tc' }),
      line('bold', 200) + line('bold', 200, { x: 72.4 }),
      line('cafe', 300) + line('\\302', 300, { x: 89.5 }),
    ];
    expect((await read(...pages)).text.split(/\s+/)).toEqual(['wide', 'words', 'bold', 'café']);
  });

  test('a hyphen at the end of a line stays only in a compound', async () => {
    const lines = [
      'a well-kept lamp and a light-',
      'house that is also quite well-',
      'kept by a man named Smith-',
      'Jones',
    ];
    const { text } = await read(lines.map((words, row) => line(words, 100 + 14 * row)).join(''));
    expect(text).toBe(
      'a well-kept lamp and a lighthouse that is also quite well-kept by a man named Smith-Jones',
    );
  });

  test('a sentence runs on over headers and page numbers, and its pages are known', async () => {
    const bodies = ['The sentence starts here', 'and goes on here', 'until it ends.'];
    const pages = bodies.map(
      (body, page) =>
        line(['Tides', 'Lamps', 'Fog'][page], 30) +
        line(`${page + 7}`, 30, { x: 500 }) +
        line(`Alder ${page + 1}`, 50) +
        line(body, 100) +
        line(`- ${page + 1} -`, 800),
    );
    const text = bodies.join(' ');
    expect(await read(...pages)).toEqual({ text, pages: bodies.map((body) => text.indexOf(body)) });
  });

  test('an indented block is a quotation after prose, and an abstract after a heading', async () => {
    const block = (y: number): string =>
      [0, 14].map((drop) => line('Indented words that run on for two lines', y + drop, { x: 108 })).join('');
    const prose = (y: number): string => line(PROSE, y) + line('One of them wrote:', y + 14);
    expect(quotesIn(await read(prose(100) + block(128) + prose(156)))).toHaveLength(1);
    expect(quotesIn(await read(line('Abstract', 100, { size: 16 }) + block(128) + prose(156)))).toEqual([]);
  });

  test('numbers and Latin words keep their order in a right-to-left line', () => {
    const word = fc.constantFrom('الماء', 'نهر', 'في');
    const island = fc.constantFrom('1920', '3.5', '١٤٣٤', 'New York', 'Windows 11');
    fc.assert(
      fc.property(fc.array(fc.tuple(word, island)), word, (pairs, last) => {
        const logical = [...pairs.flat(), last];
        const visual = logical
          .map((part, index) => (index % 2 === 0 ? [...part].reverse().join('') : part))
          .reverse();
        const pieces = inLogicalOrder(
          [...visual.join(' ')].map((text) => ({ text })),
          true,
        );
        expect(pieces.map(({ text }) => text).join('')).toBe(logical.join(' '));
      }),
    );
  });
});

describe('hidden text', () => {
  test.each([
    ['white', line('word', 200, WHITE)],
    ['white on white', rectangle('1 1 1', 0, 150, 595, 100) + line('word', 200, WHITE)],
    ['black on black', rectangle('0 0 0', 0, 150, 595, 100) + line('word', 200)],
    ['tiny', line('word', 200, { size: 1 })],
    ['scaled down', line('word', 200, { state: '.1 0 0 .1 0 0 cm' })],
    ['squeezed', line('word', 200, { state: '2 Tz' })],
    ['not painted', line('word', 200, INVISIBLE)],
    ['transparent', line('word', 200, { state: '/Clear gs' })],
    ['off the page', line('word', 900)],
    ['under a shape', line('word', 200) + rectangle('1 1 1', 0, 150, 595, 100)],
    ['under a picture', line('word', 200) + picture(50, 150, 200, 100)],
  ])('is found when %s', async (_, drawing) => {
    const content = await read(line(PROSE, 100) + drawing);
    expect([content.text, hiddenIn(content)]).toEqual([PROSE, ['word']]);
  });

  test('stands for spaces, and then lines break inside words', async () => {
    const spaced = (words: string, y: number): string =>
      line(words.replaceAll(' ', ') Tj 1 g (x) Tj 0 g ('), y);
    const { text } = await read(
      spaced('a lamp and a light', 100) + spaced('house on a wet ', 114) + spaced('rock', 128),
    );
    expect(text).toBe('a lamp and a lighthouse on a wet rock');
  });

  test.each([
    ['white on a dark shape', rectangle('0 0 .3', 0, 50, 595, 100) + line(PROSE, 100, WHITE)],
    ['white on a picture', picture(0, 50, 595, 100) + line(PROSE, 100, WHITE)],
    ['white with a black outline', line(PROSE, 100, { state: '1 g 0 G 2 Tr' })],
    [
      'grazed by a shape',
      line('T', 100) + line(PROSE.slice(1), 100, { x: 79.3 }) + rectangle('1 1 1', 0, 50, 79, 100),
    ],
    ['inside a frame', `${line(PROSE, 100)}10 10 575 822 re 12 12 571 818 re f*`],
    ['an OCR layer over a scan', PAGE_PICTURE + line(PROSE, 100, INVISIBLE)],
    ['an OCR layer under a scan', line(PROSE, 100) + PAGE_PICTURE],
  ])('is not found when text is %s', async (_, drawing) => {
    for (const page of ['', '/Rotate 90'])
      expect(await contentOf(pdfOf([drawing], { page }))).toEqual({ text: PROSE, pages: [0] });
  });
});

describe('scans', () => {
  test('a blank page, or a picture without writing, raises no flag', async () => {
    const { marks } = await read(
      line(PROSE, 200) + line(PROSE, 214) + picture(0, 300, 595, 400),
      '',
      PAGE_PICTURE,
    );
    expect(marks).toBeUndefined();
  });

  test('a scanner’s stamp is no text layer', async () => {
    await expect(read(PAGE_PICTURE + line('Scanned with a phone', 800))).rejects.toMatchObject({
      reason: 'no-text-layer',
    });
  });
});
