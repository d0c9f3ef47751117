// The words with which writers say that other words are not theirs.
import { anyOf, folded } from './word-lists.ts';

const SOURCE = anyOf({
  en: `ac?cording(?! to me), as per, per the, words of, in [a-z]+['’]s (?:view|words|opinion|account|terms),
    (?:taken|comes?|adapted) from, written by, cited in, et al, ibid,
    authors?, auther, writers?, narrator, poet, speaker, researchers?, scholars?, historians?, critics?, professor,
    articles?, artical, passages?, texts?, story, sources?, excerpts?, extract, quotes?, qoutes?, quotations?,
    paragraphs?, paragragh, para, page \\d+, lines? \\d+, chapter, section \\d+, stanza, verse, book, textbook, novel,
    poem, (?:his|her|their|the) (?:essay|paper|letter|speech|reading|words), report, survey, study, interview,
    website, newspaper, magazine, dictionary, encyclopedia, wikipedia, definition`,
  vi: `theo, trích, trích dẫn, dẫn lời, nguồn, tác giả, nhà văn, nhà thơ, nhà báo, nhà nghiên cứu, học giả, giáo sư,
    tiến sĩ, bài báo, bài viết, bài thơ, bài đọc, báo cáo, nghiên cứu, khảo sát, tài liệu, giáo trình, cuốn sách,
    tác phẩm, văn bản, đoạn văn, đoạn thơ, câu thơ, câu nói, di chúc, (?:đoạn|trang|chương|điều|khoản) \\d+, sđd, tlđd`,
  ar: `حسب, وفق, وفقا, طبقا, نقلا عن, على حد, على لسان, كاتب, مؤلف, باحث, شاعر, مؤرخ, دكتور, شيخ, إمام, مقال, كتاب,
    دراسة, تقرير, مصدر, مرجع, نص, فقرة, صفحة, اقتباس, رواية, قصيدة, حديث, آية, سورة, تعالى, المادة \\d+`,
});

const REPORTING = anyOf({
  en: `says?, said, saying, sais, stat(?:es|ed|ing), (?:to|they|also) state, writ(?:es?|ten|ing), wrote, reads, tell(?:s|ing)?, told, puts? it,
    points? out, pointed out, sums? up, goes on, went on, found that, finds that, spoke, speaks, we read, ha[sd] it,
    (?<!this |that |it |which |to )show(?:s|ed|n)? that,
    (?:argu|not|observ|describ|defin|declar|conclud|continu|propos|advis|urg|quot|qout|cit|acknowledg|conced|believ|
    announc|emphasi[sz]|summari[sz]|characteri[sz]|elaborat|illustrat|stress|express|discuss|confess)(?:es|ed|ing),
    argue, observe, describe, define, conclude, propose, adds, added, asks, asked, admit(?:s|ted)?, repl(?:ies|ied),
    (?:explain|claim|mention|suggest|assert|insist|maintain|contend|remark|comment|recall|recount|reflect|report|
    warn|recommend|complain|lament|proclaim|exclaim|affirm|posit|respond|remind|highlight)(?:s|ed|ing)?`,
  vi: `(?:nói|viết|kể|ghi|nêu|dạy|bảo)(?= ?(?:[^\\wà-ỹ ]|$|rằng|là |về|như |trong)), (?:viet|(?<!ha )noi)(?=:),
    (?:đã|từng|có) (?:nói|viết|dạy), có câu, trình bày, cho rằng, cho biết,
    cho hay, nhận định, nhận xét, khẳng định, nhấn mạnh, phát biểu, chia sẻ, giải thích, lý giải, lí giải, định nghĩa,
    quy định, mô tả, miêu tả, kết luận, chỉ ra, chỉ rõ, nêu rõ, ghi nhận, đánh giá, lập luận, tuyên bố, căn dặn,
    cảnh báo, đề cập, quan niệm, bày tỏ, tâm sự, kêu gọi`,
  ar: `قال, [يت]قول, قائلا, قائلة, قوله, [يت]?كتب, [يت]?ذكر, [يت]رى, أشار, [يت]شير, أكد, [يت]ؤكد, أوضح, [يت]وضح,
    [يت]بين, أضاف, [يت]ضيف, [يت]?صرح, جاء في, ورد, أورد, روى, روي, [يت]روي, وصف, [يت]صف, [يت]?عرف, [يت]?لاحظ,
    [يت]?خلص, أفاد, [يت]?علق, [يت]نص, [يت]?شرح, [يت]?حذر, [يت]?عبر عن, أعلن, [يت]?تحدث, [يت]?ذهب إلى, [يت]?عتبر, اعتبر`,
});

