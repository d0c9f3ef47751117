import type { Flag } from '@dittograph/core';
import { COUNT, type Message, message } from '@dittograph/core/messages';

interface Steps {
  previous: Message;
  next: Message;
  place: Message<'index' | 'count'>;
  count: Message<'count'>;
}

/** The Arabic is definite, and its adjectives agree with it. */
const steps = (en: string, ar: string, vi: string, count: Message<'count'>, ending = ''): Steps => ({
  previous: message(`Previous ${en}` as 'Previous', `${ar} السابق${ending}`, `${vi} trước`),
  next: message(`Next ${en}` as 'Next', `${ar} التالي${ending}`, `${vi} sau`),
  place: message(
    `${en} {index, number} of {count, number}` as '{index} {count}',
    `${ar} {index, number} من {count, number}`,
    `${vi} {index, number}/{count, number}`,
  ),
  count,
});

export const FINDS = message(
  '{count, plural, one {# place} other {# places}}',
  'المواضع: {count, number}',
  '{count, number} chỗ',
);
const LEADS = message(
  '{count, plural, one {# lead} other {# leads}}',
  'القرائن: {count, number}',
  '{count, number} dấu hiệu',
);

export const STEPS = {
  case: steps('case', 'الحالة', 'Trường hợp', COUNT.cases, 'ة'),
  document: steps('document', 'المستند', 'Tài liệu', COUNT.documents),
  pair: steps('pair', 'الزوج', 'Cặp', COUNT.pairs),
  lead: steps('lead', 'القرينة', 'Dấu hiệu', LEADS, 'ة'),
  passage: steps('passage', 'المقطع', 'Đoạn trùng', COUNT.passages),
  page: steps('page', 'الصفحة', 'Trang', COUNT.pages, 'ة'),
  place: steps('place', 'الموضع', 'Chỗ', FINDS),
};

export const PARTS = {
  made: message(
    'Dittograph {version} (analyzer {analyzer})',
    '\u2066Dittograph {version}\u2069 (المحلِّل {analyzer})',
    'Dittograph {version} (bộ phân tích {analyzer})',
  ),
  withModel: message(
    'with the language model {model}',
    'بالنموذج اللغوي {model}',
    'với mô hình ngôn ngữ {model}',
  ),
  checkedBy: message('Checked by {made}', 'فُحص ببرنامج {made}', 'Kiểm tra bằng {made}'),
  flagged: message('This document {meaning}.', 'هذا المستند {meaning}.', 'Tài liệu này {meaning}.'),
  otherNames: message('Also handed in as {names}', 'سُلِّم أيضًا باسم {names}', 'Cũng được nộp dưới tên {names}'),
  sameName: message(
    '<b>The authors have the same name.</b> The match with this earlier work counts, because no lasting id shows that it is the same person. Check whether it is.',
    '<b>للكاتبَين الاسم نفسه.</b> يُحتسب التطابق مع هذا العمل السابق، إذ لا يوجد معرّف دائم يثبت أنهما شخص واحد. تحقّق من ذلك.',
    '<b>Hai tác giả trùng tên.</b> Phần trùng với bài trước đây vẫn được tính, vì không có mã định danh lâu dài nào cho thấy đó là cùng một người. Hãy kiểm tra lại.',
  ),
  counted: message('{name}: counted', '{name}: يُحتسب', '{name}: được tính'),
  notCounted: message('{name}: not counted', '{name}: لا يُحتسب', '{name}: không tính'),
};

const BOXED = message(
  'Dashed boxes show where.',
  'تبيّن المربعات المتقطعة موضعه.',
  'Khung nét đứt cho biết vị trí.',
);

/** How the text shows what a flag reports. */
export const FLAG_SIGNS: Partial<Record<Flag, Message>> = {
  'hidden-text': message(
    'It is shown in dashed boxes.',
    'يظهر في مربعات متقطعة.',
    'Phần đó hiện trong khung nét đứt.',
  ),
  'recognised-text': message(
    'Dashed boxes show where it begins and ends.',
    'تبيّن المربعات المتقطعة أين يبدأ وأين ينتهي.',
    'Khung nét đứt cho biết chỗ bắt đầu và kết thúc.',
  ),
  'garbled-text': BOXED,
  'obscured-text': BOXED,
  'look-alike-letters': message(
    'A wavy line marks those words.',
    'تحت تلك الكلمات خط متموّج.',
    'Các từ đó có gạch lượn sóng.',
  ),
  'invisible-characters': message('Each is shown as ¦.', 'يظهر كل منها بالرمز ¦.', 'Mỗi ký tự hiện thành ¦.'),
};
