// What a person's name looks like, and what is plainly none.

/** Lower-case words and numbers, without accents or vowel marks, and with one spelling of each Arabic letter. */
export const folded = (text: string): string =>
  text
    .normalize('NFKD')
    .replace(/[\p{M}\p{Cf}ـ'’]/gu, '')
    .toLowerCase()
    .replace(/[đةى]/g, (letter) => 'dهي'['đةى'.indexOf(letter)])
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();

/** Folds a list that is written with commas. */
export const termsOf = (list: string): string[] => list.split(',').map(folded);

/** For work and for classes. Vietnamese syllables are names too, so only compounds are listed. */
const WORK_WORDS = termsOf(
  `essay, essays, assignment, assignments, homework, coursework, hw, final, draft, drafts, copy, version, v, document, doc,
  untitled, report, paper, project, task, exam, quiz, midterm, test, submission, submissions, file, files, scan, image, img,
  photo, answer, answers, response, responses, question, q, part, chapter, week, unit, lesson, lab, template, revised,
  edited, updated, thesis, review, analysis, summary, reflection, introduction, conclusion, notes, class, section, group,
  team, period, grade, year, term, semester, course, the, of, and, work,
  bài tập, bài luận, bài làm, bài viết, bài thi, tiểu luận, báo cáo, bản sao, bản nháp, bản cuối, cuối kỳ, giữa kỳ,
  kiểm tra, tài liệu, câu hỏi, nhóm, lớp, môn học,
  واجب, الواجب, مقال, المقال, مقالة, بحث, البحث, تقرير, التقرير, نسخة, النسخة, مسودة, نهائي, النهائي, النهائية, مستند, ملف,
  اختبار, الاختبار, مشروع, المشروع, تكليف, التكليف, سؤال, السؤال, مجموعة, المجموعة, شعبة, الشعبة, الصف`,
);
const WORK_WORD = new RegExp(`(?<= |^)(?:${WORK_WORDS.join('|')})\\d*(?= |$)`, 'g');

const PLACEHOLDERS = new Set(
  termsOf(
    `, anonymous, anonymous user, anon, unknown, guest, user, student, name, my, new, my name, your name, student name,
    full name, first last, firstname lastname, lastname firstname, n/a, na, none, null, no name,
    ẩn danh, khuyết danh, sinh viên, học sinh, họ tên, họ và tên, bài, مجهول, غير معروف, طالب, الطالب, الاسم, اسم الطالب`,
  ),
);

/** Whether it says nothing of who somebody is, as "anonymous" or a dash. */
export const isPlaceholder = (name: string): boolean => PLACEHOLDERS.has(folded(name));

/** Whether many students could have given a file this name, as "Essay 2 (1)" or "FINAL v2". */
export const isGeneric = (name: string): boolean =>
  isPlaceholder(
    folded(name)
      .replace(WORK_WORD, '')
      .replace(/\b\d{1,4}\b/g, ''),
  );

/** An initial such as "V." is no word for work. */
export const namesWork = (name: string): boolean => folded(name).replace(/\bv\b/g, '').search(WORK_WORD) >= 0;

/** Two to seven words of letters, of which the first and the last have capitals if their script does. */
export function looksLikePerson(name: string): boolean {
  const words = name.split(/[\s,]+/);
  return (
    /^[\p{L}\p{M}\s,.'’-]{3,80}$/u.test(name) &&
    words.length >= 2 &&
    words.length <= 7 &&
    [words[0], words[words.length - 1]].every((word) => /[\p{Lu}\p{Lo}]/u.test(word)) &&
    !namesWork(name) &&
    !isPlaceholder(name)
  );
}

export const isEmail = (text: string): boolean =>
  text.length < 255 && /^[^\s@]+@[^\s@]+\.[^\s@]+$/.test(text);

/** As it is shown: composed, on one line, and with single spaces. */
export const tidy = (name: string): string => name.normalize().replace(/\s+/g, ' ').trim();

export const withoutExtension = (name: string): string => name.replace(/(?:\.[a-z][a-z\d]{1,4})$/i, '');
