import { arabicPlural, message } from '@dittograph/core/messages';

export const ADMIN = {
  // People.
  aboutPeople: message(
    "Teachers see their own assignments and those that they co-teach. Administrators see the whole department's.",
    'يرى المدرّسون واجباتهم والواجبات التي يشاركون فيها. ويرى المسؤولون واجبات القسم كله.',
    'Giảng viên thấy bài tập của mình và bài tập mình đồng phụ trách. Quản trị viên thấy bài tập của cả khoa.',
  ),
  administrator: message('Administrator', 'مسؤول', 'Quản trị viên'),
  role: message('Role', 'الدور', 'Vai trò'),
  invite: message('Invite', 'دعوة', 'Mời'),
  invited: message('Invited', 'مدعوّ', 'Đã mời'),
  edit: message('Edit', 'تعديل', 'Sửa'),
  editPerson: message('Edit {name}', 'تعديل بيانات {name}', 'Sửa thông tin của {name}'),
  signsInWith: message(
    'They sign in with this.',
    'يسجّل الدخول بهذا العنوان.',
    'Họ đăng nhập bằng địa chỉ này.',
  ),
  needsNewLink: message(
    'If you change it, they need a new link.',
    'إذا غيّرته فسيحتاج إلى رابط جديد.',
    'Nếu bạn đổi, họ sẽ cần liên kết mới.',
  ),
  reset: message('Reset', 'إعادة تعيين', 'Đặt lại'),
  accessFor: message('access for {name}', 'وصول {name}', 'quyền truy cập của {name}'),
  resetting: message(
    'Their password, sessions, API keys and webhooks stop working, and you get a new link to send them.',
    'تتوقف كلمة مروره وجلساته ومفاتيحه وخطافات الويب الخاصة به عن العمل، وتحصل على رابط جديد ترسله إليه.',
    'Mật khẩu, phiên đăng nhập, khóa API và webhook của họ sẽ ngừng hoạt động, và bạn nhận được liên kết mới để gửi cho họ.',
  ),
  newLink: message('New link', 'رابط جديد', 'Liên kết mới'),
  forPerson: message('for {name}', 'باسم {name}', 'cho {name}'),
  theirLinkEnds: message(
    'Their earlier link stops working.',
    'يتوقف رابطه السابق عن العمل.',
    'Liên kết trước đó của họ sẽ hết hiệu lực.',
  ),
  removal: message(
    'They can no longer sign in, and their API keys and webhooks stop working. Their assignments pass to you.',
    'لن يستطيع تسجيل الدخول، وتتوقف مفاتيحه وخطافات الويب الخاصة به عن العمل. وتنتقل واجباته إليك.',
    'Họ sẽ không đăng nhập được nữa, khóa API và webhook của họ ngừng hoạt động. Các bài tập của họ được chuyển cho bạn.',
  ),
  theirLink: message('Their link', 'رابطه', 'Liên kết của họ'),
  sendLink: message(
    'Send this link to <b>{email}</b> yourself. It lets them in, once, within seven days.',
    'أرسل هذا الرابط بنفسك إلى <b>{email}</b>. يتيح الدخول مرة واحدة خلال سبعة أيام.',
    'Hãy tự gửi liên kết này cho <b>{email}</b>. Liên kết dùng được một lần, trong vòng bảy ngày.',
  ),
  // The department.
  rename: message('Rename', 'تغيير الاسم', 'Đổi tên'),
  keptFor: message(
    'Submissions are kept for {days, plural, one {# day} other {# days}}.',
    `تُحفظ التسليمات ${arabicPlural('days', 'يومًا واحدًا', 'يومين', '# أيام', '# يومًا', '# يوم')}.`,
    'Bài nộp được lưu giữ trong {days, number} ngày.',
  ),
  keptForever: message(
    'Submissions are kept until someone deletes them.',
    'تُحفظ التسليمات إلى أن يحذفها أحد.',
    'Bài nộp được lưu giữ cho đến khi có người xóa.',
  ),
  days: message('Days to keep submissions', 'عدد أيام الاحتفاظ بالتسليمات', 'Số ngày lưu giữ bài nộp'),
  noLimit: message('No limit', 'بلا حد', 'Không giới hạn'),
  giveDays: message(
    'Give a number of days from 1 to {most, number}.',
    'أدخل عدد أيام من 1 إلى {most, number}.',
    'Hãy nhập số ngày từ 1 đến {most, number}.',
  ),
  set: message('Set', 'تعيين', 'Đặt'),
  period: message(
    'a retention period of {days, plural, one {# day} other {# days}} for {name}',
    `مدة احتفاظ قدرها ${arabicPlural('days', 'يوم واحد', 'يومان', '# أيام', '# يومًا', '# يوم')} في {name}`,
    'thời hạn lưu giữ {days, number} ngày cho {name}',
  ),
  noPeriod: message(
    'no retention period for {name}',
    'مدة احتفاظ غير محدودة في {name}',
    'thời hạn lưu giữ không giới hạn cho {name}',
  ),
  shortening: message(
    'Submissions that arrived longer ago are deleted now, with their verdicts. Others follow as they come of age. This cannot be undone.',
    'تُحذف الآن التسليمات الأقدم من ذلك مع قراراتها، وتلحق بها البقية عند انقضاء مدتها. لا يمكن التراجع عن ذلك.',
    'Các bài nộp cũ hơn thời hạn này sẽ bị xóa ngay, cùng với kết luận. Các bài khác sẽ bị xóa khi đến hạn. Không thể hoàn tác.',
  ),
  usage: message(
    '{stored, number} of {quota, number} MB',
    '{stored, number} من {quota, number} ميغابايت',
    '{stored, number} trên {quota, number} MB',
  ),
  freeUsage: message(
    '{stored, number} MB, with no quota',
    '{stored, number} ميغابايت، بلا حصة محدّدة',
    '{stored, number} MB, không có hạn mức',
  ),
  textsTake: message(
    'Its texts take <b>{usage}</b>.',
    'تشغل نصوص القسم <b>{usage}</b>.',
    'Văn bản của khoa chiếm <b>{usage}</b>.',
  ),
  pastQuota: message(
    "Past that, uploads are refused. The server's first administrator sets the quota.",
    'يُرفض الرفع بعد بلوغ الحصة، ويحدّدها المسؤول الأول عن الخادم.',
    'Vượt mức này, các lượt tải lên sẽ bị từ chối. Hạn mức do quản trị viên đầu tiên của máy chủ đặt.',
  ),
  // All departments.
  aboutDepartments: message(
    "They share this server and nothing else. You do not see another department's work.",
    'لا تشترك الأقسام إلا في هذا الخادم. ولا ترى أعمال قسم آخر.',
    'Các khoa chỉ dùng chung máy chủ này. Bạn không thấy bài của khoa khác.',
  ),
  newDepartment: message('New department', 'قسم جديد', 'Khoa mới'),
  itsAdministrator: message('Its administrator', 'مسؤوله', 'Quản trị viên của khoa'),
  theirEmail: message('Their email', 'بريده الإلكتروني', 'Email của họ'),
  administrators: message('Administrators', 'المسؤولون', 'Quản trị viên'),
  storage: message('Storage', 'التخزين', 'Dung lượng'),
  quota: message('Quota', 'الحصة', 'Hạn mức'),
  quotaFor: message('Quota for {name}', 'حصة {name}', 'Hạn mức của {name}'),
  megabytes: message('Megabytes', 'الحجم بالميغابايت', 'Số megabyte'),
  noQuota: message('No quota', 'بلا حصة محدّدة', 'Không có hạn mức'),
  quotaHint: message(
    'Past it, uploads are refused. Nothing is deleted.',
    'يُرفض الرفع بعد بلوغها، ولا يُحذف شيء.',
    'Vượt hạn mức, các lượt tải lên sẽ bị từ chối. Không có gì bị xóa.',
  ),
  newLinkFor: message('New link for {name}', 'رابط جديد باسم {name}', 'Liên kết mới cho {name}'),
  linkEnds: message(
    'The earlier link stops working.',
    'يتوقف الرابط السابق عن العمل.',
    'Liên kết trước đó sẽ hết hiệu lực.',
  ),
};
