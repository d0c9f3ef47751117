import { message } from '@dittograph/core/messages';

export const ENTRANCE = {
  signIn: message('Sign in', 'تسجيل الدخول', 'Đăng nhập'),
  signInWith: message('Sign in with {provider}', 'تسجيل الدخول عبر {provider}', 'Đăng nhập bằng {provider}'),
  orPassword: message(
    'Or with a password for Dittograph:',
    'أو بكلمة مرور Dittograph:',
    'Hoặc bằng mật khẩu Dittograph:',
  ),
  password: message('Password', 'كلمة المرور', 'Mật khẩu'),
  passwordHint: message('At least 12 characters.', '12 محرفًا على الأقل.', 'Ít nhất 12 ký tự.'),
  noAccount: message(
    "No account, or no way in? Your department's administrator can give you a link.",
    'ليس لديك حساب، أو يتعذّر عليك الدخول؟ يستطيع مسؤول قسمك أن يعطيك رابطًا.',
    'Chưa có tài khoản hoặc không vào được? Quản trị viên của khoa có thể cấp liên kết cho bạn.',
  ),
  welcome: message('Welcome', 'مرحبًا بك', 'Chào mừng bạn'),
  linkIsFor: message(
    'This link is for {email}.',
    'هذا الرابط مخصص لصاحب العنوان {email}.',
    'Liên kết này dành cho {email}.',
  ),
  saveAndSignIn: message('Save and sign in', 'حفظ وتسجيل الدخول', 'Lưu và đăng nhập'),
  choosePassword: message('Choose a password', 'اختر كلمة مرور', 'Đặt mật khẩu'),
  setUp: message('Set up this server', 'إعداد هذا الخادم', 'Thiết lập máy chủ này'),
  firstAdministrator: message(
    'You will be its first administrator, and invite the others.',
    'ستكون مسؤوله الأول، وتدعو الآخرين.',
    'Bạn sẽ là quản trị viên đầu tiên và mời những người khác.',
  ),
  createAdministrator: message('Create the administrator', 'إنشاء حساب المسؤول', 'Tạo quản trị viên'),
  yourName: message('Your name', 'اسمك', 'Họ tên của bạn'),
  goToSignIn: message('Go to the sign-in page', 'الانتقال إلى صفحة تسجيل الدخول', 'Đến trang đăng nhập'),
  account: message(
    '{email}, {role, select, administrator {administrator} other {teacher}}',
    '{email}، {role, select, administrator {مسؤول} other {مدرّس}}',
    '{email}, {role, select, administrator {quản trị viên} other {giảng viên}}',
  ),
  noPassword: message(
    'You come by single sign-on, and have no password here.',
    'أنت تدخل عبر الدخول الموحَّد، وليست لك كلمة مرور هنا.',
    'Bạn dùng đăng nhập một lần nên không có mật khẩu ở đây.',
  ),
  changePassword: message('Change password', 'تغيير كلمة المرور', 'Đổi mật khẩu'),
  passwordChanged: message(
    'Changed. You are signed out elsewhere.',
    'تم التغيير، وسُجِّل خروجك من الأجهزة الأخرى.',
    'Đã đổi. Bạn đã được đăng xuất ở những nơi khác.',
  ),
  currentPassword: message('Current password', 'كلمة المرور الحالية', 'Mật khẩu hiện tại'),
  newPassword: message('New password', 'كلمة المرور الجديدة', 'Mật khẩu mới'),
};
