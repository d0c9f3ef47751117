// The words with which writers say that other words are not theirs.
import { withoutMarks } from '../analysis/languages/vietnamese.ts';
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
    tác phẩm, văn bản, đoạn văn, đoạn thơ, câu thơ, câu nói, di chúc, văn kiện, cương lĩnh,
    nghị quyết, hiến pháp, tuyên ngôn, tục ngữ, ca dao, đảng ta, (?:đoạn|trang|chương|điều|khoản) \\d+, sđd, tlđd`,
  ar: `حسب, وفق, وفقا, طبقا, نقلا عن, على حد, على لسان, كاتب, مؤلف, باحث, شاعر, مؤرخ, دكتور, شيخ, إمام, مقال, كتاب,
    دراسة, تقرير, مصدر, مرجع, نص, فقرة, صفحة, اقتباس, رواية, قصيدة, حديث, آية, سورة, تعالى, المادة \\d+,
    عز وجل, سبحانه, رسول, نبي, صلى الله عليه, عليه السلام, رضي الله عن[اهم]+, رحمه الله, رواه, أخرجه, متفق عليه, صدق الله,
    ابن [ء-ي]+, (?<![ء-ي])(?:أبو|عبد) [ء-ي]+, أستاذ, فيلسوف, مفكر, أديب, ناقد, تعريف, مقولة, على رأي`,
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
    cảnh báo, đề cập, quan niệm, bày tỏ, tâm sự, kêu gọi, (?:xác định|vạch rõ|đúc kết|tổng kết|khái quát|dặn|khuyên)(?= ?:| rằng)`,
  ar: `قال, [يت]قول, قائلا, قائلة, قوله, [يت]?كتب, [يت]?ذكر, [يت]رى, أشار, [يت]شير, أكد, [يت]ؤكد, أوضح, [يت]وضح,
    [يت]بين, أضاف, [يت]ضيف, [يت]?صرح, جاء في, ورد, أورد, روى, روي, [يت]روي, وصف, [يت]صف, [يت]?عرف, [يت]?لاحظ,
    [يت]?خلص, أفاد, [يت]?علق, [يت]نص, [يت]?شرح, [يت]?حذر, [يت]?عبر عن, أعلن, [يت]?تحدث, [يت]?ذهب إلى, [يت]?عتبر, اعتبر,
    [يت]?شدد, [يت]?لخص, [يت]?نقل عن, [يت]?نبه, [يت]?زعم, [يت]?جيب, أجاب, أردف, [يت]ستطرد, استطرد, [يت]ستنتج, استنتج`,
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
      ^(?:kết luận|đánh giá|nhận xét|giải thích|mô tả|trình bày|tổng kết|khái quát|đoạn \\d+)(?= ?:),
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

/** Capitalised words that name a place, a time or a thing, and so nobody who speaks. */
const NO_SPEAKER = new RegExp(
  [
    String.raw`(?<!\p{L})(?:[Ii]n|[Aa]t|[Oo]n|[Aa]cross|[Aa]round|[Dd]uring|[Ởở]|[Tt]ại)(?: the)?(?: \p{Lu}[\p{L}.]{0,20}){1,4}`,
    String.raw`\b(?:Vi[eệ]t ?[Nn]am|English|Americans?|Internet|AI|TV|COVID|Covid|I['’]\w+)\b`,
  ].join('|'),
  'gu',
);
/** Words with which writers open a sentence or label a paragraph of their own. */
const OPENER =
  /^(?:\w{3,}(?:ally|[^l]ly)|\w{4,}(?:ing|tions?|sions?|ments?|ness|ity|ogy)|however|moreover|furthermore|therefore|thus|hence|nevertheless|meanwhile|besides|instead|overall|today|nowadays|sometimes|first|second|third|next|last|one|two|three|another|many|people|examples?|answer|summary|note|reasons?|evidence|claim|thesis|body|step|background|results?)$/i;
