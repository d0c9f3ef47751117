// What a column holds, as course systems, forms and teachers head it in English, Vietnamese and Arabic.
import { folded, termsOf } from '../authors/names.ts';

const HEADINGS = {
  name: `name, full name, student, student name, student full name, students name, name of student, author,
    author name, participant, respondent, learner, candidate, pupil, first and last name, name and surname, display name, nickname,
    first name / last name, first name / surname, họ và tên, họ tên, họ & tên, tên sinh viên, tên học sinh, sinh viên,
    học sinh, học viên, tác giả, họ và tên sinh viên, họ và tên học sinh, họ tên sinh viên, họ tên học sinh, tên đầy đủ,
    الاسم, اسم, الاسم الكامل, الاسم بالكامل, الاسم الثلاثي, الاسم الرباعي, الاسم واللقب, اسم الطالب, اسم الطالبة, اسم الطالب/ة,
    اسم الطالب الثلاثي, اسم الطالب الرباعي, الطالب, الطالبة, المؤلف, الكاتب, ما اسمك, اسمك,
    learner name, participant name, candidate name, pupil name, respondent name, tên học viên, họ tên học viên, thí sinh,
    người làm bài, người nộp, اسم المتدرب, اسم المشارك, اسم المتعلم, nom complet, étudiant, élève, alumno, estudiante,
    nombre completo`,
  givenName: `first name, given name, forename, recipient first name, tên, tên đệm và tên, الاسم الأول, prénom, vorname,
    nombre`,
  familyName: `last name, surname, family name, họ, họ đệm, họ lót, họ và tên đệm, họ và tên lót, họ và đệm,
    الاسم الأخير, اسم العائلة, اللقب, الكنية, recipient last name, nom, nom de famille, nachname, apellido, apellidos, apellido(s)`,
  email: `email, email address, student email, địa chỉ email, thư điện tử, địa chỉ thư điện tử,
    البريد الإلكتروني, عنوان البريد الإلكتروني`,
  studentId: `student id, student number, student no, id number, sis id, sis user id, sis login id,
    user name, user id, login, author id, orgdefinedid, matriculation number, mssv, msv, mã sv,
    mã sinh viên, mã số sinh viên, mã học sinh, mã số, số báo danh, tên đăng nhập, tên người dùng, tên tài khoản,
    الرقم الجامعي, رقم الطالب, الرقم الأكاديمي, رقم القيد, اسم المستخدم`,
  /** A student's, or just a row's. */
  id: 'id, المعرف, معرف',
  question: `question, question text, question number, question no, question id, prompt, q, q text, câu hỏi, câu, câu số,
    đề bài, السؤال, سؤال, نص السؤال, رقم السؤال, frage, pregunta`,
  answer: `response, answer, text, essay, content, body, submission, câu trả lời, trả lời, phản hồi, bài làm, nội dung,
    الإجابة, إجابة, الجواب, جواب, الاستجابة, استجابة, الرد, النص, réponse, antwort, respuesta`,
  key: `right answer, correct answer, model answer, answer key, câu trả lời đúng, đáp án đúng, الإجابة الصحيحة,
    réponse correcte, richtige antwort, respuesta correcta`,
  /** Not taken for answers, however long. */
  other: `timestamp, time, date, start time, completion time, last modified time, started, started on, completed,
    time taken, duration, submitted, submitted at, state, status, attempt, section, section id, section sis id, class, group,
    groups, course, department, institution, role, roles, address, phone, no, stt, grade, score, total score, points,
    total points, mark, marks, n correct, n incorrect, feedback, quiz feedback, feedback comments, teacher comments,
    comment, comments, note, notes, remarks, title, url, source, dấu thời gian, thời gian, thời gian bắt đầu,
    thời gian hoàn thành, trạng thái, lớp, nhóm, điểm, điểm số, tổng điểm, nhận xét, ghi chú, địa chỉ, ngày sinh,
    طابع زمني, الطابع الزمني, الوقت, التاريخ, وقت البدء, وقت الإكمال, الحالة, الشعبة, الصف, الدرجة, النتيجة, النقاط, ملاحظات,
    الملاحظات, تعليقات, التعليقات, العنوان`,
};

export type Role = keyof typeof HEADINGS;

const ROLES = new Map(
  Object.entries(HEADINGS).flatMap(([role, list]) =>
    termsOf(list).map((term) => [term.replaceAll(' ', ''), role as Role] as const),
  ),
);

/** The roles that say whose row it is. */
export const IDENTIFYING: (Role | undefined)[] = [
  'name',
  'givenName',
  'familyName',
  'email',
  'studentId',
  'id',
];

/** Forms put a column of marks and one of the teacher's feedback beside each question, and repeat its wording there. */
const BESIDE_QUESTION =
  /^(?:points|feedback|điểm|phản hồi|النقاط|نقاط|الملاحظات|ملاحظات) [-–] |\[(?:score|feedback|điểm|phản hồi|النتيجة|التعليقات|ملاحظات)\]$/i;
const POLITE =
  /^(?:please )?(?:what is |whats |enter |write |type )?your |^(?:nhap|ghi) | cua (?:ban|em)(?: la gi)?$/g;
/** In characters. A longer heading is a question, whatever it begins with. */
const LONGEST_LABEL = 80;

/** Canvas puts a question's id before its wording, and a form may star the questions that must be answered. */
export const wordingOf = (heading: string): string => heading.replace(/^\d+: | ?\*$/g, '');

const ABOUT_STUDENT = new RegExp(
  `(?:^| )(?:${termsOf('feedback, comments, remarks, notes, address, nhận xét, ghi chú, địa chỉ, ملاحظات, تعليقات').join('|')})(?: |$)`,
);

/** As "Marker's comments". "Explain negative feedback" fits too, so such a column is never dropped unnamed. */
export const mayBeTeachers = (heading: string): boolean =>
  heading.length < 40 && !/[?؟.]$/.test(heading) && ABOUT_STUDENT.test(folded(heading));

const TEACHERS = termsOf('quiz feedback, feedback comments, teacher comments');

/** As a course system heads the teacher's own words. */
export const isTeachers = (heading: string): boolean =>
  BESIDE_QUESTION.test(heading.normalize()) || TEACHERS.includes(folded(heading));

export function roleOf(heading: string): Role | undefined {
  if (BESIDE_QUESTION.test(heading.normalize())) return 'other';
  if (heading.length > LONGEST_LABEL) return undefined;
  // As in "Grade/10.00", "Name (in capitals)" and "Họ và tên / Full name".
  for (const part of new Set([heading, wordingOf(heading).split(/[/(]/)[0]])) {
    const role = ROLES.get(
      folded(part.replace(/\p{N}+/gu, ' '))
        .replace(POLITE, '')
        .replaceAll(' ', ''),
    );
    if (role) return role;
  }
  return undefined;
}

const ATTEMPTS = termsOf(
  'attempt, attempt number, attempt no, try, lần, lần làm, lần làm bài, lần nộp, المحاولة, رقم المحاولة',
);
export const isAttempt = (heading: string): boolean => ATTEMPTS.includes(folded(heading));
