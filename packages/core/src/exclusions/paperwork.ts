import type { Analysis } from '../analysis/analyze.ts';
import { normalize, RULES } from '../analysis/normalize.ts';
import type { Span } from '../document/document.ts';

/** The words of pledges, cover sheets and instructions. Vietnamese ones are two syllables, joined by `_`. */
const WORDS = {
  en: `declare declaration certify confirm pledge acknowledge plagiarism collusion integrity misconduct honor honour
    unauthorized unauthorised regulations submit submission assignment coursework assessment essay thesis
    signature signed module tutor instructor marks deadline write explain discuss describe evaluate cite`,
  ar: `أقر إقرار أتعهد تعهد أشهد الأمانة النزاهة الانتحال الأكاديمية لوائح البحث الواجب المقال الرسالة التوقيع المقرر
    المشرف الدرجة تسليم توثيق اكتب اشرح ناقش وضح أجب`,
  vi: `cam_đoan cam_kết xác_nhận đạo_văn sao_chép trung_thực liêm_chính quy_chế bài_luận tiểu_luận luận_văn bài_làm
    bài_tập ký_tên học_phần giảng_viên trích_dẫn hãy_viết trình_bày phân_tích đề_bài`,
};

/** One such word turns up in any essay. */
const LEAST_WORDS = 2;

let stems: Set<string> | undefined;

/** Whether a line speaks of the work itself, as a pledge or a task does. */
export function isPaperwork({ words, entries }: Analysis, [first, end]: Span): boolean {
  stems ??= new Set(
    (['en', 'ar', 'vi'] as const).flatMap((language) =>
      WORDS[language]
        .split(/\s+/)
        .map((word) => RULES[language].stem(normalize(word.replace('_', ' '), language))),
    ),
  );
  const found = new Set<string>();
  let previous = '';
  for (let word = first; word < end; word++) {
    const { written, language } = entries[words.entry[word]];
    const stem = RULES[language].stem(normalize(written, language));
    for (const key of [stem, `${previous} ${stem}`]) if (stems.has(key)) found.add(key);
    previous = stem;
  }
  return found.size >= LEAST_WORDS;
}
