import { anyOf, folded } from './word-lists.ts';

/** The words of pledges, cover sheets and tasks. */
const PAPERWORK = anyOf(
  {
    en: `declar(?:e|ation), certify, confirm, pledge, acknowledged?, plagiarism, collusion, integrity, misconduct, honou?r,
      unauthori[sz]ed, regulations, submit(?:ted)?, submission, assignment, coursework, assessment, essay, thesis,
      sign(?:ed|ature), module, tutor, instructor, marks, deadline, write, explain, discuss, describe, evaluate, cite`,
    vi: `cam đoan, cam kết, xác nhận, đạo văn, sao chép, trung thực, liêm chính, quy chế, bài luận, tiểu luận, luận văn,
      bài làm, bài tập, ký tên, học phần, giảng viên, trích dẫn, hãy viết, trình bày, phân tích, đề bài`,
    ar: `أقر, إقرار, أتعهد, تعهد, أشهد, أمانة, نزاهة, انتحال, أكاديمية, لوائح, بحث, واجب, مقال, رسالة, توقيع, مقرر, مشرف,
      درجة, تسليم, توثيق, اكتب, اشرح, ناقش, وضح, أجب`,
  },
  'g',
);

/** One such word turns up in any essay. */
const LEAST_WORDS = 2;

/** Whether a line speaks of the work itself, as a pledge or a task does. */
export const isPaperwork = (line: string): boolean =>
  new Set(folded(line).match(PAPERWORK)).size >= LEAST_WORDS;
