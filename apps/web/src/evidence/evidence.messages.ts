import { arabicPlural, message } from '@dittograph/core/messages';

export const EVIDENCE = {
  ofPair: message(
    'Passages that two documents have in common',
    'المقاطع المشتركة بين مستندين',
    'Các đoạn trùng giữa hai tài liệu',
  ),
  ofDocument: message(
    'Matched text in one document',
    'النص المتطابق في مستند واحد',
    'Phần trùng trong một tài liệu',
  ),
  matchesOther: message(
    '<b>{share}</b> matches the other: {matched, number} of {count, plural, one {# word} other {# words}}',
    `يطابق الآخرَ بنسبة <b>{share}</b>: {matched, number} من ${arabicPlural('count', 'كلمة واحدة', 'كلمتين', '# كلمات', '# كلمة')}`,
    'Trùng <b>{share}</b> với tài liệu kia: {matched, number} trên {count, number} từ',
  ),
  matchesSource: message(
    '{share} matches {name}',
    'تطابق بنسبة {share} مع {name}',
    'Trùng {share} với {name}',
  ),
  text: message('The text', 'النص', 'Văn bản'),
  previewOfRows: message(
    'This preview leaves out {count, plural, one {# row} other {# rows}}. The printed evidence is whole.',
    'صفوف لا تعرضها هذه المعاينة: {count, number}. أما الأدلة المطبوعة فكاملة.',
    'Bản xem trước này bỏ bớt {count, number} hàng. Bản in có đầy đủ.',
  ),
  previewOfParagraphs: message(
    'This preview leaves out {count, plural, one {# paragraph} other {# paragraphs}}. The printed evidence is whole.',
    'فقرات لا تعرضها هذه المعاينة: {count, number}. أما الأدلة المطبوعة فكاملة.',
    'Bản xem trước này bỏ bớt {count, number} đoạn văn. Bản in có đầy đủ.',
  ),
  verdict: message('Verdict', 'القرار', 'Kết luận'),
  by: message('by {name}', 'بقرار من {name}', 'bởi {name}'),
  byNobody: message('(no name was given)', '(لم يُذكر اسم)', '(không ghi tên)'),
  back: message('‹ Back to the review', '‹ العودة إلى المراجعة', '‹ Quay lại trang xem xét'),
  print: message('Print, or save as PDF', 'طباعة أو حفظ بصيغة PDF', 'In hoặc lưu thành PDF'),
  settings: message('Settings', 'الإعدادات', 'Thiết lập'),
  noTemplate: message('No template was given.', 'لم يُحدَّد قالب.', 'Không có văn bản mẫu.'),
  template: message('Template', 'القالب', 'Văn bản mẫu'),
  checkedBy: message('Checked by', 'برنامج الفحص', 'Kiểm tra bằng'),
  printed: message('Printed', 'تاريخ الطباعة', 'Ngày in'),
  page: message('Page {page} of {pages}', 'الصفحة {page} من {pages}', 'Trang {page} trên {pages}'),
};
