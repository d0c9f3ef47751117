import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checked, writer } from '../../../test/prose.ts';
import { Findings, Reading } from '../index.ts';
import { NameMask } from './name-mask.ts';
import { namesOnPaper, withoutPaths } from './paths.ts';

const maskOf = (...authors) =>
  new NameMask({
    documents: authors.map((author, i) => ({
      name: `class/essay-${i}.docx`,
      author,
      authorId: `lms:s2024${i}`,
    })),
    skipped: [],
  });
/** In the cases, brackets stand round what must be hidden. */
const expectHidden = (hide, marked) =>
  expect(hide(marked.replace(/[[\]]/g, ''))).toBe(marked.replace(/\[.*?\]/gs, '████'));

describe('a known name', () => {
  const mask = maskOf(
    ...['Anna Fox', 'Will Rivers', 'May Smith (2)', "Siobhán O'Neil", 'haddadomar', 'Thu'],
    ...['Nguyễn Thị Mai', 'Trần Việt Nam', 'Lê Hòa Bình', 'Phạm Văn An'],
    ...['فاطمة الزهراء', 'أمل سعيد', 'حسن علي', 'عبد الله النجار'],
  );

  test.each([
    'Yours sincerely,\n[Anna Fox]',
    'By [FOX, Anna], number [s20240], [anna.fox@example.org].',
    'I, [Anna Marie Fox], and [A. Fox], and [anna fox], and [Аnna Fоx].',
    "[Anna] wrote it. It is [Anna]'s, said [Will].",
    'Thank you.\n\n[will]\n',
    'Dear Mr. [Rivers], I asked [Siobhan O’Neil].',
    'Written with [Omar Haddad].\nBest wishes,\n[Omar]',
    'Kính thư,\n[Đặng Thị Thu]',
    'Em là [Nguyễn Thị Mai], bạn của [Nam].\nHọ và tên: [nguyen thi mai]',
    `Bài của ${'[Mai Nguyễn]'.normalize('NFD')} và [Lê Hoà Bình].`,
    'كتبت [فاطمه الزهراء] الرسالة، وقالت [لفاطمة] ذلك.',
    'مع التحية\n[أَمَل سعيد]',
    'الاسم: [حسن على]\nإعداد الطالب [عبدالله النجار]',
    'شكرا لكم.\n[أمل]',
  ])('is hidden in %j', (text) => expectHidden(mask.prose, text));

  test.each([
    'Will rivers flood in May? A fox will know. Rivers rise.',
    'As Smith (2020) says of Anna Karenina, the Red Fox had it.',
    'the wrapped line ends with\nrivers.\n',
    'Ngày mai, Việt Nam sẽ có hòa bình. Mai là ngày thu. An toàn là trên hết, ở miền nam.',
    'للنهر أثر حسن على الزرع، وفيه أمل كبير، وجاء النجار وهو سعيد.',
  ])('leaves ordinary words alone in %j', (text) => expectHidden(mask.prose, text));

  test.each([
    '[Will] admitted it; [anna] will see me in May about [essay-1.docx].',
    'An obvious copy.',
    '[Mai] đã thừa nhận, ngày mai gặp [An].',
    'سألت [أمل] فأجابت على الفور',
  ])('is hidden in the note %j', (text) => expectHidden(mask.remark, text));

  test('comes back when a note is edited', () => {
    const { text, restore } = mask.editable('Asked Anna Fox and Will.');
    expect(text).not.toMatch(/Anna|Will/);
    expect(restore(`Today: ${text.replace('and', 'but not')}`)).toBe('Today: Asked Anna Fox but not Will.');
  });
});

test('a report without names has none in its JSON, and scores as before under any switches', async () => {
  const { prose } = writer(17);
  const letter = `${prose(80)} “${prose(20)}” ${prose(40)}`;
  const signed = (author) => ({
    name: `${author}/${author}.txt`,
    author,
    authorId: `id-${author}`,
    externalId: author,
    text: `${letter} I, ${author}, say so. ${prose(30)}\n\nYours,\n${author}`,
    marks: [{ flag: 'hidden-text', span: [0, 0], detail: `for ${author}` }],
  });
  const { report } = await checked(['Anna Fox', 'Nguyễn Đức', 'فاطمة الزهراء'].map(signed));
  report.verdicts = [{ a: 0, decision: 'confirmed', note: 'Asked Đức', at: '' }];
  const json = JSON.stringify(new Findings(new Reading(report), {}, true).report);
  expect(json).not.toMatch(/Anna|Fox|Nguy|Đức|فاطمة|الزهراء/);
  const scores = (of, switches) =>
    new Findings(new Reading(of), switches).report.documents.map(({ score }) => score);
  fc.assert(
    fc.property(fc.record({ quotation: fc.boolean(), minWords: fc.nat(200) }), (switches) => {
      expect(scores(JSON.parse(json), switches)).toEqual(scores(report, switches));
    }),
    { numRuns: 10 },
  );
});

test.each([
  [
    ['/home/lan/class/a.txt', '/home/lan/class/b.txt'],
    ['a.txt', 'b.txt'],
  ],
  [
    ['C:\\Users\\lan\\an\\x.txt', 'C:\\Users\\lan\\bo\\y.txt'],
    ['an/x.txt', 'bo/y.txt'],
  ],
  [
    ['/srv/an/draft/x.txt', '/srv/bo/draft/x.txt', '../z.txt'],
    ['an/draft/x.txt', 'bo/draft/x.txt', 'z.txt'],
  ],
  [
    ['/home/lan/C#/quiz.csv#An/Q1', '/home/lan/C#/quiz.csv#Bo/Q1'],
    ['quiz.csv#An/Q1', 'quiz.csv#Bo/Q1'],
  ],
])('on paper, %j are %j', (names, expected) => {
  expect(namesOnPaper(names.map((name) => ({ name, kind: 'submission' })))).toEqual(expected);
});

test("on paper, a skipped file's message has no path", () => {
  const skipped = [
    { name: '/home/lan/x.doc', message: "It is damaged (open '/home/lan/My Files/x.doc') and/or cut off." },
  ];
  expect(withoutPaths({ documents: [], settings: { templates: [] }, skipped }).skipped).toEqual([
    { name: 'x.doc', message: "It is damaged (open 'x.doc') and/or cut off." },
  ]);
});
