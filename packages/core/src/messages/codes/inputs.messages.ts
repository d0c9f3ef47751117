// Why a file is not checked, or an input is refused. Reports hold these codes, so none may be renamed.
import { arabicPlural, message } from '../message.ts';

export const INPUT_CODES = {
  text: message('{text}', '{text}', '{text}'),
  locked: message(
    'It is protected by a password. Ask the author for a copy without one.',
    'الملف محمي بكلمة مرور. اطلب من كاتبه نسخة غير محمية.',
    'Tệp có mật khẩu bảo vệ. Hãy xin tác giả bản không có mật khẩu.',
  ),
  'no-text-layer': message(
    'It holds pictures, and no printed text in English, Arabic or Vietnamese was found in them. Ask the author for the original.',
    'يحتوي الملف على صور لم يُعثر فيها على نص مطبوع بالإنجليزية أو العربية أو الفيتنامية. اطلب من كاتبه الملف الأصلي.',
    'Tệp chỉ có ảnh và trong ảnh không thấy chữ in tiếng Anh, tiếng Ả Rập hay tiếng Việt. Hãy xin tác giả bản gốc.',
  ),
  illegible: message(
    'Its text is too poor to trust: handwriting, a blurred picture or another script. Read it yourself, or ask the author for a typed copy.',
    'نص الملف أقل وضوحًا من أن يُعتمد عليه: خط يد أو صورة ضبابية أو أبجدية أخرى. اقرأه بنفسك، أو اطلب من كاتبه نسخة مطبوعة.',
    'Chữ trong tệp quá kém để tin cậy: chữ viết tay, ảnh mờ hoặc hệ chữ khác. Hãy tự đọc, hoặc xin tác giả bản đánh máy.',
  ),
  unreadable: message(
    'It could not be opened ({cause}). Check that you can open it yourself.',
    'تعذّر فتح الملف ({cause}). تحقّق من أنك تستطيع فتحه بنفسك.',
    'Không mở được tệp ({cause}). Hãy kiểm tra xem bạn có tự mở được không.',
  ),
  empty: message('It is empty.', 'الملف فارغ.', 'Tệp trống.'),
  'empty-zip': message(
    'The zip is empty. Ask for the work again.',
    'الملف المضغوط فارغ. اطلب العمل مرة أخرى.',
    'Tệp zip trống. Hãy yêu cầu nộp lại bài.',
  ),
  'unspaced-script': message(
    'Most of it is in a script without spaces, such as Chinese or Thai. Compare it by other means.',
    'معظمه مكتوب بلغة لا تفصل كلماتها بمسافات، كالصينية أو التايلاندية. قارنه بوسيلة أخرى.',
    'Phần lớn viết bằng hệ chữ không có dấu cách, như chữ Hán hoặc chữ Thái. Hãy so sánh bằng cách khác.',
  ),
  'too-few-words': message(
    'It has fewer than {count, number} words. Ask whether the right file was handed in.',
    'عدد كلماته أقل من {count, number}. تحقّق من أن الملف المسلَّم هو الملف الصحيح.',
    'Tệp có chưa đến {count, number} từ. Hãy hỏi lại xem đã nộp đúng tệp chưa.',
  ),
  'only-stop-words': message(
    'It holds almost nothing but words such as "the" and "of", which cannot show a passage.',
    'لا يكاد يحتوي إلا على كلمات مثل «في» و«من»، وهي لا تكفي لإثبات تطابق.',
    'Tệp hầu như chỉ có những từ như “và”, “của”, không đủ để xác định đoạn trùng.',
  ),
  'author-in-doubt': message(
    "It matches a file of this class, and may be that student's own. Say whose it is on the assignment's page.",
    'يطابق ملفًا في هذا الصف، وقد يكون للطالب نفسه. حدِّد صاحبه في صفحة الواجب.',
    'Tệp trùng với một tệp trong lớp và có thể là của chính sinh viên đó. Hãy cho biết tệp của ai ở trang bài tập.',
  ),
  // Tables.
  'table-without-answers': message(
    'It is a table without written answers, such as a roster or a list of marks. Give a roster with --roster, or name a column of answers with --answer-column.',
    'هذا جدول بلا إجابات مكتوبة، كقائمة طلاب أو كشف درجات. قدِّم قائمة الطلاب بالخيار \u2066--roster\u2069، أو حدِّد عمود الإجابات بالخيار \u2066--answer-column\u2069.',
    'Đây là bảng không có câu trả lời tự luận, như danh sách lớp hoặc bảng điểm. Hãy đưa danh sách lớp bằng --roster, hoặc chỉ định cột câu trả lời bằng --answer-column.',
  ),
  'row-without-answer': message(
    'This row has no written answer.',
    'ليس في هذا الصف إجابة مكتوبة.',
    'Hàng này không có câu trả lời tự luận.',
  ),
  'doubtful-column': message(
    "Column {letter} looks like {isChoice, select, true {choices from a list, as nearly all its answers recur} other {a teacher's remarks}}. If students wrote it, name the columns to compare with --answer-column.",
    'يبدو أن العمود {letter} {isChoice, select, true {اختيارات من قائمة، إذ تتكرر إجاباته كلها تقريبًا} other {ملاحظات مدرّس}}. إن كان الطلاب قد كتبوه، فحدِّد الأعمدة المطلوب مقارنتها بالخيار \u2066--answer-column\u2069.',
    'Cột {letter} có vẻ là {isChoice, select, true {các lựa chọn có sẵn, vì hầu hết câu trả lời đều lặp lại} other {nhận xét của giảng viên}}. Nếu do sinh viên viết, hãy chỉ định các cột cần so sánh bằng --answer-column.',
  ),
  'unknown-column': message(
    'It has {isAmbiguous, select, true {more than one} other {no}} column "{name}". Name one of {columns}.',
    '{isAmbiguous, select, true {فيه أكثر من عمود} other {ليس فيه عمود}} باسم «{name}». حدِّد واحدًا مما يلي: {columns}.',
    'Bảng {isAmbiguous, select, true {có nhiều hơn một} other {không có}} cột “{name}”. Hãy chọn một trong các cột {columns}.',
  ),
  'and-more': message('{items} and more', '{items} وغيرها', '{items} và các cột khác'),
  'several-author-columns': message(
    'More than one column may name the author: {columns}. Say which with --author-column.',
    'قد يرد اسم الكاتب في أكثر من عمود: {columns}. حدِّد العمود بالخيار \u2066--author-column\u2069.',
    'Có nhiều cột có thể ghi tên tác giả: {columns}. Hãy chỉ định bằng --author-column.',
  ),
  'no-prose-field': message(
    '{count, plural, one {Line {line} has} other {# lines from line {line} on have}} no field of prose, such as "text". Name one with --answer-column.',
    `لا يوجد حقل نصي، مثل «text»، في ${arabicPlural('count', 'السطر {line}', 'سطرين بدءًا من السطر {line}', '# أسطر بدءًا من السطر {line}', '# سطرًا بدءًا من السطر {line}', '# سطر بدءًا من السطر {line}')}. حدِّد حقلًا بالخيار \u2066--answer-column\u2069.`,
    '{count, plural, =1 {Dòng {line}} other {# dòng kể từ dòng {line}}} không có trường văn bản nào, chẳng hạn “text”. Hãy chỉ định bằng --answer-column.',
  ),
  // Faults that stop a whole check or upload.
  'roster-without-students': message(
    'The roster {name} names no student. Head a column "Name".',
    'لا تذكر القائمة {name} أي طالب. اجعل عنوان أحد أعمدتها «الاسم».',
    'Danh sách lớp {name} không có tên sinh viên nào. Hãy đặt tiêu đề một cột là “Họ và tên”.',
  ),
  'roster-unreadable': message(
    'Cannot read the roster {name}: {cause}',
    'تعذّرت قراءة قائمة الطلاب {name}: {cause}',
    'Không đọc được danh sách lớp {name}: {cause}',
  ),
  'several-name-columns': message(
    'More than one column may name the author: {columns}. Keep one.',
    'قد يرد اسم الكاتب في أكثر من عمود: {columns}. أبقِ واحدًا منها.',
    'Có nhiều cột có thể ghi tên tác giả: {columns}. Hãy giữ lại một cột.',
  ),
  'pattern-fits-nothing': message(
    'No file\'s name shows an author by the pattern "{pattern}".',
    'لا يدل اسم أي ملف على كاتبه وفق النمط «{pattern}».',
    'Không tên tệp nào cho biết tác giả theo mẫu “{pattern}”.',
  ),
  'wrong-pattern': message(
    'A name pattern needs {author} or {id}, once each, and takes * for the rest: at most {most} of these, with some text between them. An example is "{author} - *".',
    'يحتاج نمط الأسماء إلى {author} أو {id}، مرة واحدة لكل منهما، وتنوب * عن الباقي، على ألا يزيد مجموعها على {most} وأن يفصل بينها نص. مثال: «\u2066{author} - *\u2069».',
    'Mẫu tên cần có {author} hoặc {id}, mỗi loại một lần, và dùng * cho phần còn lại: tổng cộng tối đa {most}, giữa chúng phải có ký tự ngăn cách. Ví dụ: “{author} - *”.',
  ),
  'empty-template': message(
    'The template {name} has no text.',
    'لا يحتوي القالب {name} على نص.',
    'Văn bản mẫu {name} không có nội dung.',
  ),
  // Reports that cannot be opened.
  'report-too-new': message(
    'This report has format {version}. It needs a newer Dittograph.',
    'هذا التقرير بالصيغة {version}، ويحتاج إلى إصدار أحدث من Dittograph.',
    'Báo cáo này có định dạng {version}, cần phiên bản Dittograph mới hơn.',
  ),
  'no-report': message(
    'This is no Dittograph report: "{field}" is wrong.',
    'هذا ليس تقريرًا من Dittograph: الحقل «{field}» غير صحيح.',
    'Đây không phải báo cáo Dittograph: trường “{field}” không hợp lệ.',
  ),
  'report-lacks-documents': message(
    'This report is damaged: it refers to documents that it does not hold.',
    'هذا التقرير تالف: يشير إلى مستندات ليست فيه.',
    'Báo cáo bị hỏng: báo cáo nhắc đến những tài liệu không có trong đó.',
  ),
  'report-does-not-fit': message(
    'This report is damaged: its parts do not fit one another.',
    'هذا التقرير تالف: أجزاؤه غير متوافقة.',
    'Báo cáo bị hỏng: các phần không khớp với nhau.',
  ),
  'report-not-json': message(
    'This report is damaged or cut short: it is not valid JSON.',
    'هذا التقرير تالف أو مبتور: ليس بصيغة JSON سليمة.',
    'Báo cáo bị hỏng hoặc bị cắt cụt: không phải JSON hợp lệ.',
  ),
  // In place of a name that the reader may not see.
  'colleagues-essay': message(
    'Essay {reference}: ask {name}, {email}',
    'المقال {reference}: اسأل {name} على البريد {email}',
    'Bài {reference}: hãy hỏi {name}, {email}',
  ),
  // The other side of a match that a verdict was given on.
  'deleted-essay': message(
    'a deleted essay of {title}',
    'مقال محذوف من {title}',
    'một bài đã xóa của {title}',
  ),
  'absent-essay': message(
    'essay {reference}, which this report does not hold',
    'المقال {reference}، وهو ليس في هذا التقرير',
    'bài {reference}, không có trong báo cáo này',
  ),
  'essay-elsewhere': message(
    'essay {reference} of {title}',
    'المقال {reference} من {title}',
    'bài {reference} của {title}',
  ),
};
