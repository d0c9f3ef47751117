import { message } from '@dittograph/core/messages';

export const CASE_LIST = {
  andMore: message(
    'and {count, number} more',
    'وغيرها ({count, number})',
    'và {count, number} tài liệu khác',
  ),
  with: message('with {names}', 'مع {names}', 'với {names}'),
  noneFits: message(
    'No case fits this search and filter.',
    'لا توجد حالة توافق هذا البحث وهذه التصفية.',
    'Không có trường hợp nào khớp với tìm kiếm và bộ lọc này.',
  ),
  showThem: message('Show them', 'إظهارها', 'Xem các tài liệu này'),
};

export const CASE_PAGE = {
  tab: message('Case', 'الحالة', 'Trường hợp'),
  evidence: message('Evidence', 'الأدلة', 'Minh chứng'),
  members: message('Documents in this case', 'مستندات هذه الحالة', 'Tài liệu trong trường hợp này'),
  inCase: message('{share} in this case', '{share} في هذه الحالة', '{share} trong trường hợp này'),
  inAll: message('{share} matched in all', 'إجمالي التطابق {share}', 'tổng cộng trùng {share}'),
  others: message('They match', 'ما تتطابق معه', 'Trùng với'),
  othersMeaning: message(
    'These are not in the case, and its verdict says nothing of them.',
    'هذه ليست طرفًا في الحالة، ولا يشملها قرارها.',
    'Các tài liệu này không thuộc trường hợp, và kết luận không áp dụng cho chúng.',
  ),
  pairs: message('Its pairs', 'أزواجها', 'Các cặp'),
  beyond: message(
    'Their matches outside this case',
    'تطابقاتها خارج هذه الحالة',
    'Phần trùng ngoài trường hợp này',
  ),
  strongest: message('The strongest pair', 'أقوى الأزواج', 'Cặp trùng nhiều nhất'),
  openPair: message('Open the pair', 'فتح الزوج', 'Mở cặp này'),
  common: message(
    'Text that many have, in {name}',
    'نص يرد لدى كثيرين، في {name}',
    'Câu chữ có ở nhiều bài, trong {name}',
  ),
  open: message(
    'This case is decided only in part. These are new to it, or were left undecided:',
    'لم يُحسم من هذه الحالة إلا جزء. ما يلي جديد عليها أو تُرك دون قرار:',
    'Trường hợp này mới được kết luận một phần. Các mục sau mới được thêm vào, hoặc còn để ngỏ:',
  ),
  own: message(
    "These have a verdict or a note of their own, which the case's does not replace:",
    'لكلٍّ مما يلي قرار أو ملاحظة تخصّه، ولا يحلّ قرار الحالة محلّها:',
    'Các mục sau có kết luận hoặc ghi chú riêng, và kết luận chung không thay thế chúng:',
  ),
  overrule: message('Make them all: {decision}', 'جعلها كلها: {decision}', 'Đổi tất cả thành: {decision}'),
  gone: message('This is no case now', 'لم تعد هذه حالة', 'Đây không còn là một trường hợp'),
  goneBecause: message(
    'Under the present switches, and without what is set aside, too little of it counts. See {names}, or the <link>overview</link>.',
    'لا يُحتسب منها ما يكفي وفق الإعدادات الحالية وبعد إخراج ما نُحِّي. راجع {names}، أو <link>النظرة العامة</link>.',
    'Với thiết lập hiện tại và sau khi trừ phần đã loại, phần được tính còn quá ít. Hãy xem {names}, hoặc trang <link>tổng quan</link>.',
  ),
  partOf: message('Part of {cases}', 'ضمن {cases}', 'Thuộc {cases}'),
};

export const CASE_SHEET = {
  title: message(
    'Matched text in one case',
    'النص المتطابق في حالة واحدة',
    'Phần trùng trong một trường hợp',
  ),
  chosen: message(
    'The passages of {shown, number} of its {count, number} pairs follow. They are the strongest that take in every document; each of the others has evidence of its own.',
    'فيما يلي مقاطع {shown, number} من أزواجها البالغة {count, number}، وهي أقوى الأزواج التي تشمل كل المستندات. ولكل زوج آخر ملف أدلة خاص به.',
    'Sau đây là các đoạn trùng của {shown, number} trong {count, number} cặp. Đó là những cặp mạnh nhất, đủ bao quát mọi tài liệu; mỗi cặp còn lại có hồ sơ minh chứng riêng.',
  ),
  preview: message(
    'This preview leaves out {count, plural, one {# pair} other {# pairs}}. The printed evidence is whole.',
    'تُغفل هذه المعاينة بعض الأزواج ({count, number}). أما الأدلة المطبوعة فكاملة.',
    'Bản xem trước này bỏ bớt {count, number} cặp. Bản in có đầy đủ.',
  ),
};
