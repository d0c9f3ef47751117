import { message } from '@dittograph/core/messages';

export const FRAME = {
  close: message('Close', 'إغلاق', 'Đóng'),
  key: message('Key: {key}', 'المفتاح: {key}', 'Phím: {key}'),
  skip: message('Skip to the content', 'انتقل إلى المحتوى', 'Chuyển đến nội dung'),
  report: message('Report', 'التقرير', 'Báo cáo'),
  overview: message('Overview', 'نظرة عامة', 'Tổng quan'),
  pairs: message('Pairs', 'الأزواج', 'Các cặp'),
  shared: message('Shared passages', 'المقاطع المشتركة', 'Đoạn dùng chung'),
  map: message('Map', 'الخريطة', 'Bản đồ'),
  hideNames: message('Hide names', 'إخفاء الأسماء', 'Ẩn tên'),
  hideNamesMeaning: message(
    'Numbers stand for authors and files, and their names are masked in the texts and notes.',
    'تحلّ الأرقام محل أسماء الكتّاب والملفات، وتُحجب أسماؤهم في النصوص والملاحظات.',
    'Dùng số thay cho tên tác giả và tên tệp; tên của họ được che trong văn bản và ghi chú.',
  ),
  dark: message('Dark', 'داكن', 'Nền tối'),
  broken: message('This view cannot be shown', 'يتعذّر عرض هذه الصفحة', 'Không hiển thị được trang này'),
  damaged: message(
    'The report may be damaged. ({error})',
    'قد يكون التقرير تالفًا. ({error})',
    'Báo cáo có thể đã bị hỏng. ({error})',
  ),
};

export const SWITCH_BAR = {
  name: message('Left out of the scores', 'المستثنى من النسب', 'Phần không tính vào tỷ lệ trùng'),
  lead: message('Leave out of the scores', 'استثنِ من النسب', 'Không tính vào tỷ lệ trùng'),
  minimum: message(
    'Passages under {input} words',
    'المقاطع الأقل من {input} كلمة',
    'Đoạn trùng dưới {input} từ',
  ),
  reset: message('Reset', 'إعادة الضبط', 'Đặt lại'),
};

export const KEYS = {
  title: message('Keys', 'الاختصارات', 'Phím tắt'),
  passage: message(
    'Next and previous passage (also n and p)',
    'المقطع التالي والسابق (وكذلك n وp)',
    'Đoạn trùng kế tiếp và trước đó (hoặc n và p)',
  ),
  sibling: message(
    'Next and previous case, pair, document or lead',
    'التالي والسابق من الحالات أو الأزواج أو المستندات أو القرائن',
    'Trường hợp, cặp, tài liệu hoặc dấu hiệu kế tiếp và trước đó',
  ),
  decide: message(
    'Confirmed, dismissed, undecided',
    'مؤكَّد، مستبعَد، لم يُحسم',
    'Xác nhận, bác bỏ, chưa kết luận',
  ),
  aside: message(
    'Set a source or a passage aside',
    'تنحية مصدر أو مقطع',
    'Loại trừ một nguồn hoặc đoạn trùng',
  ),
  whole: message(
    'Whole texts around the passages',
    'النصان كاملين حول المقاطع',
    'Toàn văn quanh các đoạn trùng',
  ),
  search: message('Search', 'البحث', 'Tìm kiếm'),
  map: message('Move on the map', 'التنقل في الخريطة', 'Di chuyển trên bản đồ'),
  these: message('These keys', 'هذه الاختصارات', 'Bảng phím này'),
  leave: message(
    'Leave a field, or close this',
    'مغادرة الحقل، أو إغلاق هذه النافذة',
    'Rời ô nhập, hoặc đóng bảng này',
  ),
};