/** What follows a name that opens its sentence: a colon, a year, a possessive, a second name or a verb. */
const AFTER_NAME =
  /^(?: ?[:(]|['’]s |, (?:an?|the|who|in) | (?:and \p{Lu}|(?:\p{Ll}+(?:s|ed|ly)|once|also|even|then|later|made|put|thought|saw|held|gave|had|felt|took|taught|would) ?(?!\p{L})))/u;
/** A Vietnamese syllable has one run of vowels and few endings, so Lênin and Marx are names. Mác is spelled as one. */
const FOREIGN_NAME = /[aeiouy][^aeiouy]+[aeiouy]|[bdfjklrsvwxz]$|^mac$/i;
/** Arabic has no capitals. A name is known as a lone family name, or behind "in the view of". */
const ARABIC_NAME =
  /^(?:ال[ء-ي]{3,}ي(?<!الثاني|التالي)|[وف]?(?:عند|لدي|لدى|بنظر|في (?:نظر|راي)) [ء-ي]+(?: [ء-ي]+)?) ?:/;
/** An English heading ends in a capitalised word, where a lead-in has a verb. */
const TITLE_AND_BREAK = / [A-Z][a-z]{1,20} ?:[ \r]{0,4}\n/;
/** In words. Before a comma, a name further back belongs to a clause of the writer's own. */
const LONGEST_NAME_PHRASE = 4;

function holdsAny(text: string, cues: RegExp[]): boolean {
  const others = folded(text).replace(OWN_VOICE, '|');
  return cues.some((cue) => cue.test(others));
}

/** Whether a stretch names a text, a place in one or its author. */
export const namesSource = (text: string): boolean => holdsAny(text, [SOURCE, REFERENCE]);

/** Whether a stretch names a source, or reports somebody's words. */
export const attributes = (text: string): boolean => holdsAny(text, [SOURCE, REPORTING, REFERENCE]);

/** How the first word of a lead-in is used in its text. Every sentence opens with a capital, so that says nothing. */
export interface FirstWord {
  isVietnamese: boolean;
  /** Whether it is a stop word, or is also written in lower case. Costly, and asked last. */
  isOrdinary: () => boolean;
}

/** Whether the start of a quotation's own sentence holds a proper name. No list could hold every verb. */
export function namesSpeaker(leadIn: string, { isVietnamese, isOrdinary }: FirstWord): boolean {
  if (/^[ء-ي]/.test(leadIn) && ARABIC_NAME.test(folded(leadIn))) return true;
  const clause = leadIn.normalize().replace(NO_SPEAKER, '|');
  const [first] = /^[\p{L}-]*/u.exec(clause) as RegExpExecArray;
  const rest = clause.slice(first.length);
  // Several words in capitals are a heading.
  if (/^[^\p{Ll}\p{Lo}]*$/u.test(clause) && /\p{L}/u.test(rest)) return false;
  if (!isVietnamese && TITLE_AND_BREAK.test(rest)) return false;
  const words = rest.trim().split(/\s+/);
  const near = /[,،]\P{L}{0,8}$/u.test(rest) ? words.slice(-LONGEST_NAME_PHRASE - 1) : words;
  if (near.some((word) => /^[(“"]?\p{Lu}[\p{L}.]/u.test(word))) return true;
  if (near.length < words.length || !/^\p{Lu}\p{L}/u.test(first) || OPENER.test(first)) return false;
  // A Vietnamese lead-in to an English quotation is read as English, like the rest of its sentence.
  if (isVietnamese || /[ăđơưạ-ỹ]/.test(rest)) return FOREIGN_NAME.test(withoutMarks(first.toLowerCase()));
  return AFTER_NAME.test(rest) && !isOrdinary();
}

/** Whether a finished sentence still introduces what comes next as another's words. */
export function announces(sentence: string): boolean {
  const plain = folded(sentence);
  if (NARRATIVE_CITATION.test(plain)) return REPORTING.test(plain) || FOLLOWING.test(plain);
  return FOLLOWING.test(plain) && holdsAny(sentence, [REPORTING]);
}

/** Whether the first words of a sentence speak of a quotation just made. */
export const pointsBack = (opening: string): boolean => PRECEDING.test(folded(opening));
