import { describe, expect, test } from 'vitest';
import { checked, numbered, writer } from '../../test/prose.ts';

const { prose } = writer(71);
const paragraphs = (...texts) => texts.join('\n\n');
const unstopped = (words) => prose(words).replaceAll('.', '');
async function matchedIn(size, essay) {
  const texts = numbered(size, essay);
  const { document } = await checked(texts);
  return Object.keys(texts).map((name) => document(name).matchedWords);
}
const none = (size) => Array(size).fill(0);

const LANGUAGES = {
  English: {
    pledge:
      'On my honour, I have neither given nor received unauthorised help with this work. Every idea that I borrowed is credited to its source. A broken promise will be reported to the dean of the college.',
    declaration:
      'I certify that the pages which follow are my own work. No part of them has earned credit on another course, here or abroad. Wherever I lean on a book or a website, the source is named. I have not lent my drafts to any other student. The library may store a copy and compare it with later papers. I have read the handbook, and I know which penalties apply. No artificial intelligence wrote or polished a single sentence. My notes remain available on request.',
    announcement: 'In this essay I will discuss and explain how',
    order: 'Explain',
  },
  Vietnamese: {
    pledge:
      'Em xin cam đoan bài làm này do chính em viết, không sao chép của bạn nào. Mọi ý mượn của người khác đều được trích dẫn rõ ràng. Nếu sai lời, em sẵn sàng nhận điểm không cho cả năm học.',
    declaration:
      'Tôi cam đoan những trang sau đây là công trình của riêng tôi. Chưa phần nào được nộp để lấy điểm ở môn học khác. Chỗ nào dựa vào sách báo, tôi đều ghi rõ nơi lấy. Tôi không cho người khác mượn bản nháp của mình. Thư viện được phép lưu một bản để đối chiếu về sau. Tôi đã đọc quy chế và biết các mức kỷ luật. Không câu nào do trí tuệ nhân tạo viết hay sửa giúp. Sổ ghi chép của tôi luôn sẵn sàng để kiểm tra.',
    announcement: 'Bài tiểu luận này trình bày và phân tích',
    order: 'Hãy giải thích',
  },
  Arabic: {
    pledge:
      'أتعهد بأن هذا الواجب من إعدادي وحدي وأنني لم أنقل شيئا عن زملائي. وكل فكرة استعرتها منسوبة إلى مصدرها بوضوح. وإن أخلفت وعدي قبلت الرسوب في السنة كلها.',
    declaration:
      'أقر بأن الصفحات التالية ثمرة جهدي وحدي. ولم أحصل بأي جزء منها على درجة في مقرر آخر. وحيثما اعتمدت على كتاب أو موقع سميت المصدر. ولم أعر مسوداتي لأي طالب آخر. ويجوز للمكتبة أن تحفظ نسخة وتقارنها بالأعمال اللاحقة. وقد قرأت اللوائح وعرفت العقوبات المقررة فيها. ولم يكتب الذكاء الاصطناعي جملة واحدة ولم ينقحها. وتبقى دفاتر ملاحظاتي متاحة عند الطلب.',
    announcement: 'في هذا البحث وهذا المقال',
    order: 'اشرح',
  },
};