export const EXPORT = {
  title: message('Export', 'تصدير', 'Xuất'),
  copy: message(
    'A copy of the report, with your verdicts',
    'نسخة من التقرير مع قراراتك',
    'Bản sao báo cáo, kèm kết luận của bạn',
  ),
  copyHolds: message(
    '{isBlind, select, true {It holds every text. The names that are hidden here are left out of it for good} other {It holds every text and name}}. <code>dittograph review</code> opens it too.',
    '{isBlind, select, true {تحوي كل النصوص. أما الأسماء المخفية هنا فتُحذف منها نهائيًا} other {تحوي كل النصوص والأسماء}}. ويفتحها أيضًا الأمر <code>dittograph review</code>.',
    '{isBlind, select, true {Bản sao chứa mọi văn bản. Những tên đang ẩn ở đây bị bỏ hẳn khỏi bản sao} other {Bản sao chứa mọi văn bản và tên}}. Lệnh <code>dittograph review</code> cũng mở được.',
  ),
  page: message('Save as a page', 'حفظ في صفحة ويب', 'Lưu thành trang web'),
  json: message('Save as JSON', 'حفظ بصيغة JSON', 'Lưu thành JSON'),
  tables: message('For a spreadsheet', 'لبرنامج الجداول', 'Cho bảng tính'),
  tablesHold: message(
    'Scores and names as they are shown now, with your verdicts.',
    'النسب والأسماء كما تظهر الآن، مع قراراتك.',
    'Tỷ lệ trùng và tên như đang hiển thị, kèm kết luận của bạn.',
  ),
  documents: message('Documents as CSV', 'المستندات بصيغة CSV', 'Tài liệu dạng CSV'),
  pairs: message('Pairs as CSV', 'الأزواج بصيغة CSV', 'Các cặp dạng CSV'),
  committee: message('For a committee', 'للجنة', 'Cho hội đồng'),
  evidence: message(
    'Open a case, a pair or a document, and choose Evidence.',
    'افتح حالة أو زوجًا أو مستندًا، ثم اختر «الأدلة».',
    'Mở một trường hợp, cặp hoặc tài liệu, rồi chọn Minh chứng.',
  ),
  inBrowser: message(
    'Verdicts are kept in this browser. Save a copy to keep them for good, or to pass them on.',
    'تُحفظ القرارات في هذا المتصفح. احفظ نسخة لتبقى دائمًا أو لتسلّمها لغيرك.',
    'Kết luận được giữ trong trình duyệt này. Hãy lưu một bản sao để giữ lâu dài hoặc gửi cho người khác.',
  ),
  uncopied: message(
    'Your latest verdicts are only in this browser, not in the report file. Export a copy to keep them, or to pass them on.',
    'قراراتك الأخيرة موجودة في هذا المتصفح فقط، وليست في ملف التقرير. صدِّر نسخة لتحتفظ بها أو لتسلّمها لغيرك.',
    'Các kết luận mới nhất của bạn chỉ nằm trong trình duyệt này, chưa có trong tệp báo cáo. Hãy xuất một bản sao để giữ lại hoặc gửi đi.',
  ),
};

export const FAULTS = {
  notSaved: message(
    'Your latest verdicts are not saved: {error} Export a copy to keep them.',
    'لم تُحفظ قراراتك الأخيرة: {error} صدِّر نسخة لتحتفظ بها.',
    'Các kết luận mới nhất của bạn chưa được lưu: {error} Hãy xuất một bản sao để giữ lại.',
  ),
  notRead: message(
    'Verdicts that were given earlier or elsewhere could not be read: {error}',
    'تعذّرت قراءة القرارات التي اتُّخذت سابقًا أو في مكان آخر: {error}',
    'Không đọc được các kết luận đã đưa ra trước đây hoặc ở nơi khác: {error}',
  ),
  retry: message('Try again', 'إعادة المحاولة', 'Thử lại'),
  verdictRefused: message(
    'Your verdict on {subject}{more, select, 0 {} other { and {more, number} more}} was not saved.',
    'لم يُحفظ قرارك بشأن {subject}{more, select, 0 {} other { وغيره ({more, number})}}.',
    'Kết luận của bạn về {subject}{more, select, 0 {} other { và {more, number} mục khác}} chưa được lưu.',
  ),
  asideRefused: message(
    'Your change to what is set aside was not saved: {subject}{more, select, 0 {} other { and {more, number} more}}.',
    'لم يُحفظ تعديلك على ما نُحِّي: {subject}{more, select, 0 {} other { وغيره ({more, number})}}.',
    'Thay đổi của bạn về phần loại trừ chưa được lưu: {subject}{more, select, 0 {} other { và {more, number} mục khác}}.',
  ),
  yours: message('Yours was: <b>{said}</b>', 'كان قرارك: <b>{said}</b>', 'Lựa chọn của bạn: <b>{said}</b>'),
  saveMine: message('Save mine instead', 'حفظ قراري بدلًا منه', 'Vẫn lưu lựa chọn của tôi'),
  dropMine: message('Drop mine', 'تجاهل قراري', 'Bỏ lựa chọn của tôi'),
};
