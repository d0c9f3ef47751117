import type { Prose } from '../analysis/analyze.ts';
import { wordsWithin } from '../analysis/offsets.ts';
import type { Span } from '../document/document.ts';
import { sizeOf } from '../document/spans.ts';
import { countWords, isEntry, LONGEST_ENTRY, LONGEST_FIELD, readsAsProse, titleKind } from './entries.ts';
import { anyOf, folded } from './word-lists.ts';

/** A heading has one of these, and otherwise only qualifiers and a number. */
const SUBJECT = anyOf(
  {
    en: `references?, refrences?, referances?, refs?, bibliography, webography, works? (?:cited|consulted), literature,
      sources?, resources, citations?, further reading, reading list, links, websites`,
    vi: 'tài liệu, tư liệu, tham khảo, thư mục, nguồn, nguon, trích dẫn, tltk',
    ar: 'مراجع(?!ه(?!ا)), مرجع, مصادر, مصدر, ببليوغرافيا, بيبليوغرافيا, ببليوجرافيا, روابط, هوامش, مواقع',
  },
  'g',
);
const QUALIFIER = anyOf(
  {
    en: `list, of, and, the, my, cited, used, consulted, select, selected, annotated, notes, main, primary, secondary,
      online, web, internet, other, useful, page, part, chapter, section, appendix, [ivx]+, [a-z]`,
    vi: `danh mục, danh sách, các, cac, một số, và, va, đã, da, được, duoc, sử dụng, chính, chinh, thêm, khác, link,
      website, trang web, trực tuyến, tiếng (?:việt|anh|nước ngoài), phần, phan, chương, chuong, mục, muc, phụ lục`,
    ar: `قائمة, ثبت, فهرس, لائحة, أهم, بحث, دراسة, عربية, أجنبية, إنجليزية, إلكترونية, لغة, معتمدة, مستخدمة, علمية,
      فصل, باب, قسم, مبحث, (?:أول|ثاني|ثالث|رابع|خامس|سادس|سابع|ثامن|تاسع|عاشر|أخير)ا?, [أبجدهو]`,
  },
  'g',
);

/** These head nothing but a bibliography, whereas "sources" may go on with "of energy". */
const SURE_SUBJECT = anyOf({
  en: 'references(?! to), reference list, bibliography, works (?:cited|consulted)',
  vi: '(?:tài liệu|tư liệu|nguồn|thư mục) tham khảo',
  ar: 'مراجع(?!ه)',
});
/** How the rest of a heading opens when it says that the writer used the sources. */
const USED = anyOf({
  en: '(?:that |which )?(?:i|we), used (?:in|for) (?:this|my|our), (?:for|in) (?:this|my|our)',
  vi: '(?:mà )?(?:em|tôi|nhóm|chúng em|chúng tôi), (?:cho|trong|của) (?:bài|tiểu luận|đề tài)',
  ar: 'التي (?:تم )?(?:اعتمد|الاعتماد|استعن|الاستعان|رجع|الرجوع|استخدم|استخدام|استند|استفد)[ء-ي]*, في (?:هذا|هذه|البحث|الدراسة)',
});
/** A part's number in words, as in "Part Four:". */
const PART =
  /^\P{L}*(?:part|section|chapter|appendix|ph[aầ]n|ch[uư][oơ]ng|m[uụ]c|ال(?:جزء|فصل|باب|قسم|مبحث|محور|مطلب))(?: \S+){1,3}? ?[:.–—-]/u;
/** Any short label. */
const LEAD = /^(?:\S+ ){0,3}\S+ ?[:.–—-] /;

/** In characters. */
const LONGEST_HEADING = 80;
/** After so many words of clauses, the prose has resumed. A title that is a sentence stays below it. */
const PROSE_WORDS = 25;

/** A single line break in the middle of a sentence. */
const WRAP = /[^.!?؟\r\n]\r?\n[^\r\n]/;

