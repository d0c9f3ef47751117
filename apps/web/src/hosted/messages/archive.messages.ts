import { message } from '@dittograph/core/messages';

export const ARCHIVE = {
  about: message(
    "New work is compared with all that the department keeps. Of a colleague's essay you see only the matching passages, and whom to ask. They find it here by its reference.",
    'تُقارَن الأعمال الجديدة بكل ما يحتفظ به القسم. ولا ترى من مقال لدى زميل إلا المقاطع المتطابقة واسم من تسأله، وهو يجد المقال هنا برمزه.',
    'Bài mới được so sánh với mọi bài mà khoa lưu giữ. Với bài thuộc đồng nghiệp, bạn chỉ thấy các đoạn trùng và người cần hỏi. Họ tìm bài đó ở đây theo mã bài.',
  ),
  create: message(
    'New collection of past work',
    'مجموعة جديدة من الأعمال السابقة',
    'Bộ bài mới từ các khóa trước',
  ),
  example: message(
    'History 101, 2019 to 2024',
    'التاريخ 101، من 2019 إلى 2024',
    'Lịch sử 101, từ 2019 đến 2024',
  ),
  keeps: message(
    'The department keeps {documents}',
    'في أرشيف القسم {documents}',
    'Khoa đang lưu giữ {documents}',
  ),
  none: message(
    'Nothing of yours is in the archive',
    'لا شيء لك في الأرشيف',
    'Bạn chưa có bài nào trong kho lưu trữ',
  ),
  howToAdd: message(
    'Submissions join it by themselves. For earlier years, create a collection above.',
    'تُضاف إليه التسليمات تلقائيًا. وللسنوات السابقة أنشئ مجموعة أعلاه.',
    'Bài nộp được tự động đưa vào kho. Với các năm trước, hãy tạo một bộ bài ở trên.',
  ),
  kind: message('Kind', 'النوع', 'Loại'),
  documents: message('Documents', 'المستندات', 'Tài liệu'),
  find: message(
    'Find an essay that a colleague asks about',
    'البحث عن مقال يسأل عنه زميل',
    'Tìm bài mà đồng nghiệp hỏi đến',
  ),
  notFound: message(
    'None of your essays has that reference',
    'لا يحمل أي من مقالاتك هذا الرمز',
    'Không bài nào của bạn có mã này',
  ),
  whyNotFound: message(
    "It may be another teacher's, or have been deleted.",
    'قد يكون لدى مدرّس آخر، أو ربما حُذف.',
    'Có thể bài thuộc giảng viên khác hoặc đã bị xóa.',
  ),
  essay: message('Essay', 'المقال', 'Bài viết'),
  reference: message('Reference', 'الرمز', 'Mã bài'),
  // One essay.
  text: message('Text', 'النص', 'Nội dung'),
  aboutFile: message('About this file', 'عن هذا الملف', 'Về tệp này'),
  replacedVersion: message('A replaced version', 'إصدار مستبدَل', 'Phiên bản đã bị thay thế'),
  handedInOn: message('Handed in on', 'تاريخ التسليم', 'Ngày nộp'),
  versions: message('Versions', 'الإصدارات', 'Các phiên bản'),
  history: message('Versions and verdicts', 'الإصدارات والقرارات', 'Phiên bản và kết luận'),
  arrived: message('Arrived {time}', 'وصل في {time}', 'Nhận lúc {time}'),
  present: message('Present', 'الحالي', 'Hiện hành'),
  shown: message('shown here', 'المعروض هنا', 'đang hiển thị'),
  onMatch: message('on its match with {other}', 'بشأن تطابقه مع {other}', 'về phần trùng với {other}'),
  decidedBy: message('by {name}, {time}', 'بواسطة {name}، {time}', 'bởi {name}, {time}'),
};
