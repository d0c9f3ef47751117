// Paperwork is a pledge, a cover sheet or a task. It declares or instructs, and all through it speaks of the work
// itself. An essay that announces what it will discuss does neither.
import type { Span } from '../document/document.ts';
import type { Line } from './lines.ts';
import { anyOf, folded } from './word-lists.ts';

const DECLARATIONS = {
  en: `declar(?:e|ation), certify, pledge, hereby, (?:i|we) (?:confirm|affirm|attest|acknowledge),
    (?:my|our) own (?:original |unaided )?(?:work|words), my original work, given n?or received, on my honou?r,
    by (?:submitting|signing), partial fulfill?ment, student (?:name|number|id)`,
  vi: `cam đoan, xin cam kết, (?:tôi|em) cam kết, xin xác nhận, (?:tôi|em) xác nhận, của riêng (?:tôi|em),
    do chính (?:tôi|em), sinh viên thực hiện, giảng viên hướng dẫn, mã số sinh viên`,
  ar: `[أن]قر (?:أنا|نحن|ب?أن(?:ني|ي|نا)?), إقرار, [أن]تعهد, أشهد, أصرح, أؤكد, الموقعة? أدناه, جهدي,
    (?:من|هو) (?:عملي|إعدادي|إنتاجي), استكمالا لمتطلبات, إعداد الطالبة?`,
};

/** They instruct only at the start of a clause. */
const ORDERS = {
  en: `write, explain, discuss, describe, evaluate, analy[sz]e, compare, summari[sz]e, outline, define, identify, justify,
    calculate, assess, list, cite, answer, choose, draw, sketch, complete, state (?:the|two|three|your|whether),
    give (?:an?|one|two|three|reasons|examples), support your, take a position`,
  vi: `(?:anh.chị |anh .chị. |em |bạn )?hãy (?:viết|trình bày|phân tích|giải thích|so sánh|chứng minh|nêu|cho biết|làm rõ|
    kể|mô tả|liệt kê|tính|bàn|bình luận|đánh giá), trình bày, phân tích, giải thích, so sánh, chứng minh, mô tả, liệt kê,
    nêu, viết (?:một|bài|đoạn)`,
  ar: 'اكتب, اشرح, ناقش, وضح, أجب, حلل, قارن, اذكر, علل, لخص, عرف, احسب, صف',
};

const TOPICS = {
  en: `acknowledged?, plagiari[sz](?:m|ed), collusion, cheating, integrity, misconduct, (?:dis)?honesty, honou?r, academic,
    unauthori[sz]ed, regulations, policy, handbook, penalt(?:y|ies), disciplinary, breach, i understand, i agree,
    i have (?:not|read|neither), i did not, submit(?:ted)?, submission, handed in, assignment, coursework, assessment,
    essay, thesis, dissertation, (?:this|my) (?:work|paper|report), sign(?:ed|ature), module, course, degree, semester,
    university, faculty, department, institution, tutor, instructor, supervisor, marks, grade, deadline, word count,
    sources?, cited, referenced?, references, quot(?:ed|ations?), cop(?:y|ied), (?:an|any )other (?:student|person),
    of others, assistance, artificial intelligence, generative, turnitin, your (?:answer|response|position), \\d+ words`,
  vi: `cam kết, xác nhận, đạo văn, sao chép, gian lận, trung thực, liêm chính, quy chế, quy định, vi phạm, kỷ luật,
    bản quyền, chịu (?:hoàn toàn |mọi )?trách nhiệm, bài luận, tiểu luận, luận văn, luận án, khóa luận, đồ án, đề tài,
    bài làm, bài tập, bài viết, công trình, công bố, ký tên, học phần, môn học, giảng viên, hướng dẫn, nhà trường,
    trường đại học, trích dẫn, tham khảo, ghi rõ, nguồn gốc, số liệu, người khác, trí tuệ nhân tạo, đề bài, \\d+ (?:chữ|từ)`,
  ar: `تعهد, أمانة, نزاهة, انتحال, غش, سرقة, أكاديمية?, لوائح, عقوبات, مخالفة, تأديبية, أتحمل, مسؤولية, بحث, واجب, مقال,
    رسالة, أطروحة, هذا العمل, توقيع, مقرر, مشرف, إشراف, جامعة, كلية, مؤسسة تعليمية, درجة, شهادة, تسليم, تقديم, توثيق,
    مصدر, مصادر, مراجع, اقتباس, نسخة?, أنقل, أنسخ, أستخدم, طالب آخر, دليل الطالب, ذكاء الاصطناعي, إجابتك, \\d+ كلمة`,
};

const DECLARATION = anyOf(DECLARATIONS);
const ORDER = new RegExp(`(?:^|[,:.)\\d] )${anyOf(ORDERS).source}`);
const PAPERWORK = new RegExp(
  [DECLARATIONS, ORDERS, TOPICS].map((lists) => anyOf(lists).source).join('|'),
  'g',
);

/** In characters: how much text one word of paperwork vouches for. Pledges have one in about 40. */
const VOUCHED = 80;
/** One such word turns up in any essay. */
const LEAST_WORDS = 2;
/** In characters: a sentence or two at either end of a pledge's paragraph may have no such word. */
const MARGIN = 160;

/** Whether a line is a question or an instruction. */
export const asks = ({ text }: Line): boolean => /[?؟]/.test(text) || ORDER.test(folded(text));

const declaresOrOrders = ({ text }: Line): boolean => {
  const plain = folded(text);
  return DECLARATION.test(plain) || ORDER.test(plain);
};

const paperworkWordsIn = ({ text }: Line): string[] => folded(text).match(PAPERWORK) ?? [];

/** The stretches of a run of lines that are paperwork. */
export function paperworkIn(run: Line[]): Line[][] {
  if (!run.some(declaresOrOrders)) return [];
  return denseStretches(run)
    .map(([from, to]) => run.slice(edgeOf(run, from, -1), edgeOf(run, to, 1)))
    .filter(
      (lines) => lines.some(declaresOrOrders) && new Set(lines.flatMap(paperworkWordsIn)).size >= LEAST_WORDS,
    );
}

/**
 * The stretches in which the words of paperwork vouch for all the text. Each ends where they lead by most, so a pledge
 * lends nothing to the prose after it.
 */
function denseStretches(run: Line[]): Span[] {
  const stretches: Span[] = [];
  const seen = new Set<string>();
  let [lead, most] = [0, 0];
  for (const [i, line] of run.entries()) {
    for (const word of paperworkWordsIn(line)) {
      // An essay about universities repeats a few of the words.
      lead += seen.has(word) ? VOUCHED / 2 : VOUCHED;
      seen.add(word);
    }
    lead -= line.text.length;
    if (lead <= 0) {
      [lead, most] = [0, 0];
      seen.clear();
    } else if (lead > most) {
      if (most === 0) stretches.push([i, i]);
      stretches[stretches.length - 1][1] = i + 1;
      most = lead;
    }
  }
  return stretches;
}

/** Moves the edge of a stretch out to that of its paragraph, if that is within the margin. */
function edgeOf(run: Line[], edge: number, step: 1 | -1): number {
  let [at, length] = [edge, 0];
  for (; at > 0 && at < run.length && !run[at].opensParagraph; at += step) {
    length += run[step > 0 ? at : at - 1].text.length;
    if (length > MARGIN) return edge;
  }
  return at;
}
