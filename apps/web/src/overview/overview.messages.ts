import { arabicPlural, message } from '@dittograph/core/messages';

export const OVERVIEW = {
  advice: message(
    'Read the passages before you decide.',
    'اقرأ المقاطع قبل أن تقرّر.',
    'Hãy đọc các đoạn trùng trước khi kết luận.',
  ),
  documents: message('Documents', 'المستندات', 'Tài liệu'),
  document: message('Document', 'المستند', 'Tài liệu'),
  matched: message('Matched', 'التطابق', 'Tỷ lệ trùng'),
  mostlyWith: message('Mostly with', 'معظمه مع', 'Chủ yếu với'),
  noneFits: message(
    'No document fits this search and filter.',
    'لا يوجد مستند يوافق هذا البحث وهذه التصفية.',
    'Không có tài liệu nào khớp với tìm kiếm và bộ lọc này.',
  ),
  uncheckedFiles: message(
    'Files that could not be checked',
    'ملفات تعذّر فحصها',
    'Các tệp không kiểm tra được',
  ),
  unchecked: message('{files} could not be checked', 'تعذّر الفحص: {files}', 'Không kiểm tra được {files}'),
  byScore: message('Documents by score', 'المستندات بحسب نسبة التطابق', 'Tài liệu theo tỷ lệ trùng'),
  groups: message('Groups', 'المجموعات', 'Các nhóm'),
  group: message(
    '{count, number} documents are largely the same',
    `${arabicPlural('count', 'مستند واحد', 'مستندان', '# مستندات', '# مستندًا', '# مستند')} بنصّ واحد تقريبًا`,
    '{count, number} tài liệu gần như giống hệt nhau',
  ),
  flags: message('Flags', 'التنبيهات', 'Cảnh báo'),
  roster: message('Roster', 'قائمة الطلاب', 'Danh sách lớp'),
  checkedBy: message('Checked by {maker}', 'أُجري الفحص بواسطة {maker}', 'Kiểm tra bằng {maker}'),
};

export const ROW = {
  tooShort: message('Too short to compare', 'أقصر من أن يُقارَن', 'Quá ngắn để so sánh'),
  shared: message('+{share} shared', '+{share} مشترك', '+{share} dùng chung'),
  sharedMeaning: message(
    'In shared passages, which stay out of the score',
    'في مقاطع مشتركة لا تدخل في النسبة',
    'Nằm trong các đoạn dùng chung, không tính vào tỷ lệ trùng',
  ),
  andMore: message('and {count} more', 'وغيره ({count})', 'và {count} tài liệu khác'),
  andCommon: message('and text that many have', 'ونص يرد لدى كثيرين', 'và câu chữ có ở nhiều bài'),
  common: message('Text that many have', 'نص يرد لدى كثيرين', 'Câu chữ có ở nhiều bài'),
  aside: message('Partly set aside', 'نُحِّي بعضه', 'Có phần đã loại trừ'),
};

export const QUERY = {
  search: message('Search names', 'ابحث في الأسماء', 'Tìm theo tên'),
  show: message('Show', 'إظهار', 'Hiện'),
  sort: message('Sort', 'الترتيب', 'Sắp xếp'),
  lines: message(
    '{count, plural, one {# line} other {# lines}}',
    arabicPlural('count', 'سطر واحد', 'سطران', '# أسطر', '# سطرًا', '# سطر'),
    '{count, number} dòng',
  ),
};

export const PAIRS = {
  meaning: message(
    'Documents that have a passage in common. The share is that of the side with more.',
    'مستندات بينها مقطع متطابق. والنسبة المعروضة للطرف الأعلى تطابقًا.',
    'Các tài liệu có đoạn trùng nhau. Tỷ lệ là của bên trùng nhiều hơn.',
  ),
  none: message('No pair to show.', 'لا توجد أزواج لعرضها.', 'Không có cặp nào để hiển thị.'),
};

export const SHARED = {
  title: message(
    '{count, plural, one {# shared passage} other {# shared passages}}',
    arabicPlural(
      'count',
      'مقطع مشترك واحد',
      'مقطعان مشتركان',
      '# مقاطع مشتركة',
      '# مقطعًا مشتركًا',
      '# مقطع مشترك',
    ),
    '{count, number} đoạn dùng chung',
  ),
  holders: message(
    'In {count, plural, one {# document} other {# documents}}',
    `في ${arabicPlural('count', 'مستند واحد', 'مستندين', '# مستندات', '# مستندًا', '# مستند')}`,
    'Trong {count, number} tài liệu',
  ),
};
