import { arabicPlural, message } from '@dittograph/core/messages';

export const STUDENTS = {
  students: message('Students', 'الطلاب', 'Sinh viên'),
  student: message('Student', 'الطالب', 'Sinh viên'),
  files: message('Files', 'الملفات', 'Tệp'),
  find: message('Find a student', 'البحث عن طالب', 'Tìm sinh viên'),
  nobody: message('Nobody is found', 'لم يُعثر على أحد', 'Không tìm thấy ai'),
  howToFind: message(
    "Search by a name, an id, or a file's name.",
    'ابحث بالاسم أو بالرقم الجامعي أو باسم الملف.',
    'Hãy tìm theo tên, mã số hoặc tên tệp.',
  ),
  noFiles: message('No files yet', 'لا ملفات بعد', 'Chưa có tệp nào'),
  listedLater: message(
    'Each student is listed here once their file has been read.',
    'يظهر كل طالب هنا بعد قراءة ملفه.',
    'Mỗi sinh viên sẽ hiện ở đây sau khi tệp của họ được đọc.',
  ),
  noName: message('No name is known', 'الاسم غير معروف', 'Chưa rõ tên'),
  replaced: message('Replaced', 'مستبدَل', 'Đã thay thế'),
  notChecked: message('Not checked', 'لم يُفحص', 'Chưa kiểm tra'),
  handedIn: message('handed in {time}', 'سُلِّم في {time}', 'nộp {time}'),
  arrivedAt: message('arrived {time}', 'وصل في {time}', 'nhận {time}'),
  arrived: message('Arrived', 'وقت الوصول', 'Thời điểm nhận'),
  template: message('Template', 'القالب', 'Văn bản mẫu'),
  source: message('Source', 'المصدر', 'Nguồn'),
  roster: message('Roster', 'قائمة الطلاب', 'Danh sách lớp'),
  role: message(
    '{role, select, template {template} source {source} other {roster}}',
    '{role, select, template {قالب} source {مصدر} other {قائمة طلاب}}',
    '{role, select, template {văn bản mẫu} source {nguồn} other {danh sách lớp}}',
  ),
  studentDeletion: message(
    'Their texts go from the archive and from every report. This cannot be undone.',
    'ستُحذف نصوصه من الأرشيف ومن كل التقارير. لا يمكن التراجع عن ذلك.',
    'Bài của sinh viên này sẽ bị xóa khỏi kho lưu trữ và mọi báo cáo. Không thể hoàn tác.',
  ),
  fileDeletion: message(
    'Its text goes from the archive and from every report. This cannot be undone.',
    'سيُحذف نصه من الأرشيف ومن كل التقارير. لا يمكن التراجع عن ذلك.',
    'Nội dung tệp sẽ bị xóa khỏi kho lưu trữ và mọi báo cáo. Không thể hoàn tác.',
  ),
  studentsName: message("Student's name", 'اسم الطالب', 'Tên sinh viên'),
  anotherNamed: message(
    'Another student, named {name}',
    'طالب آخر اسمه {name}',
    'Sinh viên khác, tên là {name}',
  ),
  whose: message('Whose?', 'لمن؟', 'Của ai?'),
  whoseIs: message('Whose is {name}?', 'لمن الملف {name}؟', '{name} là của ai?'),
  join: message('Join', 'دمج', 'Gộp'),
  joinWith: message(
    'Join {name} with another student',
    'دمج {name} مع طالب آخر',
    'Gộp {name} với sinh viên khác',
  ),
  joining: message(
    "Their files are then one student's, and are never paired. No file or verdict is deleted.",
    'تصبح ملفاتهما لطالب واحد، فلا يُقارَن بعضها ببعض. ولا يُحذف أي ملف أو قرار.',
    'Các tệp sẽ thuộc về một sinh viên và không bị ghép cặp với nhau. Không tệp hay kết luận nào bị xóa.',
  ),
  // Files that may be one student's.
  questions: message('Questions', 'الأسئلة', 'Câu hỏi'),
  unclear: message(
    'It is unclear whose {count, plural, one {this file is} other {# files are}}',
    `لم يتضح صاحب ${arabicPlural('count', 'هذا الملف', 'ملفين', '# ملفات', '# ملفًا', '# ملف')}`,
    'Chưa rõ {count, plural, =1 {tệp này} other {# tệp}} là của ai',
  ),
  matches: message(
    '{file} matches {other} by {percent}.',
    '{file} يطابق {other} بنسبة {percent}.',
    '{file} trùng {percent} với {other}.',
  ),
  held: message(
    'It is not scored until you say.',
    'لن تُحسب نسبته حتى تجيب.',
    'Tệp chưa được tính tỷ lệ trùng cho đến khi bạn trả lời.',
  ),
  countedApart: message(
    "They count as two students' until you say.",
    'يُعدّان لطالبين مختلفين حتى تجيب.',
    'Hai tệp được coi là của hai sinh viên cho đến khi bạn trả lời.',
  ),
  same: message('The same student', 'الطالب نفسه', 'Cùng một sinh viên'),
  sameForAll: message(
    'The same student, for all {count, number} shown',
    'الطالب نفسه، لكل المعروض ({count, number})',
    'Cùng một sinh viên, cho cả {count, number} tệp đang hiện',
  ),
  another: message('Another student', 'طالب آخر', 'Sinh viên khác'),
};
