import { message } from '@dittograph/core/messages';

export const DEAD_LINK = {
  overview: message(
    'The <link>overview</link> lists what this report holds.',
    'تعرض <link>النظرة العامة</link> ما في هذا التقرير.',
    'Trang <link>tổng quan</link> liệt kê nội dung của báo cáo này.',
  ),
  old: message(
    'This link is from an older Dittograph',
    'هذا الرابط من إصدار أقدم من Dittograph',
    'Liên kết này thuộc một bản Dittograph cũ',
  ),
  whyOld: message(
    "It names a document by its position in a report, where another student's may stand now.",
    'يحدد المستند بموضعه في التقرير، وقد يكون في ذلك الموضع الآن مستند طالب آخر.',
    'Liên kết chỉ tài liệu theo vị trí trong báo cáo, mà vị trí đó giờ có thể là bài của sinh viên khác.',
  ),
  gone: message(
    'A document of this link is not in this report',
    'أحد مستندات هذا الرابط ليس في هذا التقرير',
    'Một tài liệu của liên kết này không có trong báo cáo',
  ),
  whyGone: message(
    'It was removed or changed, cannot be told from an identical file, or belongs to another report.',
    'لعله حُذف أو تغيّر، أو تعذّر تمييزه من ملف مطابق له، أو كان من تقرير آخر.',
    'Tài liệu đã bị xóa hoặc thay đổi, không phân biệt được với một tệp giống hệt, hoặc thuộc báo cáo khác.',
  ),
  noLead: message(
    'This lead is not in this report',
    'هذه القرينة ليست في هذا التقرير',
    'Dấu hiệu này không có trong báo cáo',
  ),
  whyNoLead: message(
    'It holds {first} and {second}, but does not list them as a lead.',
    'يضم التقرير {first} و{second}، لكنه لا يدرجهما قرينةً.',
    'Báo cáo có {first} và {second}, nhưng không liệt kê chúng là dấu hiệu nghi vấn.',
  ),
  arePair: message('They are a pair.', 'هما زوج متطابق.', 'Chúng là một cặp.'),
  noPair: message(
    'This pair is not in this report',
    'هذا الزوج ليس في هذا التقرير',
    'Cặp này không có trong báo cáo',
  ),
  whyNoPair: message(
    'It holds {first} and {second}, but does not list them as a pair. <code>dittograph compare</code> lines up any two.',
    'يضم التقرير {first} و{second}، لكنه لا يدرجهما زوجًا. والأمر <code>dittograph compare</code> يقابل بين أي مستندين.',
    'Báo cáo có {first} và {second}, nhưng không liệt kê chúng thành một cặp. Lệnh <code>dittograph compare</code> đối chiếu được hai tài liệu bất kỳ.',
  ),
  nothing: message('Nothing is at this link', 'لا شيء في هذا الرابط', 'Liên kết này không dẫn tới đâu'),
  cutShort: message('It may be cut short.', 'لعله مبتور.', 'Có thể liên kết bị cắt mất một phần.'),
};

const missing = (en: string, ar: string, vi: string) =>
  message(
    `The ${en} that this link points to is not in this report.` as 'The place is missing.',
    `لا يضم هذا التقرير ${ar} في هذا الرابط.`,
    `${vi} mà liên kết này trỏ tới không có trong báo cáo.`,
  );

export const MISSING = {
  source: missing('source', 'المصدر المقصود', 'Nguồn'),
  passage: missing('passage', 'المقطع المقصود', 'Đoạn trùng'),
  cell: missing('cell', 'الخلية المقصودة', 'Ô'),
  document: missing('document', 'المستند المقصود', 'Tài liệu'),
};
