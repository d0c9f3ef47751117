import { message } from '@dittograph/core/messages';

export const VERDICT_ON = {
  document: {
    label: message('Verdict on this document', 'القرار بشأن هذا المستند', 'Kết luận về tài liệu này'),
    note: message('Note on this document', 'ملاحظة على هذا المستند', 'Ghi chú về tài liệu này'),
  },
  pair: {
    label: message('Verdict on this pair', 'القرار بشأن هذا الزوج', 'Kết luận về cặp này'),
    note: message('Note on this pair', 'ملاحظة على هذا الزوج', 'Ghi chú về cặp này'),
  },
  case: {
    label: message('Verdict on this case', 'القرار بشأن هذه الحالة', 'Kết luận về trường hợp này'),
    note: message('Note on this case', 'ملاحظة على هذه الحالة', 'Ghi chú về trường hợp này'),
  },
};

export const VERDICT = {
  note: message('Note', 'ملاحظة', 'Ghi chú'),
  by: message('by {name}', 'بواسطة {name}', 'bởi {name}'),
  signed: message('By {name}', 'بواسطة {name}', 'Bởi {name}'),
  inPair: message('{decision} in a pair', '{decision} في زوج', '{decision} trong một cặp'),
  throughPair: message(
    '<b>{decision}</b> in the pair with {name}. A verdict on this document itself takes the place of that.',
    '<b>{decision}</b> في الزوج مع {name}. وأي قرار بشأن هذا المستند نفسه يحلّ محل ذلك.',
    '<b>{decision}</b> trong cặp với {name}. Kết luận về chính tài liệu này sẽ thay cho kết luận đó.',
  ),
  yourName: message('Your name', 'اسمك', 'Tên của bạn'),
  yourNameMeaning: message(
    'It goes on your verdicts. This browser remembers it.',
    'يُدوَّن مع قراراتك، ويتذكره هذا المتصفح.',
    'Tên được ghi kèm kết luận của bạn. Trình duyệt này sẽ ghi nhớ.',
  ),
};

export const VERSIONS = {
  earlierNote: message('Earlier note', 'ملاحظة سابقة', 'Ghi chú trước đây'),
  earlier: message('{decision} earlier', '{decision} سابقًا', '{decision} trước đây'),
  replaced: message(
    '{name} has been replaced, and is kept as it was judged',
    'استُبدل {name}، وهو محفوظ كما كان عند الحكم عليه',
    '{name} đã bị thay thế, và được giữ nguyên như lúc kết luận',
  ),
  others: message('Other versions:', 'الإصدارات الأخرى:', 'Các phiên bản khác:'),
  aNote: message('A note', 'ملاحظة', 'Một ghi chú'),
  on: message('<b>{said}</b> on {subject}', '<b>{said}</b> بشأن {subject}', '<b>{said}</b> về {subject}'),
};

export const MORE = {
  rest: message('Show {count} more', 'إظهار المزيد ({count})', 'Hiện thêm {count}'),
  some: message(
    'Show {count} more of {rest, number}',
    'إظهار {count} أخرى من {rest, number}',
    'Hiện thêm {count} trong số {rest, number}',
  ),
};
