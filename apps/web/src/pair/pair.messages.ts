import { message } from '@dittograph/core/messages';

export const PAIR = {
  title: message('Pair', 'الزوج', 'Cặp'),
  both: message('{first} and {second}', '{first} و{second}', '{first} và {second}'),
  paragraphsOf: message('Paragraphs of', 'فقرات', 'Đoạn văn của'),
  against: message('{own}, against {other}', '«{own}» مقابل «{other}»', '{own}, so với {other}'),
  lastExcerpt: message(
    'The bar of B ends at its last excerpt.',
    'ينتهي شريط «ب» عند آخر مقتطف منه.',
    'Thanh của B kết thúc ở phần trích cuối cùng.',
  ),
  whole: message('Whole texts', 'النصان كاملين', 'Toàn văn'),
  key: message('Key: {key}', 'المفتاح: {key}', 'Phím: {key}'),
  longestFirst: message('Longest first', 'الأطول أولًا', 'Dài nhất trước'),
  none: message('No passage matches.', 'لا يتطابق أي مقطع.', 'Không có đoạn nào trùng.'),
  ribbons: message(
    'Where the passages lie in each text',
    'مواضع المقاطع في كل نص',
    'Vị trí các đoạn trùng trong mỗi văn bản',
  ),
  passage: message('Passage {number}', 'المقطع {number}', 'Đoạn trùng {number}'),
  matching: message('Matching words', 'كلمات متطابقة', 'Từ trùng'),
  changed: message('Changed words', 'كلمات مغيَّرة', 'Từ bị đổi'),
  leftOut: message('Left out', 'مستثنى', 'Không tính'),
  measure: message('Measure', 'المقياس', 'Chỉ số'),
  value: message('Value', 'القيمة', 'Giá trị'),
  meaning: message('Meaning', 'المعنى', 'Ý nghĩa'),
  sentences: message('Sentences', 'الجمل', 'Các câu'),
  alsoPair: message(
    'The two are also a pair, for other passages.',
    'وهما أيضًا زوج متطابق في مقاطع أخرى.',
    'Hai tài liệu này cũng là một cặp, do các đoạn trùng khác.',
  ),
};
