import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { writer } from '../../test/prose.ts';
import { unicodeText } from '../../test/unicode.ts';
import { analyze } from '../analysis/analyze.ts';
import { charactersOf } from '../analysis/offsets.ts';
import { quotationsIn } from './quotations.ts';

const { prose } = writer(5);
const LONG = prose(60);
const SENTENCES = LONG.match(/\w[^.]*\./g);
const OWN = prose(90);

const ARABIC = Array(4)
  .fill('يغمر الفيضان الحقول المنخفضة مرتين في السنة ويملأ القنوات بالطمي ويدفع الرعاة إلى الجبل')
  .join('، ');

/** `Q` and `A` stand for long passages, braces for what the file sets off, and double braces for typed ones. */
function found(pattern) {
  const marked = `${OWN}\n\n${pattern.replace(/\bA\b/g, ARABIC).replace(/\bQ\b/g, LONG)}\n\n${OWN}`;
  const text = marked.replace(/([{}])(\1?)/g, '$2');
  const blocks = /(?<!{){(?!{)/.test(marked) ? [[marked.indexOf('{'), marked.indexOf('}') - 1]] : [];
  const analysis = analyze([text]);
  const written = (words) => words && text.slice(...charactersOf(analysis, words));
  return quotationsIn(analysis, 0, blocks).map(({ words, citation }) => ({
    words: written(words),
    citation: written(citation),
  }));
}

describe('a long quotation', () => {
  test.each([
    ['The article says, "Q"', 'The article says'],
    ['It rained. In paragraph 3, "Q"', 'In paragraph 3'],
    ['As my classmate Lan Pham puts it: “Q”', 'As my classmate Lan Pham puts it'],
    ['Reed writes, “Q” (p. 4).', 'Reed writes'],
    ['One survey says “Q” (Reed, 2019).', 'Reed, 2019'],
    ['Reed (2019) is blunt:\n\n“Q”', 'Reed (2019) is blunt'],
    ['Reed describes it as follows.\n\n“Q”', 'Reed describes it as follows'],
    ['Reed (2019) describes the flood.\n\n{Q}', 'Reed (2019) describes the flood'],
    ['The text says "... Q"', 'The text says'],
    ['Reed writes:\n\n{… Q}', 'Reed writes'],
    ['In Reed’s view, “Q”', 'In Reed’s view'],
    ['Mary Reed is scathing: “Q”', 'Mary Reed is scathing'],
    ['Reed: "Q"', 'Reed'],
    ['REED: "Q"', 'REED'],
    ['For Mary Reed, "Q"', 'For Mary Reed'],
    ['To Reed, "Q"', 'To Reed'],
    ['Reed calls this "Q"', 'Reed calls this'],
    ['Reed makes the point that "Q"', 'Reed makes the point that'],
    ['Reed, a surveyor, is blunt: "Q"', 'Reed, a surveyor, is blunt'],
    ['Reed is blunt: "Q"', 'Reed is blunt'],
    ['Reed and Hale go further: "Q"', 'Reed and Hale go further'],
    ['Reed’s verdict is that "Q"', 'Reed’s verdict is that'],
    ['Dr. Reed warns us: "Q"', 'Dr. Reed warns us'],
    ['UNESCO is clear that "Q"', 'UNESCO is clear that'],
    ['I agree with Reed that "Q"', 'I agree with Reed that'],
    ['In Tides and Towns, Reed goes further: "Q"', 'In Tides and Towns, Reed goes further'],
    ['Reed goes further:\n\n{Q}', 'Reed goes further'],
    ['Reed writes:\n\n\tQ', 'Reed writes'],
    ['Lênin đã vạch rõ: “Q”', 'Lênin đã vạch rõ'],
    ['Lênin gọi đó là “Q”', 'Lênin gọi đó là'],
    ['Mác coi đó là “Q”', 'Mác coi đó là'],
    ['C. Mác đã phê phán: “Q”', 'C. Mác đã phê phán'],
    ['V.I. Lênin yêu cầu: “Q”', 'V.I. Lênin yêu cầu'],
    ['Đại hội XIII đề ra: “Q”', 'Đại hội XIII đề ra'],
    ['Đảng ta chủ trương: “Q”', 'Đảng ta chủ trương'],
    ['Với Nam Cao, “Q”', 'Với Nam Cao'],
    ['Nguyen Trai tung nhac: "Q"', 'Nguyen Trai tung nhac'],
    ['قال ابن خلدون: ((A))', 'قال ابن خلدون'],
    ['قال ابن خلدون: (A)', 'قال ابن خلدون'],
    ['قال ابن خلدون (رحمه الله): ( A (كذا) A )', 'قال ابن خلدون (رحمه الله'],
    ['قال تعالى: {{A}}', 'قال تعالى'],
    ['قال تعالى: ﴿A﴾', 'قال تعالى'],
    ['قال تعالى: ﴾A﴿', 'قال تعالى'],
    ['﴿A﴾ [البقرة: ١٢]', 'البقرة: ١٢'],
    ['عن النبي ﷺ: (A)', 'عن النبي ﷺ'],
    ['((A)) رواه مسلم.', 'رواه مسلم'],
    ['«A». رواه مسلم.', 'رواه مسلم'],
    ['(A) (١)', '١'],
    ['الجابري: «A»', 'الجابري'],
    ['وعند طه حسين: «A»', 'وعند طه حسين'],
    ['وينتقد ابن رشد ذلك: «A»', 'وينتقد ابن رشد ذلك'],
    ['“Q” (Reed 23)', 'Reed 23'],
    ['“Q” (ibid.)', 'ibid'],
    ['“Q” [3].', '3'],
    ['“Q”¹ It rained.', ''],
    ['“Q.”¹²', ''],
    ['“Q” 12 It rained.', '12'],
    ['“Q” says the mayor.', 'says the mayor'],
    ['“Q” Paragraph 7. It rained.', 'Paragraph 7'],
    ['“Q” This quote shows the danger of the tide to all.', 'This quote shows the danger of the tide to all'],
    ['“Q”\n\n— Mary Reed', 'Mary Reed'],
    ['“Q”\n\nNguồn: Viện Thủy lợi', 'Nguồn: Viện Thủy lợi'],
    [
      '“Q” It rained.\n\nMary Reed, Tides (Leeds: Weir Press, 2019), 4.',
      'Mary Reed, Tides (Leeds: Weir Press, 2019), 4',
    ],
    ['“Q”\n\nالمرجع السابق، ص ١٢.', 'المرجع السابق، ص ١٢'],
    ['Theo ông Hòa, "Q"', 'Theo ông Hòa'],
    ['Ong Hoa cho rang: "Q"', 'Ong Hoa cho rang'],
    ['ويقولُ ابن خلدون: «Q»', 'ويقولُ ابن خلدون'],
    ['«Q» (ابن خلدون)', 'ابن خلدون'],
    ['Reed writes:\n\n{Q\n\nQ}', 'Reed writes'],
    ['It rained.\n\n{Q (Reed, 2019)}', 'Reed, 2019'],
    ['It rained.\n\n{Q 4}', '4'],
    ['It rained.\n\n{Q\n\n— Mary Reed}', 'Mary Reed'],
    ['Reed writes:\n> Q\n> Q', 'Reed writes'],
    [`Reed writes:\n\n    ${SENTENCES[0]}\n    ${SENTENCES[1]}`, 'Reed writes'],
  ])('has a source in %j', (pattern, citation) => {
    const words = expect.stringContaining(/\bA\b/.test(pattern) ? ARABIC : SENTENCES[0]);
    expect(found(pattern)).toEqual([{ words, citation }]);
  });

  test.each([
    '“Q”',
    'For example, "Q"',
    'There are three reasons:\n\n“Q”',
    'That is what the author said.\n\n“Q”',
    'That is what the author said. “Q”',
    'The author said so\n\n“Q”',
    'The weir was built in 1998. “Q”',
    'The weir is old (Reed, 2019).\n\n“Q”',
    'In 1998, “Q”',
    'I would say that “Q”',
    'It can be said that “Q”',
    'In the United States, “Q”',
    'We met Mary Reed. “Q”',
    'We met Mary Reed.\n\n“Q”',
    'Mary Reed\n“Q”',
    'Mary Reed\nFor example, “Q”',
    'Mary Reed built a “weir”. “Q”',
    'When Mary Reed came to see the old weir that year, “Q”',
    'However, “Q”',
    'Floods and Market Towns:\n\n“Q”',
    'Firstly: “Q”',
    'Conclusion: “Q”',
    'MY MAIN POINT: “Q”',
    'This means that “Q”',
    'We like weirs. Weirs helped because “Q”',
    'In Leeds, “Q”',
    'Ở Hà Nội, “Q”',
    'Ví dụ: “Q”',
    'Tuy nhiên, “Q”',
    'Thứ hai: “Q”',
    'Kinh tế Việt Nam cho thấy: “Q”',
    'Tôi đã gặp Nam Cao. “Q”',
    '((A))',
    '(A)',
    '{{A}}',
    'ارتفع النهر: (A)',
    'الثاني: «A»',
    'الخاتمة: «A»',
    'هذا ما قاله ابن خلدون. (A)',
    'Reed writes (Q)',
    'There are three reasons:\n\n\tQ',
    '\tReed writes:\n\n\tQ',
    '“Q” Reed left the town before the flood.',
    'Theo tôi, “Q”',
    'Có thể nói: “Q”',
    'ويمكن القول: «Q»',
    'Kết luận: “Q”',
    'Trường học dạy trẻ nhiều điều, “Q”',
    '“Q” (and so on)',
    '“Q” He said nothing.',
    '“Q”\n\n- Cheaper bread arrived.',
    '“Q”\n\nThe mayor agreed (Reed, 2019).',
    'It rained.\n\n{Q It was built (in 1998).}',
    '“Q”\n\nThe author says that it rained.',
    '“Q”\n\n2. Results',
    '“Q”\n\n(1) The river rose.',
    '“Q”\n\nIn 1998, the town moved its market to higher ground.',
    '“Q”\n\nSincerely, Mary Reed.',
    '“He said that the article was right. Q”',
    'It rained.\n\n{Q}',
    'It rained.\n\n{Q The weir is long (about 30 metres).}',
    'It rained.\n\n{The river rose.}',
    'It rained.\n\n> Q',
  ])('has none in %j', (pattern) => expect(found(pattern)).toEqual([]));

  test.each([' ', ' And also ', '\n\n', '\n- '])('is still long when it is cut up by %j', (link) => {
    const pieces = SENTENCES.map((sentence) => `“${sentence}”`).join(link);
    expect(found(pieces)).toEqual([]);
    expect(found(`Reed writes:\n\n${pieces}`).map(({ citation }) => citation)).toEqual(
      SENTENCES.map(() => 'Reed writes'),
    );
  });

  test('does not borrow the source of the paragraph before', () => {
    expect(found('Reed says “the river rose”.\n\n“Q”')).toEqual([
      { words: 'the river rose', citation: 'Reed says' },
    ]);
  });
});

test('short quotations among the writer’s own sentences need no source', () => {
  expect(found(SENTENCES.map((sentence) => `“${sentence}”`).join(` ${prose(15)} `))).toHaveLength(4);
});

test.each(['-', '•', '➔', '\uf0b7', '✅', '+', 'o', '1.', '(2)', 'a)', 'iv.', '١-', 'أ-', '①'])(
  'a list behind %s is no quotation, even with a source',
  (bullet) => {
    const list = SENTENCES.map((sentence) => `${bullet} ${sentence}`).join('\n\n');
    expect(found(`Reed writes:\n\n{${list}}`)).toEqual([]);
  },
);

test('a text that is mostly indented has no block quotations', () => {
  expect(found('Reed writes:\n\n{Q Q Q Q}')).toEqual([]);
});

test('quotations are in order, apart, and within their own text', () => {
  const part = fc.oneof(
    unicodeText,
    fc.constantFrom('"', ' “', '” ', '\n> ', '\n\n', ' says ', '(Reed 2)', '1'),
  );
  const text = fc.array(part, { maxLength: 30 }).map((parts) => parts.join(''));
  fc.assert(
    fc.property(text, fc.nat(40), (middle, at) => {
      const analysis = analyze(['Reed says', middle, '(Reed, 2019)']);
      const [, first, end] = analysis.wordStarts;
      let reached = first;
      for (const { words, citation = words } of quotationsIn(analysis, 1, [[at, at + 20]])) {
        expect(reached <= words[0] && words[0] < words[1] && words[1] <= end).toBe(true);
        expect(first <= citation[0] && citation[0] < citation[1] && citation[1] <= end).toBe(true);
        reached = words[1];
      }
    }),
  );
});
