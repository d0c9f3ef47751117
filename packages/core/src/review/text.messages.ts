// What the views of a document, a pair and the map say.
import type { Flag } from '../document/document.ts';
import { arabicPlural, type Message, message } from '../messages/message.ts';

export const TEXT = {
  beforeHeadings: message('Before the first heading', 'قبل العنوان الأول', 'Trước đề mục đầu tiên'),
  common: message('Text that many have', 'نص يرد لدى كثيرين', 'Câu chữ có ở nhiều bài'),
  noMatch: message('No match', 'لا تطابق', 'Không trùng'),
  leftOut: message('(left out)', '(مستثنى)', '(không tính)'),
  byMeaning: message('(by meaning)', '(في المعنى)', '(về ý)'),
  overlap: message(
    'Words that several sources have are counted once, under one of them. “In all” is everything that a source matches.',
    'الكلمات التي ترد في عدة مصادر تُحتسب مرة واحدة لأحدها. و«الإجمالي» هو كل ما يطابقه المصدر.',
    'Những từ có ở nhiều nguồn chỉ được tính một lần, cho một nguồn. “Tổng” là toàn bộ phần trùng với nguồn đó.',
  ),
  moreSigns: message(
    '[{count, number} more signs]',
    '[علامات أخرى: {count, number}]',
    '[thêm {count, number} ký hiệu]',
  ),
  begins: message('begins', 'يبدأ', 'bắt đầu'),
  ends: message('ends', 'ينتهي', 'kết thúc'),
  cell: message('Row {row}, column {column}', 'الصف {row}، العمود {column}', 'Hàng {row}, cột {column}'),
  inGroup: message(
    'It is in a group of {count, plural, one {# document} other {# documents}} that are largely the same.',
    `ينتمي إلى مجموعة من ${arabicPlural('count', 'مستند واحد', 'مستندين', '# مستندات', '# مستندًا', '# مستند')} يتطابق معظم نصها.`,
    'Tài liệu này thuộc một nhóm {count, number} tài liệu phần lớn giống nhau.',
  ),
};

export const ASIDES: Partial<Record<Flag, Message>> = {
  'hidden-text': message('hidden', 'مخفي', 'ẩn'),
  'partly-scanned': message('not read', 'لم يُقرأ', 'chưa đọc'),
  'recognised-text': message('OCR', 'تعرّف ضوئي', 'nhận dạng OCR'),
  'garbled-text': message('garbled', 'مشوَّه', 'lỗi chữ'),
  'obscured-text': message('obscured', 'محجوب', 'bị che'),
};

/** Arabic says "from … to", as a range with a dash can be read either way round there. */
export const PLACES = {
  page: message('page {first}', 'الصفحة {first}', 'trang {first}'),
  pages: message('pages {first}–{last}', 'الصفحات {first} إلى {last}', 'các trang {first}–{last}'),
  line: message('line {first}', 'السطر {first}', 'dòng {first}'),
  lines: message('lines {first}–{last}', 'الأسطر {first} إلى {last}', 'các dòng {first}–{last}'),
  characters: message(
    'characters {first, number}–{last, number}',
    'المحارف {first, number} إلى {last, number}',
    'ký tự {first, number}–{last, number}',
  ),
};

export const WEIGHTS = {
  notCounted: message('not counted: {reason}', 'لا يُحتسب: {reason}', 'không tính: {reason}'),
  onOneSide: message(
    '{words}; not counted in {side}: {reason}',
    '{words}؛ لا يُحتسب في «{side}»: {reason}',
    '{words}; không tính ở {side}: {reason}',
  ),
  byMeaning: message(
    'matches by meaning are left out',
    'التطابقات في المعنى مستثناة',
    'phần trùng về ý không được tính',
  ),
  under: message(
    'under {count, number} words',
    `أقل من ${arabicPlural('count', 'كلمة واحدة', 'كلمتين', '# كلمات', '# كلمة')}`,
    'dưới {count, number} từ',
  ),
  lead: message('only a lead', 'مجرد قرينة', 'chỉ là dấu hiệu nghi vấn'),
  masked: message('its words are left out', 'كلماته مستثناة', 'các từ trong đó không được tính'),
};

export const FACTS = {
  source: message('Source', 'مصدر', 'Nguồn'),
  version: message('Version {number}', 'الإصدار {number}', 'Phiên bản {number}'),
  replaced: message(
    'Version {number}, replaced',
    'الإصدار {number}، مستبدَل',
    'Phiên bản {number}, đã bị thay thế',
  ),
  archived: message('Archived', 'مؤرشف', 'Đã lưu trữ'),
  archivedIn: message('Archived in {collection}', 'مؤرشف في {collection}', 'Lưu trữ trong {collection}'),
  tooShort: message('too short to compare', 'أقصر من أن يُقارَن', 'quá ngắn để so sánh'),
  dated: message('dated {date}', 'بتاريخ {date}', 'đề ngày {date}'),
  sent: message('sent {date}', 'سُلِّم في {date}', 'nộp {date}'),
};

/** Each stands before a number, in place of a name. */
export const HIDDEN_NAMES = {
  document: message('Document', 'مستند', 'Tài liệu'),
  source: FACTS.source,
  archived: message('Archived', 'مؤرشف', 'Bài lưu trữ'),
  file: message('File', 'ملف', 'Tệp'),
};

export const SIMILARITIES = {
  red: message('{limit} or more', '{limit} فأكثر', 'từ {limit} trở lên'),
  orange: message('under {limit}', 'أقل من {limit}', 'dưới {limit}'),
  green: message('nothing shared', 'لا شيء مشترك', 'không có gì chung'),
};
