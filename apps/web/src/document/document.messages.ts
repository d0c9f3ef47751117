import { arabicPlural, message } from '@dittograph/core/messages';

export const TABS = {
  text: message('Text', 'النص', 'Văn bản'),
  passages: message('Passages', 'المقاطع', 'Đoạn trùng'),
  measures: message('Measures', 'المقاييس', 'Chỉ số'),
  paragraphs: message('Paragraphs', 'الفقرات', 'Đoạn văn'),
  evidence: message('Evidence', 'الأدلة', 'Minh chứng'),
};

export const DOCUMENT = {
  title: message('Document', 'المستند', 'Tài liệu'),
  question: message('Question: {text}', 'السؤال: {text}', 'Câu hỏi: {text}'),
  otherAnswers: message('Other answers', 'إجابات أخرى', 'Các câu trả lời khác'),
  byThisStudent: message(
    'Other answers by this student:',
    'إجابات أخرى لهذا الطالب:',
    'Các câu trả lời khác của sinh viên này:',
  ),
  matched: message('<b>{share}</b> matched', 'نسبة التطابق <b>{share}</b>', 'Trùng <b>{share}</b>'),
  eachOnce: message(
    '{matched, number} of {count, plural, one {# word} other {# words}}, each counted once',
    `{matched, number} من ${arabicPlural('count', 'كلمة واحدة', 'كلمتين', '# كلمات', '# كلمة')}، تُحتسب كل منها مرة واحدة`,
    '{matched, number} trên {count, number} từ, mỗi từ tính một lần',
  ),
  part: message('Part', 'الجزء', 'Phần'),
  words: message('Words', 'الكلمات', 'Số từ'),
  share: message('Share', 'النسبة', 'Tỷ lệ'),
  inAll: message('In all', 'الإجمالي', 'Tổng'),
  shareInAll: message('{share} in all', 'الإجمالي {share}', 'tổng {share}'),
  striped: message(
    'Striped text, after ≈, matches by meaning.',
    'النص المخطَّط بعد ≈ متطابق في المعنى.',
    'Phần có sọc, sau dấu ≈, trùng về ý.',
  ),
  compareWith: message('Compare with {name}', 'المقارنة مع {name}', 'So sánh với {name}'),
  sources: message('Matches with', 'يتطابق مع', 'Trùng với'),
  showOnTop: message(
    '{number}: show {name} on top',
    '{number}: أظهر {name} فوق غيره',
    '{number}: ưu tiên hiện {name}',
  ),
  onTopHint: message(
    'Show this source on top where several match',
    'أظهر هذا المصدر فوق غيره حيث تتطابق عدة مصادر',
    'Ưu tiên hiện nguồn này ở chỗ có nhiều nguồn trùng',
  ),
  longest: message('The longest passages', 'أطول المقاطع', 'Các đoạn trùng dài nhất'),
  places: message(
    'Here: {here}. There: {there}.',
    'هنا: {here}. وفي المصدر: {there}.',
    'Ở đây: {here}. Ở nguồn: {there}.',
  ),
  byHeading: message('By heading', 'بحسب العناوين', 'Theo đề mục'),
  headingsNote: message(
    'Headings are told by their shape, so some may be missing.',
    'تُعرف العناوين من شكلها، فقد يغيب بعضها.',
    'Đề mục được nhận ra theo hình thức, nên có thể bị sót.',
  ),
  wordsMatched: message(
    '{count, plural, one {# word} other {# words}} matched',
    'الكلمات المتطابقة: {count, number}',
    '{count, number} từ trùng',
  ),
};
