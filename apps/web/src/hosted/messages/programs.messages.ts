import { message } from '@dittograph/core/messages';

export const PROGRAMS = {
  // API keys.
  aboutKeys: message(
    'A key lets a course system or a script use <link>the API</link>. It acts as its owner, within its scope.',
    'يتيح المفتاح لنظام إدارة التعلّم أو لبرنامج أن يستخدم <link>الواجهة البرمجية</link>. وهو يعمل باسم مالكه وفي حدود نطاقه.',
    'Khóa cho phép hệ thống quản lý học tập hoặc một chương trình dùng <link>API</link>. Khóa hoạt động thay chủ sở hữu, trong phạm vi được cấp.',
  ),
  newKey: message('New key', 'مفتاح جديد', 'Khóa mới'),
  itMay: message('It may', 'صلاحياته', 'Được phép'),
  itExpires: message('It expires', 'ينتهي', 'Hết hạn'),
  onlyUpload: message('Only hand in work', 'تسليم الأعمال فقط', 'Chỉ nộp bài'),
  onlyRead: message('Only read', 'القراءة فقط', 'Chỉ đọc'),
  everything: message('Do all that its owner may', 'كل صلاحيات مالكه', 'Mọi quyền của chủ sở hữu'),
  inMonth: message('In 30 days', 'بعد 30 يومًا', 'Sau 30 ngày'),
  inQuarter: message('In 90 days', 'بعد 90 يومًا', 'Sau 90 ngày'),
  inYear: message('In a year', 'بعد سنة', 'Sau một năm'),
  never: message('Never', 'لا ينتهي', 'Không bao giờ'),
  expired: message('Expired', 'منتهي الصلاحية', 'Đã hết hạn'),
  theKey: message('The key', 'المفتاح', 'Khóa'),
  copyKey: message(
    'Copy the key <b>{name}</b> now. It cannot be shown again.',
    'انسخ المفتاح <b>{name}</b> الآن، فلن يُعرض مرة أخرى.',
    'Hãy sao chép khóa <b>{name}</b> ngay. Khóa sẽ không hiện lại nữa.',
  ),
  noKeys: message('No keys', 'لا مفاتيح', 'Chưa có khóa nào'),
  needNoKey: message(
    'You need none to work in the browser.',
    'لا تحتاج إلى مفتاح للعمل في المتصفح.',
    'Bạn không cần khóa để làm việc trên trình duyệt.',
  ),
  key: message('Key', 'المفتاح', 'Khóa'),
  may: message('May', 'الصلاحيات', 'Quyền'),
  expires: message('Expires', 'تاريخ الانتهاء', 'Hết hạn'),
  revoke: message('Revoke', 'إبطال', 'Thu hồi'),
  revoking: message(
    'Whatever uses this key stops working at once.',
    'يتوقف فورًا كل ما يستخدم هذا المفتاح.',
    'Mọi thứ dùng khóa này sẽ ngừng hoạt động ngay.',
  ),
  // Webhooks.
  aboutWebhooks: message(
    'A webhook tells a course system when a report that you may see is ready. It sends ids, and no name or text.',
    'يُعلِم خطاف الويب نظام إدارة التعلّم حين يجهز تقرير يحق لك الاطلاع عليه. ولا يرسل إلا المعرّفات، دون أسماء أو نصوص.',
    'Webhook báo cho hệ thống quản lý học tập khi một báo cáo bạn được xem đã sẵn sàng. Webhook chỉ gửi mã định danh, không gửi tên hay nội dung.',
  ),
  noWebhooks: message(
    'This server sends no webhooks',
    'لا يرسل هذا الخادم خطافات ويب',
    'Máy chủ này không gửi webhook',
  ),
  howToAllow: message(
    "Whoever runs it can allow your course system's address, with <code>--webhook-origins</code>.",
    'يستطيع مشغّله السماح بعنوان نظام إدارة التعلّم لديك بالخيار <code>--webhook-origins</code>.',
    'Người vận hành có thể cho phép địa chỉ hệ thống quản lý học tập của bạn bằng <code>--webhook-origins</code>.',
  ),
  address: message('Address', 'العنوان', 'Địa chỉ'),
  allowed: message(
    'This server allows addresses at {origins}.',
    'يسمح هذا الخادم بالعناوين التابعة لما يلي: {origins}.',
    'Máy chủ này cho phép các địa chỉ thuộc {origins}.',
  ),
  secret: message('The secret', 'الرمز السري', 'Mã bí mật'),
  copySecret: message(
    "Copy the secret now. The receiver checks each message's signature with it, and it cannot be shown again.",
    'انسخ الرمز السري الآن. يتحقق به المستقبِل من توقيع كل رسالة، ولن يُعرض مرة أخرى.',
    'Hãy sao chép mã bí mật ngay. Bên nhận dùng mã này để kiểm tra chữ ký của từng thông báo, và mã sẽ không hiện lại nữa.',
  ),
  latest: message('Latest message', 'آخر رسالة', 'Thông báo gần nhất'),
  noneYet: message('None yet', 'لا رسائل بعد', 'Chưa có'),
  delivery: message(
    '{state, select, waiting {Waiting} delivered {Delivered} other {Given up}}, from {time}',
    '{state, select, waiting {في الانتظار} delivered {وصلت} other {تعذّر إيصالها}}، بتاريخ {time}',
    '{state, select, waiting {Đang chờ} delivered {Đã gửi} other {Đã ngừng gửi}}, tạo lúc {time}',
  ),
  tried: message(
    'Tried {count, plural, one {# time} other {# times}}.',
    'عدد المحاولات: {count, number}.',
    'Đã thử {count, number} lần.',
  ),
  nextAttempt: message('Next: {time}', 'التالية: {time}', 'Lần tới: {time}'),
  test: message('Test', 'اختبار', 'Gửi thử'),
  testAddress: message('Test {url}', 'اختبار {url}', 'Gửi thử {url}'),
  deletion: message(
    'Nothing more is sent there, not even the messages that are waiting.',
    'لن يُرسل إليه شيء بعد الآن، ولا حتى الرسائل المنتظرة.',
    'Sẽ không gửi gì đến đó nữa, kể cả các thông báo đang chờ.',
  ),
};
