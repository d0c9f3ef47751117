import type { Analysis } from '../analysis/analyze.ts';
import { wordsWithin } from '../analysis/offsets.ts';
import type { Span } from '../document/document.ts';
import { sizeOf } from '../document/spans.ts';
import { isEntry, LONGEST_ENTRY, LONGEST_FIELD, readsAsProse } from './entries.ts';
import { anyOf, folded } from './word-lists.ts';

/** A heading has one of these, and otherwise only qualifiers and a number. */
const SUBJECT = anyOf(
  {
    en: `references?, refrences?, referances?, refs?, bibliography, webography, works? (?:cited|consulted), literature,
      sources?, resources, citations?, further reading, reading list, links, websites`,
    vi: 'tài liệu, tư liệu, tham khảo, thư mục, nguồn, nguon, trích dẫn, tltk',
    ar: 'مراجع, مرجع, مصادر, مصدر, ببليوغرافيا, بيبليوغرافيا, ببليوجرافيا, روابط, هوامش, مواقع',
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

/** In characters. */
const LONGEST_HEADING = 80;
/** After so many words of clauses, the prose has resumed. A title that is a sentence stays below it. */
const PROSE_WORDS = 25;

/** A single line break in the middle of a sentence. */
const WRAP = /[^.!?؟\r\n]\r?\n[^\r\n]/;

function isHeading(line: string): boolean {
  if (line.length > LONGEST_HEADING) return false;
  const plain = folded(line);
  const rest = plain.replace(SUBJECT, ' ');
  return rest !== plain && !/\p{L}/u.test(rest.replace(QUALIFIER, ' '));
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
}

/** The headings and entries of a text's bibliographies. A heading with no entries is none. */
export function bibliographySpans(analysis: Analysis, text: number): Span[] {
  const source = analysis.texts[text];
  const wordsIn = (start: number, end: number): number => sizeOf(wordsWithin(analysis, text, [start, end]));
  const spans: Span[] = [];
  const newSpanAt = (index: number): Span => spans[spans.push([index, index]) - 1];
  let draft: Draft | undefined;
  for (const { 0: line, index } of source.matchAll(/[^\r\n]+/g)) {
    const end = index + line.length;
    if (opensBibliography(line)) {
      const span = draft && isBetweenEntries(draft.reached, index) ? draft.span : newSpanAt(index);
      if (!isHeading(line)) span[1] = end;
      draft = { span, reached: end, entryStart: end, proseWords: 0 };
    } else if (draft && wordsIn(index, end) > 0) {
      const continues = WRAP.test(source.slice(Math.max(0, index - 3), index + 1));
      if (!continues) draft.entryStart = index;
      const isWhole = isEntry(line);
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
