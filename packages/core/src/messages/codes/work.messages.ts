// Why the server refuses a request, and what became of an upload, a job or a webhook. Some are stored.
import { arabicPlural, message } from '../message.ts';

export const WORK_CODES = {
  'no-assignment': message(
    'There is no such assignment.',
    'لم يُعثر على الواجب.',
    'Không tìm thấy bài tập này.',
  ),
  'no-job': message('There is no such job.', 'لم يُعثر على المهمة.', 'Không tìm thấy tác vụ này.'),
  'no-pair': message('There is no such pair.', 'لم يُعثر على الزوج.', 'Không tìm thấy cặp này.'),
  'no-person': message('There is no such person.', 'لم يُعثر على الشخص.', 'Không tìm thấy người này.'),
  'no-student': message('There is no such student.', 'لم يُعثر على الطالب.', 'Không tìm thấy sinh viên này.'),
  'no-submission': message(
    'There is no such submission.',
    'لم يُعثر على التسليم.',
    'Không tìm thấy bài nộp này.',
  ),
  'no-upload': message(
    'There is no such upload.',
    'لم يُعثر على الملف المرفوع.',
    'Không tìm thấy lượt tải lên này.',
  ),
  'no-webhook': message(
    'There is no such webhook.',
    'لم يُعثر على خطاف الويب.',
    'Không tìm thấy webhook này.',
  ),
  'no-map': message('There is no such map.', 'لم يُعثر على الخريطة.', 'Không tìm thấy bản đồ này.'),
  'no-key': message('There is no such key.', 'لم يُعثر على المفتاح.', 'Không tìm thấy khóa này.'),
  'no-co-teacher': message(
    'There is no such co-teacher.',
    'لم يُعثر على المدرّس المشارك.',
    'Không tìm thấy giảng viên đồng phụ trách này.',
  ),
  'no-department': message('There is no such department.', 'لم يُعثر على القسم.', 'Không tìm thấy khoa này.'),
  'no-route': message(
    'There is no such route. See /docs.',
    'هذا المسار غير موجود. راجع توثيق الواجهة البرمجية.',
    'Không có đường dẫn này. Hãy xem /docs.',
  ),
  'no-page': message(
    'Nothing is at this address. The link may be cut off.',
    'لا شيء في هذا العنوان. قد يكون الرابط مبتورًا.',
    'Không có gì ở địa chỉ này. Có thể liên kết bị thiếu một phần.',
  ),
  'no-page-title': message('There is no such page', 'هذه الصفحة غير موجودة', 'Không có trang này'),
  'failure-title': message('That did not work', 'لم تنجح العملية', 'Thao tác không thành công'),
  'go-home': message('Go to Dittograph', 'الانتقال إلى Dittograph', 'Đến Dittograph'),
  'cut-off': message('The request was cut off.', 'انقطع الطلب قبل اكتماله.', 'Yêu cầu bị ngắt giữa chừng.'),
  outage: message(
    'The database is out of reach, locked or full. Try again shortly.',
    'قاعدة البيانات غير متاحة أو مقفلة أو ممتلئة. حاول بعد قليل.',
    'Cơ sở dữ liệu không truy cập được, đang bị khóa hoặc đã đầy. Hãy thử lại sau ít phút.',
  ),
  'not-ready': message(
    'The database is out of reach, read-only or locked.',
    'قاعدة البيانات غير متاحة أو للقراءة فقط أو مقفلة.',
    'Cơ sở dữ liệu không truy cập được, chỉ đọc hoặc đang bị khóa.',
  ),
  stopping: message('The server is stopping.', 'يجري إيقاف الخادم.', 'Máy chủ đang dừng.'),
  'server-failed': message(
    'The server failed. Its log has more under the request {request}.',
    'حدث عطل في الخادم. التفاصيل في سجله تحت الطلب {request}.',
    'Máy chủ gặp lỗi. Nhật ký có thêm chi tiết ở yêu cầu {request}.',
  ),
  'too-busy': message(
    'Too many reports and comparisons are being made. Try again shortly.',
    'يجري الآن إعداد تقارير ومقارنات كثيرة. حاول بعد قليل.',
    'Đang có quá nhiều báo cáo và phép so sánh được xử lý. Hãy thử lại sau ít phút.',
  ),
  'too-slow': message(
    'This took over two minutes, and was given up.',
    'استغرقت العملية أكثر من دقيقتين فأُوقفت.',
    'Việc này mất hơn hai phút nên đã bị dừng.',
  ),
  'large-body': message(
    'The body may have at most {most, number} bytes.',
    'الحد الأقصى لحجم الطلب {most, number} بايت.',
    'Nội dung yêu cầu tối đa {most, number} byte.',
  ),
  'settings-changed': message(
    'These settings were changed meanwhile, in another tab or by someone else. Nothing was saved.',
    'تغيّرت هذه الإعدادات في الأثناء، من علامة تبويب أخرى أو من شخص آخر. لم يُحفظ شيء.',
    'Các thiết lập này vừa được thay đổi ở thẻ khác hoặc bởi người khác. Chưa có gì được lưu.',
  ),
  'search-too-wide': message(
    'Too many essays have that in their names. Give more of it.',
    'يرد هذا في أسماء مقالات كثيرة جدًا. أدخل جزءًا أطول من الاسم.',
    'Có quá nhiều bài mang tên chứa cụm này. Hãy nhập đầy đủ hơn.',
  ),
  // Reports and verdicts.
  'no-report-yet': message(
    'This assignment has no report yet. Upload work, and wait for its check.',
    'ليس لهذا الواجب تقرير بعد. ارفع الأعمال وانتظر فحصها.',
    'Bài tập này chưa có báo cáo. Hãy tải bài lên và chờ kiểm tra.',
  ),
  'not-in-report': message(
    'The report has no such submission. It may have been deleted.',
    'هذا التسليم ليس في التقرير. ربما حُذف.',
    'Báo cáo không có bài nộp này. Có thể bài đã bị xóa.',
  ),
  'report-replaced': message(
    'The report has just been replaced. Ask again.',
    'استُبدل التقرير للتو. أعد المحاولة.',
    'Báo cáo vừa được thay bằng bản mới. Hãy thử lại.',
  ),
  'verdict-changed': message(
    'This verdict was changed meanwhile.',
    'تغيّر هذا القرار في الأثناء.',
    'Kết luận này vừa được thay đổi.',
  ),
  'verdict-changed-by': message(
    'This verdict was changed meanwhile by {name}.',
    'غيّر {name} هذا القرار في الأثناء.',
    'Kết luận này vừa được {name} thay đổi.',
  ),
  // Uploads and students.
  'large-upload': message(
    'An upload may have at most {most} MB. Send it in several parts.',
    'الحد الأقصى للرفع {most} ميغابايت. أرسله على دفعات.',
    'Mỗi lượt tải lên tối đa {most} MB. Hãy gửi thành nhiều phần.',
  ),
  'full-upload': message(
    'An upload may hold at most {files, number} files and {characters, number} characters. Send it in several parts.',
    'لا يجوز أن يتجاوز عدد الملفات في الرفع الواحد {files, number} ولا عدد المحارف {characters, number}. أرسله على دفعات.',
    'Mỗi lượt tải lên chứa tối đa {files, number} tệp và {characters, number} ký tự. Hãy gửi thành nhiều phần.',
  ),
  'full-assignment': message(
    'An assignment holds at most {most, number} files. Start another.',
    'الحد الأقصى لملفات الواجب {most, number}. أنشئ واجبًا آخر.',
    'Mỗi bài tập chứa tối đa {most, number} tệp. Hãy tạo bài tập khác.',
  ),
  'over-quota': message(
    'This would take the department past its quota of {most, number} MB. Delete old work, or ask whoever runs this server for more room.',
    'سيتجاوز القسم بهذا حصته البالغة {most, number} ميغابايت. احذف أعمالًا قديمة، أو اطلب مساحة أكبر من مشغّل الخادم.',
    'Việc này sẽ làm khoa vượt hạn mức {most, number} MB. Hãy xóa bài cũ, hoặc xin người vận hành máy chủ thêm dung lượng.',
  ),
  'key-reused': message(
    'This Idempotency-Key was used for another upload. Send a new key.',
    'استُخدم هذا المفتاح (Idempotency-Key) في رفع آخر. أرسل مفتاحًا جديدًا.',
    'Idempotency-Key này đã được dùng cho lượt tải lên khác. Hãy gửi khóa mới.',
  ),
  'send-file-itself': message(
    'Send the file itself as the body, as with curl --data-binary.',
    'أرسل الملف نفسه متنًا للطلب، كما في الأمر curl --data-binary.',
    'Hãy gửi chính tệp đó làm nội dung yêu cầu, như với curl --data-binary.',
  ),
  'bytes-gone': message(
    'Its bytes are no longer here. Send it again.',
    'لم يعد محتواه محفوظًا هنا. أرسله مرة أخرى.',
    'Nội dung tệp không còn trên máy chủ. Hãy gửi lại.',
  ),
  'upload-crashed': message(
    'Reading it stopped the check twice. Send it again, or in smaller parts.',
    'أوقفت قراءته الفحص مرتين. أرسله مرة أخرى، أو على دفعات أصغر.',
    'Việc đọc tệp đã làm lần kiểm tra dừng hai lần. Hãy gửi lại, hoặc chia thành phần nhỏ hơn.',
  ),
  'nobodys-work': message(
    "It holds nobody's work. Check that it is the right file.",
    'لا يحتوي على عمل لأي طالب. تحقّق من أنه الملف الصحيح.',
    'Tệp không chứa bài của ai. Hãy kiểm tra xem có đúng tệp không.',
  ),
  'one-roster': message(
    'A roster is one file.',
    'يجب أن تكون قائمة الطلاب ملفًا واحدًا.',
    'Danh sách lớp phải là một tệp duy nhất.',
  ),
  'date-one-by-one': message(
    "Only past work is dated all at once. Date a student's file by itself.",
    'لا يُؤرَّخ دفعةً واحدة إلا الأعمال السابقة. أرِّخ ملف الطالب بمفرده.',
    'Chỉ bài các khóa trước mới ghi ngày hàng loạt được. Hãy ghi ngày riêng cho từng tệp của sinh viên.',
  ),
  'no-students-file': message(
    "A {role, select, template {template} source {source} other {roster}} is no student's.",
    '{role, select, template {القالب لا يُنسب} source {المصدر لا يُنسب} other {قائمة الطلاب لا تُنسب}} إلى طالب.',
    '{role, select, template {Văn bản mẫu} source {Nguồn} other {Danh sách lớp}} không thuộc về sinh viên nào.',
  ),
  'question-changed': message(
    'This question has been answered or has changed meanwhile.',
    'أُجيب عن هذا السؤال أو تغيّر في الأثناء.',
    'Câu hỏi này vừa được trả lời hoặc đã thay đổi.',
  ),
  // Jobs.
  'gave-up': message(
    'The job stopped unexpectedly several times. Start it again, or ask whoever runs this server.',
    'توقفت المهمة فجأة عدة مرات. أعد تشغيلها، أو راجع مشغّل الخادم.',
    'Tác vụ dừng bất thường nhiều lần. Hãy chạy lại, hoặc hỏi người vận hành máy chủ.',
  ),
  'check-failed': message(
    'Its check failed. {cause}',
    'فشل فحصه. {cause}',
    'Kiểm tra không thành công. {cause}',
  ),
  'unread-template': message(
    'Delete or replace the template "{name}". {cause}',
    'احذف القالب «{name}» أو استبدله. {cause}',
    'Hãy xóa hoặc thay văn bản mẫu “{name}”. {cause}',
  ),
  'too-many-maps': message(
    'An assignment may have {most} maps waiting. Wait, or cancel one.',
    'الحد الأقصى للخرائط المنتظرة في الواجب {most}. انتظر، أو ألغِ إحداها.',
    'Mỗi bài tập có tối đa {most} bản đồ đang chờ. Hãy chờ, hoặc hủy bớt một.',
  ),
  'purge-goes-on': message(
    'A deletion cannot be cancelled.',
    'لا يمكن إلغاء الحذف.',
    'Không thể hủy việc xóa.',
  ),
  'departments-job': message(
    "This job is the whole department's.",
    'هذه المهمة تخص القسم كله.',
    'Tác vụ này thuộc về cả khoa.',
  ),
  'job-ended': message('This job has ended already.', 'انتهت هذه المهمة من قبل.', 'Tác vụ này đã kết thúc.'),
  // Webhooks.
  'address-not-allowed': message(
    'Webhooks may not go to this address. Whoever runs this server says where they may, with --webhook-origins.',
    'لا يُسمح بإرسال خطافات الويب إلى هذا العنوان. يحدّد مشغّل الخادم العناوين المسموح بها بالخيار \u2066--webhook-origins\u2069.',
    'Không được gửi webhook đến địa chỉ này. Người vận hành máy chủ quy định các địa chỉ được phép bằng --webhook-origins.',
  ),
  'webhook-exists': message(
    'You have a webhook to this address already.',
    'لديك خطاف ويب إلى هذا العنوان من قبل.',
    'Bạn đã có webhook đến địa chỉ này.',
  ),
  'too-many-webhooks': message(
    'You may have {most} webhooks. Delete one first.',
    'الحد الأقصى لخطافات الويب {most}. احذف أحدها أولًا.',
    'Bạn có thể có tối đa {most} webhook. Hãy xóa bớt một.',
  ),
  'no-longer-allowed': message(
    'This server no longer allows the address.',
    'لم يعد الخادم يسمح بهذا العنوان.',
    'Máy chủ không còn cho phép địa chỉ này.',
  ),
  'other-webhook-key': message(
    "The server's webhook key has changed. Delete this webhook and add it again.",
    'تغيّر المفتاح الذي يوقّع به الخادم الإشعارات. احذف هذا العنوان ثم أضفه من جديد.',
    'Khóa webhook của máy chủ đã thay đổi. Hãy xóa webhook này rồi thêm lại.',
  ),
  answered: message('It answered {status}.', 'ردَّ بالرمز {status}.', 'Bên nhận trả về mã {status}.'),
  'no-answer': message(
    'It did not answer in {seconds} seconds.',
    `لم يردّ خلال ${arabicPlural('seconds', 'ثانية', 'ثانيتين', '# ثوانٍ', '# ثانية')}.`,
    'Bên nhận không trả lời trong {seconds} giây.',
  ),
  unreachable: message('It could not be reached.', 'تعذّر الوصول إليه.', 'Không kết nối được với bên nhận.'),
  'unreachable-because': message(
    'It could not be reached ({cause}).',
    'تعذّر الوصول إليه ({cause}).',
    'Không kết nối được với bên nhận ({cause}).',
  ),
};