describe.each(Object.entries(LANGUAGES))('in %s', (_, { pledge, declaration, announcement, order }) => {
  test.each([
    ['under a long title', 3, () => paragraphs(unstopped(14), pledge, prose(150))],
    ['before an appendix', 3, () => paragraphs(prose(150), pledge, prose(90))],
    ['first or last', 4, (i) => (i % 2 ? paragraphs(pledge, prose(150)) : paragraphs(prose(150), pledge))],
    ['in only two files', 2, () => paragraphs(pledge, prose(150))],
    ['that half of the class has', 12, (i) => paragraphs(i % 2 ? pledge : prose(30), prose(150))],
    ['above a very short answer', 3, () => paragraphs(declaration, prose(15))],
    ['of many sentences', 2, () => paragraphs(declaration, prose(150))],
    ['set as a list', 3, () => paragraphs(declaration.replaceAll('. ', '.\n\n• '), prose(150))],
    ['in wrapped lines', 3, () => paragraphs(declaration.replace(/(.{50}\S*) /g, '$1\n'), prose(150))],
  ])('a pledge %s is a form', async (_, size, essay) => {
    expect(await matchedIn(size, essay)).toEqual(none(size));
  });

  test.each([
    [2, '\n\n'],
    [3, '\n\n'],
    [3, ' '],
  ])('a form ends with the pledge, and a copy after it counts, in a class of %i', async (size, gap) => {
    const [form, copied] = [declaration.replace(/[^.]+\.$/, ''), prose(90)];
    const { report } = await checked(numbered(size, () => `${form}${gap}${copied} ${prose(150)}`));
    const forms = report.sharedPassages.filter(({ kind }) => kind === 'form');
    expect(forms.flatMap(({ places }) => places.map(({ span }) => span))).toEqual(
      Array(size).fill([0, form.length - 1]),
    );
    for (const { matchedWords } of report.documents) expect(matchedWords).toBeGreaterThanOrEqual(90);
  });

  test.each([
    [2, 2, 30],
    [3, 3, 90],
    [5, 20, 45],
  ])('an opening that names the essay counts for %i of %i', async (friends, size, words) => {
    const opening = `${announcement} ${prose(words).replaceAll('. ', ', ')}`;
    const matched = await matchedIn(size, (i) => paragraphs(i < friends ? opening : prose(30), prose(200)));
    expect(Math.min(...matched.slice(0, friends))).toBeGreaterThanOrEqual(words);
  });

  test('a worksheet is a form, however many headings, questions and tasks it has', async () => {
    const parts = Array.from({ length: 9 }, (_, i) =>
      paragraphs(
        unstopped(7),
        [`${prose(15)} ${unstopped(12)}?`, `${order} ${prose(15)} (5)`, unstopped(10)][i % 3],
      ),
    );
    expect(await matchedIn(3, () => paragraphs(...parts.flatMap((part) => [part, prose(45)])))).toEqual(
      none(3),
    );
  });
});

test('a cover sheet is a form between each student’s own fields', async () => {
  const [school, staff] = [4, 3].map((count) => Array.from({ length: count }, () => unstopped(6)).join('\n'));
  const essay = () => paragraphs(`${school}\n${unstopped(16)}\n${staff}\n${unstopped(4)}`, prose(150));
  expect(await matchedIn(3, essay)).toEqual(none(3));
});

test('a question is a form after a short answer as after a long one', async () => {
  const questions = Array.from({ length: 4 }, () => `${unstopped(22)}?`);
  const essay = (i) => paragraphs(...questions.flatMap((question) => [question, prose(20 + 25 * i)]));
  expect(await matchedIn(4, essay)).toEqual(none(4));
});

test('a plain statement that everyone has is a form at either end, also under a title', async () => {
  const statement = prose(30);
  const essay = (i) =>
    i % 2 ? paragraphs(unstopped(14), statement, prose(150)) : paragraphs(prose(150), statement);
  expect(await matchedIn(4, essay)).toEqual(none(4));
});

describe('three of three cannot pass off as a form', () => {
  test('several short paragraphs', async () => {
    const shared = Array.from({ length: 5 }, () => prose(40));
    const matched = await matchedIn(3, () => paragraphs(...shared.flatMap((text) => [text, prose(30)])));
    expect(Math.min(...matched)).toBeGreaterThanOrEqual(160);
  });

  test('prose cut into short lines', async () => {
    const lines = Array.from({ length: 40 }, () => unstopped(7));
    expect(Math.min(...(await matchedIn(3, () => paragraphs(...lines, prose(300)))))).toBeGreaterThan(190);
  });

  test('a paragraph in the middle, because they also have a pledge', async () => {
    const copied = prose(40);
    const matched = await matchedIn(3, () =>
      paragraphs(LANGUAGES.English.pledge, prose(90), copied, prose(90)),
    );
    expect(matched).toEqual([40, 40, 40]);
  });

  test('a long paragraph that begins like a pledge', async () => {
    const copied = `I declare that this essay is my own work, ${prose(90).replaceAll('. ', ', ')}`;
    expect(Math.min(...(await matchedIn(3, () => paragraphs(copied, prose(150)))))).toBeGreaterThanOrEqual(
      90,
    );
  });
});
