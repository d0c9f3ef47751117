// Why the server does not let someone in.
import { arabicPlural, message } from '../message.ts';

export const ACCESS_CODES = {
  'not-signed-in': message('You are not signed in.', 'لم تسجّل الدخول.', 'Bạn chưa đăng nhập.'),
  'sign-in-or-key': message(
    'Sign in, or send a key as "Authorization: Bearer KEY".',
    'سجّل الدخول، أو أرسل مفتاحًا بالصيغة «Authorization: Bearer KEY».',
    'Hãy đăng nhập, hoặc gửi khóa dưới dạng “Authorization: Bearer KEY”.',
  ),
  'unknown-key': message(
    'This key is unknown or revoked.',
    'هذا المفتاح غير معروف أو ملغى.',
    'Khóa này không tồn tại hoặc đã bị thu hồi.',
  ),
  'expired-key': message(
    'This key expired at {time}. Make a new one.',
    'انتهت صلاحية هذا المفتاح في {time}. أنشئ مفتاحًا جديدًا.',
    'Khóa này đã hết hạn lúc {time}. Hãy tạo khóa mới.',
  ),
  'outside-scope': message(
    'This key\'s scope is "{name}": it may only {scope, select, upload {create assignments and hand in work} other {read}}.',
    'نطاق هذا المفتاح «{name}»: لا يسمح إلا {scope, select, upload {بإنشاء الواجبات وتسليم الأعمال} other {بالقراءة}}.',
    'Khóa này có phạm vi “{name}”: chỉ được {scope, select, upload {tạo bài tập và nộp bài} other {đọc}}.',
  ),
  'not-for-keys': message(
    'A key cannot do this. Sign in.',
    'لا يمكن تنفيذ هذا بمفتاح. سجّل الدخول.',
    'Không thể làm việc này bằng khóa. Hãy đăng nhập.',
  ),
  'other-account': message(
    'Someone else has signed in to this browser since this page was opened. Nothing was done.',
    'سجّل شخص آخر الدخول في هذا المتصفح بعد فتح هذه الصفحة. لم يُنفَّذ شيء.',
    'Đã có người khác đăng nhập trên trình duyệt này sau khi trang được mở. Chưa có gì được thực hiện.',
  ),
  'too-many-requests': message(
    'The limit is {most} requests a minute.',
    'الحد الأقصى للطلبات في الدقيقة {most}.',
    'Giới hạn là {most} yêu cầu mỗi phút.',
  ),
  'administrators-only': message(
    'Only an administrator can do this.',
    'لا يستطيع ذلك إلا مسؤول.',
    'Chỉ quản trị viên mới làm được việc này.',
  ),
  'operator-only': message(
    'Only the first administrator can do this.',
    'لا يستطيع ذلك إلا المسؤول الأول.',
    'Chỉ quản trị viên đầu tiên mới làm được việc này.',
  ),
  'owner-only': message(
    "Only the assignment's own teacher or an administrator can do this.",
    'لا يستطيع ذلك إلا مدرّس الواجب أو مسؤول.',
    'Chỉ giảng viên phụ trách bài tập hoặc quản trị viên mới làm được việc này.',
  ),
  'metrics-need-token': message(
    'Metrics need the metrics token, or the first administrator.',
    'تتطلب مؤشرات الخادم رمزها الخاص أو حساب المسؤول الأول.',
    'Cần mã truy cập số liệu hoặc tài khoản quản trị viên đầu tiên để xem số liệu.',
  ),
  'other-site': message(
    'A page on another site may not change anything here.',
    'لا يُسمح لصفحة من موقع آخر بتغيير شيء هنا.',
    'Trang thuộc website khác không được thay đổi gì ở đây.',
  ),
  'address-taken': message(
    'This address already has an account on this server.',
    'لهذا العنوان حساب على هذا الخادم من قبل.',
    'Địa chỉ này đã có tài khoản trên máy chủ.',
  ),
  'spent-link': message(
    'This link has been used or has expired. Ask for a new one.',
    'استُخدم هذا الرابط أو انتهت صلاحيته. اطلب رابطًا جديدًا.',
    'Liên kết này đã được dùng hoặc đã hết hạn. Hãy xin liên kết mới.',
  ),
  'wrong-sign-in': message(
    'The email address or the password is wrong.',
    'البريد الإلكتروني أو كلمة المرور غير صحيحة.',
    'Địa chỉ email hoặc mật khẩu không đúng.',
  ),
  'wrong-password': message(
    'The current password is wrong.',
    'كلمة المرور الحالية غير صحيحة.',
    'Mật khẩu hiện tại không đúng.',
  ),
  'too-many-passwords': message(
    'Too many wrong passwords. Try again in {minutes} min.',
    `أُدخلت كلمات مرور خاطئة كثيرة. حاول مرة أخرى بعد ${arabicPlural('minutes', 'دقيقة', 'دقيقتين', '# دقائق', '# دقيقة')}.`,
    'Nhập sai mật khẩu quá nhiều lần. Hãy thử lại sau {minutes} phút.',
  ),
  'no-passwords': message(
    'This server takes no passwords. Use its single sign-on.',
    'لا يقبل هذا الخادم كلمات المرور. استخدم الدخول الموحَّد.',
    'Máy chủ này không dùng mật khẩu. Hãy dùng đăng nhập một lần.',
  ),
  'setup-missing': message(
    'setup: Give your name, your address and your department.',
    'أدخل اسمك وبريدك الإلكتروني وقسمك.',
    'Hãy nhập họ tên, địa chỉ email và khoa của bạn.',
  ),
  'no-provider': message(
    'This server has no single sign-on.',
    'لا يوفّر هذا الخادم الدخول الموحَّد.',
    'Máy chủ này không có đăng nhập một lần.',
  ),
  'provider-refused': message(
    'The sign-in was cancelled or refused at your provider.',
    'أُلغي تسجيل الدخول أو رُفض لدى مزوّد الهوية.',
    'Việc đăng nhập đã bị hủy hoặc bị nhà cung cấp danh tính từ chối.',
  ),
  'provider-failed': message(
    "The single sign-on did not work. Try again. The server's log has more under the request {request}.",
    'لم ينجح الدخول الموحَّد. حاول مرة أخرى. التفاصيل في سجل الخادم تحت الطلب {request}.',
    'Đăng nhập một lần không thành công. Hãy thử lại. Nhật ký máy chủ có thêm chi tiết ở yêu cầu {request}.',
  ),
  'stale-sign-in': message(
    'This sign-in is too old, or another was begun after it. Start again.',
    'محاولة الدخول هذه قديمة، أو بدأت بعدها محاولة أخرى. ابدأ من جديد.',
    'Lần đăng nhập này đã quá lâu, hoặc đã có lần đăng nhập khác sau đó. Hãy bắt đầu lại.',
  ),
  'not-invited': message(
    "Nobody has invited this account. Ask your department's administrator for a link.",
    'لم تُوجَّه دعوة إلى هذا الحساب. اطلب رابطًا من مسؤول قسمك.',
    'Tài khoản này chưa được mời. Hãy xin liên kết từ quản trị viên của khoa.',
  ),
  'not-verified': message(
    "Your provider did not confirm your email address. Ask your department's administrator for a link, and sign in from that.",
    'لم يؤكّد مزوّد الهوية بريدك الإلكتروني. اطلب رابطًا من مسؤول قسمك وسجّل الدخول منه.',
    'Nhà cung cấp danh tính chưa xác nhận email của bạn. Hãy xin liên kết từ quản trị viên của khoa và đăng nhập từ đó.',
  ),
  'other-visitor': message(
    "Someone else signs in with your email address here. Ask your department's administrator to reset your access.",
    'يسجّل شخص آخر الدخول هنا ببريدك الإلكتروني. اطلب من مسؤول قسمك إعادة تعيين وصولك.',
    'Có người khác đang đăng nhập ở đây bằng email của bạn. Hãy nhờ quản trị viên của khoa đặt lại quyền truy cập.',
  ),
  'other-person': message(
    'You are signed in at your provider as someone else, who has an account here already.',
    'أنت مسجَّل لدى مزوّد الهوية باسم شخص آخر له حساب هنا.',
    'Bạn đang đăng nhập ở nhà cung cấp danh tính bằng tài khoản của một người khác đã có tài khoản ở đây.',
  ),
  'no-longer-administrator': message(
    'You are no longer an administrator.',
    'لم تعد مسؤولًا.',
    'Bạn không còn là quản trị viên.',
  ),
  'not-to-operator': message(
    'This cannot be done to the first administrator.',
    'لا يمكن تطبيق هذا على المسؤول الأول.',
    'Không thể làm việc này với quản trị viên đầu tiên.',
  ),
  'not-to-oneself': message(
    'Another administrator has to do this for you.',
    'يجب أن يقوم بذلك مسؤول آخر نيابةً عنك.',
    'Việc này phải do một quản trị viên khác làm cho bạn.',
  ),
  'no-such-colleague': message(
    'Nobody in your department has this address. An administrator can invite them.',
    'لا أحد في قسمك يملك هذا العنوان. يستطيع المسؤول دعوة صاحبه.',
    'Không ai trong khoa có địa chỉ này. Quản trị viên có thể mời họ.',
  ),
  'already-theirs': message(
    'This assignment is theirs already.',
    'هذا الواجب له أصلًا.',
    'Bài tập này vốn đã là của họ.',
  ),
  'department-in-use': message(
    'This department is in use. Its administrators can give new links, and so can "dittograph reset-access".',
    'هذا القسم قيد الاستخدام. يمكن إصدار روابط جديدة من مسؤوليه، أو بالأمر «dittograph reset-access».',
    'Khoa này đang hoạt động. Có thể cấp liên kết mới qua quản trị viên của khoa hoặc bằng lệnh “dittograph reset-access”.',
  ),
};
