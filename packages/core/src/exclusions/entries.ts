// What a reference to a publication looks like, in a bibliography or in a note.
import type { Prose } from '../analysis/analyze.ts';
import { charactersOf } from '../analysis/offsets.ts';
import type { Span } from '../document/document.ts';
import { anyOf, folded } from './word-lists.ts';

/** In words: a dozen authors, a long title and a link. */
export const LONGEST_ENTRY = 90;
/** In words. Names, places and publishers stay within this; only a title runs on. */
export const LONGEST_FIELD = 12;
/** In words. A Vietnamese thesis has a title of up to about this many syllables. */
const LONGEST_TITLE = 45;
/** In words, for a title with no year or publisher to vouch for it. */
const LONGEST_BARE_TITLE = 30;
/** In words, if it also ends as a sentence does. */
const LONGEST_STOPPED_TITLE = 20;
/** In words: one author, publisher or place. */
const LONGEST_CREDIT = 6;
/** In words. A name this short may be anything, such as the site "How It Was Made". */
const SHORT_NAME = 4;
/** The share of words that are names or numbers, or end a field. A date or a page lowers the share needed. */
const DENSE = 0.55;
const DENSE_WITH_LOCATOR = 0.33;
/** About one word in eight of prose makes a clause. Titles have few, and names and publishers have none. */
const CLAUSE_SHARE = 0.08;