/** Phrases that hold one of the words above, and report only the writer or nobody. */
const OWN_VOICE = anyOf(
  {
    en: `(?:i|we(?! read)|you|one)(?:['’][a-z]+)? (?:(?:would|will|can|could|might|must|have|had|also|just|already|like|want|to) )*[a-z]+,
      (?:be|that|being|having) (?:said|stated|noted|argued|mentioned)(?= that|.?$), (?:needless|safe|fair|is) to say,
      (?:united|the|those|these|other|some|many|most|all|of|in|swing) states, (?:my|our) [a-z]+, this (?:essay|paper) [a-z]+, (?:next|following|last) paragraph,
      as (?:[a-z]+ )?(?:said|stated|noted|mentioned) (?:above|before|earlier),
      ^(?:claim|comment|report|paragraph \\d+)(?= ?:)`,
    vi: `theo (?:tôi|em|mình|chúng tôi|chúng em|đó|dõi|thời gian), theo (?:ý kiến|quan điểm) (?:của )?(?:tôi|em),
      (?:tiếp|kèm|kéo) theo, có thể (?:nói|kết luận|khẳng định|kể), nói (?:chung|riêng|cách khác|tóm lại),
      ^(?:kết luận|đánh giá|nhận xét|giải thích|mô tả|trình bày|đoạn \\d+)(?= ?:),
      nguồn (?:nước|lực|gốc|vốn|điện), (?:tôi|em|bài viết này) (?:xin |đã |sẽ )?(?:cho rằng|nghĩ|nói|viết|kết luận|khẳng định)`,
    ar: 'حسب (?:رأيي|اعتقادي), كما (?:ذكرت|قلت), يمكن القول, (?:عصر|علم|وقت) الحديث, الجدير بالذكر',
  },
  'g',
);

const FOLLOWING = anyOf({
  en: `as follows, the following(?: (?:words|terms|way|passage|lines|quote|quotation|excerpt))?(?=[.:]), this way(?=[.:]),
    (?:passage|lines|quote|quotation|excerpt) below, these words`,
  vi: 'như sau, sau đây, dưới đây',
  ar: 'يلي, يأتي, تالي, آتي',
});

const PRECEDING = anyOf({
  en: `(?:this|that|these|the above) (?:quotes?|qoutes?|quotations?|excerpt|extract|words|lines),
    (?:this|that) (?:[a-z]+ )?(?:is |was |comes )?(?:(?:taken )?from|(?:stated|said|written) (?:in|by))(?= (?:the )?(?:article|passage|text|source|paragraph|author)),
    ^as stated (?:in|by)`,
  vi: '(?:đoạn trích|trích dẫn|câu nói|nhận định|lời dạy) (?:trên|này|ấy)',
  ar: 'هذا (?:الاقتباس|القول|المقتطف), الاقتباس السابق, انتهى كلام',
});

/** A page, a year in brackets, a numbered reference or a link. */
const REFERENCE =
  /\([^()]{0,150}(?<!\d)(?:1[3-9]|20)\d\d(?!\d)[^()]{0,40}\)|(?<!\p{L})(?:pp?|tr|ص) ?[.:]? ?\d|\[\d[\d ,;–-]{0,20}\]|https?:|www\./u;
/** As in "Reed (2019) shows": the year follows the sentence's subject, and does not close a claim. */
const NARRATIVE_CITATION = /\p{L}\.? \((?:1[3-9]|20)\d\d[^()]{0,20}\),? \p{L}/u;

function holdsAny(text: string, cues: RegExp[]): boolean {
  const others = folded(text).replace(OWN_VOICE, '|');
  return cues.some((cue) => cue.test(others));
}

/** Whether a stretch names a text, a place in one or its author. */
export const namesSource = (text: string): boolean => holdsAny(text, [SOURCE, REFERENCE]);

/** Whether a stretch names a source, or reports somebody's words. */
export const attributes = (text: string): boolean => holdsAny(text, [SOURCE, REPORTING, REFERENCE]);

/** Whether a finished sentence still introduces what comes next as another's words. */
export function announces(sentence: string): boolean {
  const plain = folded(sentence);
  if (NARRATIVE_CITATION.test(plain)) return REPORTING.test(plain) || FOLLOWING.test(plain);
  return FOLLOWING.test(plain) && holdsAny(sentence, [REPORTING]);
}

/** Whether the first words of a sentence speak of a quotation just made. */
export const pointsBack = (opening: string): boolean => PRECEDING.test(folded(opening));
