// The details of entries in the audit log. They are stored, so none may be renamed.
import { arabicPlural, message } from '../message.ts';

export const AUDIT_CODES = {
  'and-then': message('{first}; {second}', '{first}؛ {second}', '{first}; {second}'),
  'and-also': message('{first}, {second}', '{first}، {second}', '{first}, {second}'),
  'whole-report': message('whole', 'كاملًا', 'toàn bộ'),
  'one-pair': message('pair', 'زوج', 'một cặp'),
  printed: message(
    'print of {view, select, overview {the overview} missing {a link to a missing document} other {{view}}}',
    'طباعة {view, select, overview {النظرة العامة} case {حالة} document {مستند} pair {زوج} lead {قرينة} pairs {الأزواج} shared {المقاطع المشتركة} map {الخريطة} search {نتائج البحث} missing {رابط إلى مستند مفقود} other {{view}}}',
    'bản in {view, select, overview {trang tổng quan} case {một trường hợp} document {một tài liệu} pair {một cặp} lead {một dấu hiệu nghi vấn} pairs {các cặp} shared {các đoạn dùng chung} map {bản đồ} search {kết quả tìm kiếm} missing {liên kết đến tài liệu không còn} other {{view}}}',
  ),
  'wrote-note': message('wrote the note', 'كتب الملاحظة', 'đã viết ghi chú'),
  decided: message(
    '{decision, select, confirmed {confirmed} dismissed {dismissed} other {undecided}}',
    '{decision, select, confirmed {مؤكَّد} dismissed {مستبعَد} other {لم يُحسم}}',
    '{decision, select, confirmed {đã xác nhận} dismissed {đã bác bỏ} other {chưa kết luận}}',
  ),
  'set-aside': message(
    'set aside {isPassage, select, true {a passage} other {the match}}: {reason}',
    'نحّى {isPassage, select, true {مقطعًا} other {التطابق}}: {reason}',
    'đã loại trừ {isPassage, select, true {một đoạn trùng} other {phần trùng}}: {reason}',
  ),
  'counted-again': message(
    'counted {isPassage, select, true {a passage} other {the match}} again',
    'أعاد احتساب {isPassage, select, true {مقطع} other {التطابق}}',
    'đã tính lại {isPassage, select, true {một đoạn trùng} other {phần trùng}}',
  ),
  'with-verdicts': message(
    'with {count, plural, one {# verdict} other {# verdicts}}',
    `مع ${arabicPlural('count', 'قرار واحد', 'قرارين', '# قرارات', '# قرارًا', '# قرار')}`,
    'cùng {count, number} kết luận',
  ),
  renamed: message('renamed from {name}', 'تغيّر الاسم، وكان {name}', 'đổi tên từ {name}'),
  'setting-set': message(
    '{setting, select, compareWithArchive {comparing with the archive} addToArchive {adding to the archive} map {the map} meaning {comparing by meaning} other {the n-gram size}} set to {value, select, true {on} false {off} other {{value}}}',
    '{setting, select, compareWithArchive {المقارنة بالأرشيف} addToArchive {الإضافة إلى الأرشيف} map {الخريطة} meaning {المقارنة في المعنى} other {طول المتتالية}}: {value, select, true {تشغيل} false {إيقاف} other {{value}}}',
    '{setting, select, compareWithArchive {so sánh với kho lưu trữ} addToArchive {thêm vào kho lưu trữ} map {bản đồ} meaning {so sánh về ý} other {độ dài n-gram}}: {value, select, true {bật} false {tắt} other {{value}}}',
  ),
  'retention-set': message(
    'retention period set to {now}, from {before}',
    'مدة الاحتفاظ الجديدة: {now}، والسابقة: {before}',
    'thời hạn lưu giữ đổi từ {before} thành {now}',
  ),
  period: message(
    '{days, plural, =0 {none} one {# day} other {# days}}',
    '{days, plural, =0 {بلا حد} one {يوم واحد} two {يومان} few {# أيام} many {# يومًا} other {# يوم}}',
    '{days, plural, =0 {không giới hạn} other {# ngày}}',
  ),
  'quota-set': message(
    'a quota of {megabytes} MB',
    'حصة قدرها {megabytes} ميغابايت',
    'hạn mức {megabytes} MB',
  ),
  'quota-lifted': message('no quota', 'بلا حصة محدّدة', 'không có hạn mức'),
  'invited-administrator': message(
    'invited {email} as its administrator',
    'دعا {email} مسؤولًا عنه',
    'đã mời {email} làm quản trị viên',
  ),
  role: message(
    '{role, select, administrator {administrator} other {teacher}}',
    '{role, select, administrator {مسؤول} other {مدرّس}}',
    '{role, select, administrator {quản trị viên} other {giảng viên}}',
  ),
  'person-changed': message(
    '{field, select, name {name} email {email} other {role}} from {before} to {now}',
    '{field, select, name {الاسم} email {البريد الإلكتروني} other {الدور}} من {before} إلى {now}',
    '{field, select, name {tên} email {email} other {vai trò}} từ {before} thành {now}',
  ),
  'key-scope': message(
    'scope {scope, select, upload {upload} read {read} other {full}}',
    'النطاق: {scope, select, upload {التسليم} read {القراءة} other {كامل}}',
    'phạm vi {scope, select, upload {nộp bài} read {đọc} other {toàn quyền}}',
  ),
  'added-co-teacher': message(
    'added the co-teacher {email}',
    'أضاف المدرّس المشارك {email}',
    'đã thêm giảng viên đồng phụ trách {email}',
  ),
  'removed-co-teacher': message(
    'removed the co-teacher {email}',
    'أزال المدرّس المشارك {email}',
    'đã gỡ giảng viên đồng phụ trách {email}',
  ),
  dated: message('dated {date}', 'أُرِّخ في {date}', 'ghi ngày {date}'),
  'dated-anew': message(
    'dated {date}, and was {before}',
    'أُرِّخ في {date}، وكان {before}',
    'ghi ngày {date}, trước đó là {before}',
  ),
  undated: message('undated', 'بلا تاريخ', 'chưa có ngày'),
  'joined-students': message('joined two students', 'دمج طالبين', 'đã gộp hai sinh viên'),
  'said-whose': message('said whose it is', 'حدَّد صاحبه', 'đã cho biết tệp của ai'),
  'said-anothers': message(
    "said that it is another student's",
    'أفاد بأنه لطالب آخر',
    'đã cho biết tệp là của sinh viên khác',
  ),
};
