import { arabicPlural, message } from '../messages/message.ts';

export const CASE = {
  title: message('Cases', 'الحالات', 'Các trường hợp'),
  name: message('Case {number}', 'الحالة {number}', 'Trường hợp {number}'),
  none: message('No case.', 'لا توجد حالات.', 'Không có trường hợp nào.'),
  tally: message(
    '{count, plural, one {# case} other {# cases}}, {open, select, 0 {all decided} other {{open, number} undecided}}.',
    `${arabicPlural('count', 'حالة واحدة', 'حالتان', '# حالات', '# حالة')}، {open, select, 0 {ولم يبقَ شيء دون قرار} other {المتبقي دون قرار: {open, number}}}.`,
    '{count, number} trường hợp, {open, select, 0 {tất cả đã có kết luận} other {{open, number} chưa kết luận}}.',
  ),
  leftOver: message(
    '{count, plural, one {# more document has} other {# more documents have}} short matches that make no case.',
    'مستندات أخرى فيها تطابقات قصيرة لا تكفي لحالة: {count, number}.',
    'Còn {count, number} tài liệu có đoạn trùng ngắn, chưa đủ thành trường hợp.',
  ),
  range: message('{least} to {most}', 'من {least} إلى {most}', '{least} đến {most}'),
  upTo: message('up to {words}', 'حتى {words}', 'tối đa {words}'),
  pieces: message('short pieces', 'مقاطع قصيرة متفرقة', 'nhiều đoạn ngắn'),
  common: message('text that many have', 'نص يرد لدى كثيرين', 'câu chữ có ở nhiều bài'),
  inPart: message('Confirmed in part', 'مؤكَّد جزئيًا', 'Đã xác nhận một phần'),
  progress: message(
    '{decided, number} of {count, number} decided',
    'حُسم {decided, number} من {count, number}',
    'Đã kết luận {decided, number} trên {count, number}',
  ),
  both: message('{a} and {b}', '{a} و{b}', '{a} và {b}'),
};

export const ASIDE = {
  title: message('Set aside', 'ما نُحِّي', 'Đã loại trừ'),
  meaning: message(
    'A reviewer took these out of the scores.',
    'أخرج أحد المراجعين ما يلي من نسب التطابق.',
    'Người xem xét đã loại những phần này khỏi tỷ lệ trùng.',
  ),
  source: message('Every match with {a}', 'كل تطابق مع {a}', 'Mọi phần trùng với {a}'),
  pair: message('The match of {a} with {b}', 'تطابق {a} مع {b}', 'Phần trùng giữa {a} và {b}'),
  passage: message(
    'The passage “{text}” of {a} and {b}',
    'المقطع «{text}» في {a} و{b}',
    'Đoạn “{text}” của {a} và {b}',
  ),
  text: message('The passage “{text}” of {a}', 'المقطع «{text}» في {a}', 'Đoạn “{text}” của {a}'),
  inCase: message('All the pairs of this case', 'كل أزواج هذه الحالة', 'Mọi cặp của trường hợp này'),
  ring: message(
    'The passage “{text}”, in all {count, number} that have it',
    'المقطع «{text}» في كل المستندات التي تحويه ({count, number})',
    'Đoạn “{text}”, trong cả {count, number} tài liệu có đoạn này',
  ),
  andMore: message('and {count, number} more', 'وغيره ({count, number})', 'và {count, number} mục khác'),
  inSettings: message(
    'Set aside by a reviewer: {count, plural, one {# source or passage} other {# sources or passages}}.',
    'عدد ما نحّاه المراجعون من المصادر والمقاطع: {count, number}.',
    'Người xem xét đã loại trừ {count, number} nguồn hoặc đoạn trùng.',
  ),
  why: message('set aside ({reason})', 'نُحِّي ({reason})', 'đã loại trừ ({reason})'),
  because: message('Set aside: {reason}', 'نُحِّي: {reason}', 'Đã loại trừ: {reason}'),
};

export const SIGNED = {
  by: message('by {name}, {time}', 'بواسطة {name}، {time}', 'bởi {name}, {time}'),
};
