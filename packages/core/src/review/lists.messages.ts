import { arabicPlural, message } from '../messages/message.ts';
import { DECISION_NAMES } from './terms.messages.ts';

export const ORDERS = {
  rank: message('Look at first', 'الأَولى بالقراءة', 'Nên xem trước'),
  score: message('Score', 'نسبة التطابق', 'Tỷ lệ trùng'),
  words: message('Matched words', 'الكلمات المتطابقة', 'Số từ trùng'),
  name: message('Name', 'الاسم', 'Tên'),
};

export const FILTERS = {
  all: message('All', 'الكل', 'Tất cả'),
  matched: message('With matched text', 'فيه نص متطابق', 'Có phần trùng'),
  flagged: message('Flagged', 'عليه تنبيه', 'Có cảnh báo'),
  undecided: DECISION_NAMES.undecided,
  confirmed: DECISION_NAMES.confirmed,
  dismissed: DECISION_NAMES.dismissed,
  caseless: message('Matched, in no case', 'متطابق خارج الحالات', 'Có trùng, ngoài các trường hợp'),
};

export const HEADLINE = {
  checked: message(
    'Checked {what} ({languages}){against}{isListed, select, true {, in the listed pairs only} other {}}.',
    'شمل الفحص: {what} ({languages}){against}{isListed, select, true {، في الأزواج المحددة فقط} other {}}.',
    'Đã kiểm tra {what} ({languages}){against}{isListed, select, true {, chỉ trong các cặp được liệt kê} other {}}.',
  ),
  inLanguage: message(
    '{count, number} {language}',
    '{language}: {count, number}',
    '{count, number} {language}',
  ),
  against: message(' against {others}', '، والمقارنة مع: {others}', ', đối chiếu với {others}'),
  oneAnother: message('one another', 'بعضها البعض', 'nhau'),
  and: message('{x} and {y}', '{x} و{y}', '{x} và {y}'),
  quiz: message('{answers} by {students}', '{answers} (أصحابها: {students})', '{answers} của {students}'),
  found: message(
    '{count, plural, one {# has} other {# have}} matched text.',
    `وُجد نص متطابق في ${arabicPlural('count', 'واحد منها', 'اثنين منها', '# منها', '# منها')}.`,
    '{count, number} tài liệu có phần trùng.',
  ),
  foundInQuiz: message(
    '{count, plural, one {# student has} other {# students have}} matched text.',
    `وُجد نص متطابق لدى ${arabicPlural('count', 'طالب واحد', 'طالبين', '# طلاب', '# طالبًا', '# طالب')}.`,
    '{count, number} sinh viên có phần trùng.',
  ),
  none: message('None has matched text.', 'لا يوجد نص متطابق.', 'Không có phần trùng nào.'),
  noneCounts: message(
    'None has matched text that counts.',
    'لا يوجد نص متطابق يُحتسب.',
    'Không có phần trùng nào được tính.',
  ),
  alone: message(
    'There was nothing to compare it with.',
    'لم يكن هناك ما يُقارَن به.',
    'Không có gì để đối chiếu.',
  ),
  oneAuthor: message(
    "All have one author, and one author's files are not compared.",
    'كلها لكاتب واحد، وملفات الكاتب الواحد لا يُقارَن بعضها ببعض.',
    'Tất cả đều của một tác giả, mà các tệp của cùng tác giả không được so với nhau.',
  ),
};

export const PAIR_SUMMARY = {
  counted: message(
    '{words}, {kind}{isNamesake, select, true {, same name} other {}}',
    '{words}، {kind}{isNamesake, select, true {، الاسم نفسه} other {}}',
    '{words}, {kind}{isNamesake, select, true {, trùng tên} other {}}',
  ),
  quotedThere: message('{kind}, quoted there', '{kind}، وهو مقتبَس هناك', '{kind}, bên kia có trích dẫn'),
  own: message(
    'Own earlier work, left out',
    'عمل سابق للكاتب نفسه، مستثنى',
    'Bài trước đây của chính tác giả, không tính',
  ),
  quotedHere: message(
    'Quoted here, and counted only in the other',
    'مقتبَس هنا، ويُحتسب في المستند الآخر فقط',
    'Ở đây là trích dẫn, chỉ tính ở tài liệu kia',
  ),
  handedOut: message(
    'Both lean on handed-out text, left out',
    'كلاهما يستند إلى نص موزَّع، وهو مستثنى',
    'Cả hai dựa vào văn bản phát sẵn, không tính',
  ),
  leftOut: message('Only text that is left out', 'نص مستثنى فقط', 'Chỉ có phần không được tính'),
};

export const STUDENTS = {
  tooShort: message('{question} too short', '{question} قصيرة جدًا', '{question} quá ngắn'),
  also: message('also {answers}', 'وأيضًا {answers}', 'còn có {answers}'),
  shortAnswers: message(
    "{count, plural, one {# answer is} other {# answers are}} too short to compare: under about 20 words beyond the question's.",
    'إجابات أقصر من أن تُقارَن، إذ تقل عن نحو 20 كلمة زائدة على كلمات السؤال: {count, number}.',
    '{count, number} câu trả lời quá ngắn để so sánh: dưới khoảng 20 từ ngoài phần câu hỏi.',
  ),
  allIn: message(
    'Everyone on the roster handed something in',
    'سلّم كل من في قائمة الطلاب شيئًا',
    'Mọi người trong danh sách lớp đều đã nộp bài',
  ),
  missing: message(
    'Nothing found from {count} of the {size, plural, one {# student} other {# students}} on the roster',
    'لم يُعثر على شيء لـ{count, number} من أصل {size, number} في قائمة الطلاب',
    'Không thấy bài của {count, number} trong {size, number} sinh viên thuộc danh sách lớp',
  ),
  doubled: message(
    '{count, plural, one {# student has} other {# students have}} several submissions, which were not compared with one another. Check that none is a missing student’s under a classmate’s name.',
    'طلاب لهم عدة تسليمات لم يُقارن بعضها ببعض: {count, number}. تحقّق من أن أيًّا منها ليس لطالب لم يُعثر على عمله وقد حمل اسم زميله.',
    '{count, number} sinh viên có nhiều bài nộp, và các bài của mỗi người không được so với nhau. Hãy kiểm tra xem có bài nào là của người còn thiếu nhưng mang tên bạn cùng lớp không.',
  ),
  unplaced: message(
    '{count, plural, one {# submission} other {# submissions}} could not be put to a name on the roster, and may be theirs.',
    'تسليمات تعذّرت نسبتها إلى اسم في القائمة، وقد تكون لهم: {count, number}.',
    '{count, number} bài nộp không khớp với tên nào trong danh sách lớp, và có thể là của họ.',
  ),
};

export const SETTINGS = {
  leftOut: message(
    'Left out of the score: {names}.',
    'المستثنى من النسبة: {names}.',
    'Không tính vào tỷ lệ trùng: {names}.',
  ),
  nothing: message('nothing', 'لا شيء', 'không có gì'),
  counted: message('Counted: {names}.', 'يُحتسب: {names}.', 'Được tính: {names}.'),
  minimum: message(
    'Passages under {count} words do not count.',
    `لا تُحتسب المقاطع التي تقل عن ${arabicPlural('count', 'كلمة واحدة', 'كلمتين', '# كلمات', '# كلمة')}.`,
    'Không tính các đoạn trùng dưới {count} từ.',
  ),
};