/** A bullet or a number. */
const ITEM_START = /^\s*(?:[^\p{L}\p{N}\s"“«'‘([]|[([]?\p{N}{1,3} ?[-–.)\]/])/u;
/** In characters. A line that was wrapped is neither shorter nor longer. */
const WRAPPED_LINE = [35, 120];
/** In words. An item this short, such as a subheading, speaks neither for a list of works nor against it. */
const SHORT_ITEM = 4;
/** In a list of works, so many items look like one for each that does not. */
const WORKS_A_SENTENCE = 3;

const isQualifiers = (plain: string): boolean => !/\p{L}/u.test(plain.replace(QUALIFIER, ' '));

function isSubject(plain: string): boolean {
  const rest = plain.replace(SUBJECT, ' ');
  return rest !== plain && isQualifiers(rest);
}

const isHeading = (line: string): boolean => line.length <= LONGEST_HEADING && isSubject(folded(line));

/** A heading with words of the writer's own before or after it. */
function isWordyHeading(line: string): boolean {
  if (line.length > LONGEST_HEADING) return false;
  const whole = folded(line);
  if (whole.search(SUBJECT) < 0) return false;
  const plain = whole.replace(PART, '');
  const tail = plain.search(USED);
  if (isSubject(tail > 0 ? plain.slice(0, tail) : plain)) return true;
  const subject = plain.search(SURE_SUBJECT);
  return (
    subject >= 0 &&
    isQualifiers(plain.slice(0, subject).replace(LEAD, '').replace(SUBJECT, ' ')) &&
    !readsAsProse(line)
  );
}

interface Item {
  span: Span;
  /** It has a bullet or is a paragraph, and so is not just a line of wrapped prose. */
  isSetOff: boolean;
}

/** The items of a list from `from` up to the next heading. Only one with a bullet goes on over several lines. */
function* itemsFrom(source: string, from: number): Generator<Item> {
  const lines = /[^\r\n]+/g;
  lines.lastIndex = from;
  let item: Item | undefined;
  let mayGoOn = false;
  for (
    let found = lines.exec(source);
    found && !opensBibliography(found[0]) && !isWordyHeading(found[0]);
    found = lines.exec(source)
  ) {
    const { 0: line, index } = found;
    const end = index + line.length;
    const hasBullet = ITEM_START.test(line);
    const goesOn: boolean = mayGoOn && !hasBullet && line.length <= WRAPPED_LINE[1];
    const isWrapped = WRAP.test(source.slice(end - 1, end + 3));
    if (item && goesOn) item.span[1] = end;
    else {
      if (item) yield item;
      const isParagraph = !isWrapped && !WRAP.test(source.slice(Math.max(0, index - 3), index + 1));
      item = { span: [index, end], isSetOff: hasBullet || isParagraph };
    }
    mayGoOn = (hasBullet || goesOn) && isWrapped && line.length >= WRAPPED_LINE[0];
  }
  if (item) yield item;
}

/**
 * The titles without year or publisher in the list under a heading. One sentence may pass for a title, but a run of
 * them hardly does, so the list is judged as a whole. It ends at two sentences in a row.
 */
function titlesFrom(source: string, from: number): Span[] {
  const titles: Span[] = [];
  const count = { sure: 0, bare: 0, sentences: 0 };
  let inRow = 0;
  for (const { span, isSetOff } of itemsFrom(source, from)) {
    const item = source.slice(...span);
    const kind = isEntry(item) ? 'entry' : titleKind(item);
    if (
      kind === 'entry' ||
      kind === 'named' ||
      (kind === 'bare' && isSetOff && countWords(item) > SHORT_ITEM)
    ) {
      if (kind !== 'entry') titles.push(span);
      count[kind === 'bare' ? 'bare' : 'sure']++;
      count.sentences += inRow;
      inRow = 0;
    } else if (countWords(item) > SHORT_ITEM && (++inRow > 1 || countWords(item) > LONGEST_ENTRY)) break;
  }
  const { sure, bare, sentences } = count;
  const isList = sure + bare >= WORKS_A_SENTENCE * sentences && (sure > 0 || bare >= WORKS_A_SENTENCE);
  return isList ? titles : [];
}

/** A heading stands alone, or before a colon and the first entry. */
function opensBibliography(line: string): boolean {
  const colon = line.slice(0, LONGEST_HEADING).indexOf(':');
  return isHeading(line) || (colon > 0 && isHeading(line.slice(0, colon)) && isEntry(line.slice(colon + 1)));
}

/** A bibliography while it is being read. */
interface Draft {
  span: Span;
  /** The end of its last heading or entry. The lines after that are undecided. */
  reached: number;
  /** Where the entry starts that the next line may continue. */
  entryStart: number;
  /** How many of the undecided words read as prose. */
  proseWords: number;
  /** The bare titles still to come, last first. */
  titles: Span[];
}

/** The headings and entries of a text's bibliographies. A heading with no entries is none. */
export function bibliographySpans(prose: Prose, text: number): Span[] {
  const source = prose.texts[text];
  const wordsIn = (start: number, end: number): number => sizeOf(wordsWithin(prose, text, [start, end]));
  const spans: Span[] = [];
  const newSpanAt = (index: number): Span => spans[spans.push([index, index]) - 1];
  let draft: Draft | undefined;
  for (const { 0: line, index } of source.matchAll(/[^\r\n]+/g)) {
    const end = index + line.length;
    const isWordy = isWordyHeading(line) && !opensBibliography(line);
    if (isWordy || opensBibliography(line)) {
      // A wordy heading joins no list before it, or a run of them could hide prose.
      const span =
        draft && !isWordy && isBetweenEntries(draft.reached, index) ? draft.span : newSpanAt(index);
      if (!isWordy && !isHeading(line)) span[1] = end;
      draft = {
        span,
        reached: end,
        entryStart: end,
        proseWords: 0,
        titles: titlesFrom(source, end).reverse(),
      };
    } else if (draft && wordsIn(index, end) > 0) {
      while ((draft.titles.at(-1)?.[1] ?? end) < end) draft.titles.pop();
      const isTitle = (draft.titles.at(-1)?.[0] ?? end) <= index;
      const continues = !isTitle && WRAP.test(source.slice(Math.max(0, index - 3), index + 1));
      if (!continues) draft.entryStart = index;
      const isWhole = isTitle || isEntry(line);
      const endsWrapped = continues && !WRAP.test(source.slice(end - 1, end + 3));
      if (isWhole || (endsWrapped && isEntry(source.slice(draft.entryStart, end)))) {
        if (!isBetweenEntries(draft.reached, draft.entryStart)) draft.span = newSpanAt(draft.entryStart);
        draft.reached = draft.span[1] = end;
        if (isWhole) draft.entryStart = index;
        draft.proseWords = 0;
      } else {
        if (readsAsProse(line)) draft.proseWords += wordsIn(index, end);
        if (draft.proseWords > PROSE_WORDS || wordsIn(draft.reached, end) > LONGEST_ENTRY) draft = undefined;
      }
    }
  }
  return spans.filter((span) => sizeOf(span) > 0);

  /** A subheading or the end of a wrapped entry belongs to the list. A sentence among the entries does not. */
  function isBetweenEntries(start: number, end: number): boolean {
    return wordsIn(start, end) <= LONGEST_FIELD && !readsAsProse(source.slice(start, end));
  }
}