const WORD = /[\p{L}\p{N}][\p{L}\p{M}\p{N}'’]*/gu;
const NUMBERING = /^[^\p{L}\p{N}]*(?:\p{N}{1,3} ?[-–.)\]/]+(?!\p{N}))?/u;
/** A link may hold a space after a dot, a slash or a hyphen, where its line was wrapped. */
const LINK =
  /(?:https?:\/|www\.|WWW\.|(?<![^\s(<])[\w.-]{2,60}\.[a-z]{2,4}\/|(?<![^\s(<])[\w.-]{2,60}\. ?(?:com|org|net|edu|gov|info|vn)\b)\S*(?:(?<=[./-]) [a-z]\S*){0,4}/g;
const FIELD_END = /[.,:;()/،؛?!؟"“”«»]|\s[-–—]\s/;
const LOCATOR =
  /(?<!\d)(?:1[3-9]|20)\d\d(?!\d)|\bdoi\b|(?<!\p{L})(?:pp?|tr|ص)\.? ?\d|\bn\.d\.|\bisbn\b|\d[–-]\d+\.\s*$|\(د\. ?ت/u;
/** A sentence that opens with a date or closes with its citation is no note. */
const DATED_SENTENCE = /^\S+ \d{4}[,،]|\([^():]{1,80}[,،] \d{4}[^()]{0,12}\)\.?$/;

/** How a field opens that says who published a work, or in what form. */
const IMPRINT = anyOf({
  en: 'retrieved, accessed, available (?:at|from|online), journal of, proceedings of, vol, (?:phd|doctoral|master.s) [a-z]+',
  vi: `nxb, nhà xuất bản, tạp chí, kỷ yếu, kỉ yếu, luận văn, luận án, khóa luận, khoá luận, giáo trình, truy cập,
    (?:trường )?đại học, báo điện tử, ban hành, (?:luật|nghị định|thông tư|quyết định|nghị quyết) số`,
  ar: `دار, مكتبة, مطبعة, منشورات, مؤسسة, مجلة, جريدة, صحيفة, طبعة, ط ?\\d+, تحقيق, ترجمة, مجلد, عدد \\d+, جامعة,
    رسالة (?:ماجستير|دكتوراه), أطروحة, تم الاسترجاع, تاريخ (?:الاطلاع|الزيارة), متاح على`,
});

/** How a title or its label opens when it says what kind of work it is, or who gave it. */
const KIND_OF_WORK = anyOf({
  en: `(?:lecture|class|course|seminar) (?:notes|slides|handouts?|reader), lectures?, slides, handouts?, textbook,
    (?:an? )?(?:introduction|guide|handbook|history|report|interview|article|video|documentary) (?:to|of|on|with|about|by),
    chapter \\d+, wikipedia, youtube`,
  vi: `giáo trình, bài giảng, slide, văn kiện, sách, cuốn, sgk, tài liệu, tập bài giảng, đề cương, báo cáo, bài báo, bài viết,
    tạp chí, luận văn, luận án, tiểu luận, bộ luật, luật, hiến pháp, nghị quyết, nghị định, thông tư, chỉ thị, cương lĩnh,
    từ điển, niên giám, tuyển tập, tác phẩm, trang web, website, cổng thông tin, wikipedia`,
  ar: `كتاب, تفسير, شرح, صحيح, سنن, مسند, ديوان, معجم, قاموس, موسوعة, محاضرات, محاضرة, مذكرة, مقرر, مقال, مقالة, بحث,
    تقرير, رسالة, مجلة, موقع, قانون, مدخل, مقدمة, ويكيبيديا`,
});
/** A title that is a clause is mostly a question. */
const QUESTION = anyOf({
  en: 'how, why, what',
  vi: 'vì sao, tại sao, làm (?:sao|thế nào|gì), thế nào là, là gì',
  ar: 'ما (?:هي|هو), كيف, لماذا, ماذا, هل',
});
/** An abbreviated name or rank is shorter than the last word of a sentence. */
const SENTENCE_BREAK = /[\p{Ll}\p{Lo}]{3}[.!]\s+(?:\S+\s+){4}/u;
const AUTHOR_FIRST = /^(?:\p{Lu}\p{Ll}+ ){1,5}\p{Lu}\p{Ll}+[.:] (?=\p{Lu})/u;
const AUTHOR_LAST =
  / (?:(?:by|của|[-–—])(?: \p{Lu}\p{Ll}{0,20}\.?){2,4}|(?:لل(?:شيخ|دكتور|[إا]مام|حافظ|[أا]ستاذ|كاتب)ة?|لابن|ت[أا]ليف)(?: [ء-ي]{1,20}){1,5})$/u;
/** A site or an author beside a title. */
const LABEL = /^(?:\S+ ){0,3}\S+(?:[:,،]| [-–—|]) | [-–—|](?: \S+){1,4}$/;

const SAME_SOURCE = anyOf({
  en: 'ibid, op\\. cit, loc\\. cit',
  vi: 'sđd, tlđd, như trên',
  ar: '(?:مرجع|مصدر) (?:ال)?سابق, (?:مرجع|مصدر) نفس, نفس (?:المرجع|المصدر)',
});

/** Pronouns, auxiliaries and conjunctions: what a sentence needs and a title mostly does without. */
const CLAUSE_WORD = anyOf(
  {
    en: `is, are, was, were, be, been, has, have, had, does, did, will, would, could, should, must, not, it, they, them,
      their, he, she, his, her, that, this, these, those, which, who, when, where, because, but, if, so, than, then,
      there, also, only, very, until, while`,
    vi: `là, đã, đang, sẽ, vẫn, cũng, còn, rất, được, bị, không, chưa, phải, thì, mà, nhưng, nên, vì, nếu, rằng, khi, này,
      đó, ấy, họ, tôi, lại, vừa, đều, hơn, mỗi, có thể, cho nên, tuy nhiên, vì vậy, chúng ta, không có, sau khi`,
    ar: `أن, إن, كان, يكون, تكون, قد, لا, لم, لن, ليس, الذي, التي, الذين, هذا, هذه, ذلك, تلك, هو, هي, هم, لكن, ثم, إذا,
      حتى, حيث, كما, مما, عندما, فيه, كل`,
  },
  'g',
);

export const countWords = (text: string): number => text.match(WORD)?.length ?? 0;

/** Whether a stretch is made of clauses. One such word may stand in any title. */
export function readsAsProse(text: string): boolean {
  const clauseWords = folded(text).match(CLAUSE_WORD)?.length ?? 0;
  return clauseWords > 1 && clauseWords > CLAUSE_SHARE * countWords(text);
}

/** Whether a line refers to a publication, in any style. Its number in a list says nothing. */
export function isEntry(line: string): boolean {
  const numbered = line.replace(NUMBERING, '');
  const entry = numbered.replace(LINK, ',');
  const words = countWords(entry);
  const hasLink = entry !== numbered;
  if (words === 0 || words > LONGEST_ENTRY) return hasLink && words === 0;
  const plain = folded(entry);
  const fields = plain.split(FIELD_END).filter((field) => countWords(field) > 0);
  const lengths = fields.map(countWords);
  // A title may be a sentence, so only what stands around it must be free of clauses.
  const longest = Math.max(...lengths);
  const title = lengths.indexOf(longest);
  const others = fields.filter((_, field) => field !== title && lengths[field] > SHORT_NAME);
  if (longest > LONGEST_TITLE || readsAsProse(others.join(' '))) return false;
  const hasLocator = hasLink || LOCATOR.test(plain);
  const hasImprint = fields.slice(1).some((field) => field.trim().search(IMPRINT) === 0);
  const isProse = readsAsProse(entry);
  const density = namesAndFields(entry) / words;
  // Prose with a capital on every word is dense too.
  if (isProse) return fields.length > 2 && hasLocator && (hasImprint || density >= DENSE_WITH_LOCATOR);
  if (hasLocator ? density >= DENSE_WITH_LOCATOR : density >= DENSE && fields.length > 1) return true;
  // Arabic has no capitals and Vietnamese titles have few, so a long entry is known by its parts.
  const hasOneTitle = lengths.filter((length) => length > LONGEST_FIELD).length <= (hasImprint ? 2 : 1);
  const isCredit = (field: string): boolean => countWords(field) <= LONGEST_CREDIT;
  const [before, after] = [fields.slice(0, title), fields.slice(title + 1)];
  const hasCredits = [before, after].every((side) => side.every(isCredit) && /\p{L}/u.test(side.join('')));
  return hasOneTitle && (hasLink || hasImprint || (hasLocator && hasCredits));
}

/**
 * Whether an item with no year or publisher is a title. It is `named` if it says what kind of work or whose it is,
 * and `bare` if it only lacks every sign of a sentence, as some sentences do too.
 */
export function titleKind(item: string): 'named' | 'bare' | undefined {
  const credited = item.replace(NUMBERING, '').trim().normalize();
  const title = credited.replace(AUTHOR_FIRST, '');
  if (countWords(title) > LONGEST_BARE_TITLE || SENTENCE_BREAK.test(title)) return undefined;
  const plain = folded(title);
  const fields = plain.split(FIELD_END).map((field) => field.trim());
  const opensWith = (words: RegExp): boolean => fields.some((field) => field.search(words) === 0);
  const hasStop = /[.!,،;؛:]$/.test(plain);
  if (!hasStop && LABEL.test(plain) && opensWith(QUESTION)) return 'named';
  // In Arabic, a sentence mostly opens with "and".
  if (readsAsProse(title) || /^و(?!زار|يكي)/.test(plain)) return undefined;
  const hasAuthor = title !== credited || (!hasStop && AUTHOR_LAST.test(title));
  if (hasAuthor || fields[0].search(KIND_OF_WORK) === 0) return 'named';
  const isPhrase =
    !/^\p{Ll}/u.test(title) && plain.search(CLAUSE_WORD) < 0 && (plain.match(/[,،] /g)?.length ?? 0) <= 1;
  return isPhrase && countWords(title) <= (hasStop ? LONGEST_STOPPED_TITLE : LONGEST_BARE_TITLE)
    ? 'bare'
    : undefined;
}

function namesAndFields(entry: string): number {
  let count = 0;
  for (const { 0: word, index } of entry.matchAll(WORD)) {
    if (/[.,:;)/،؛]/.test(entry.charAt(index + word.length)) || /^(?:\p{Lu}\p{Ll}|\p{N})/u.test(word))
      count++;
  }
  return count;
}

/** Whether these words are a note that gives a source. A heading or a signature has no page, year or publisher. */
export function isNote(prose: Prose, text: number, words: Span): boolean {
  if (words[1] - words[0] > LONGEST_ENTRY) return false;
  const [start, end] = charactersOf(prose, words);
  const note = prose.texts[text].slice(start, end + 1);
  const plain = folded(note.replace(NUMBERING, ''));
  if (SAME_SOURCE.test(plain) || /^https?:/.test(plain)) return true;
  const hasFields = /[,،(]|\. /.test(plain);
  const isLocated = LOCATOR.test(plain) || /[,،] [\d–-]+\.$|https?:/.test(plain) || IMPRINT.test(plain);
  return hasFields && isLocated && !DATED_SENTENCE.test(plain) && isEntry(note);
}
