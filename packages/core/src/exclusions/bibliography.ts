import type { Analysis } from '../analysis/analyze.ts';
import { normalize } from '../analysis/normalize.ts';
import { wordsWithin } from '../analysis/offsets.ts';
import type { Span } from '../document/document.ts';

const HEADINGS = `references|reference|reference list|list of references|references cited|bibliography|
  select bibliography|selected bibliography|annotated bibliography|works cited|work cited|works consulted|
  literature cited|literature|sources|source list|list of sources|sources cited|sources used|sources consulted|
  citations|further reading|notes and references|references and notes|references and bibliography|
  المراجع|مراجع|المصادر|مصادر|قائمة المراجع|قائمة المصادر|المصادر والمراجع|المراجع والمصادر|
  قائمة المصادر والمراجع|قائمة المراجع والمصادر|ثبت المراجع|ثبت المصادر والمراجع|فهرس المصادر والمراجع|
  مراجع البحث|المراجع العربية|المراجع الأجنبية|ببليوغرافيا|الببليوغرافيا|
  tài liệu tham khảo|danh mục tài liệu tham khảo|danh sách tài liệu tham khảo|các tài liệu tham khảo|
  thư mục tham khảo|thư mục tài liệu tham khảo|nguồn tham khảo|tài liệu trích dẫn|tham khảo|tai lieu tham khao`;

/** Without marks or spaces, so that every way of typing a heading has one key. */
const keyOf = (line: string): string =>
  (line.replace(/^\P{L}*(?:[IVXLC]+|[A-Z])[.)]\s/u, '').match(/[\p{L}\p{M}]+/gu) ?? [])
    .map((word) => normalize(normalize(word, 'en'), 'ar'))
    .join('')
    .replace(/^(?:اولا|ثانيا|ثالثا|رابعا|خامسا)/, '');

let headingKeys: Set<string> | undefined;
function isHeading(line: string): boolean {
  headingKeys ??= new Set(HEADINGS.split('|').map(keyOf));
  return headingKeys.has(keyOf(line));
}

const LONGEST_HEADING = 60;
const LONGEST_ENTRY = 90;
/** After so many words that look like no entry, the prose has resumed. A wrapped title stays below it. */
const PROSE_WORDS = 25;

const LOCATOR =
  /(?<!\d)(?:1[3-9]|20)\d\d(?!\d)|[٠-٩]{4}|https?:|www\.|\bdoi\b|\bpp?\. ?\d|\bn\.d\.|\bISBN\b|\d[–-]\d+\.\s*$|^\s*\[\d+\]/i;

/** Each bibliography, from its heading to its last entry. A heading with no entries is none. */
export function bibliographySpans(analysis: Analysis, text: number): Span[] {
  const source = analysis.texts[text];
  const spans: Span[] = [];
  let current: Span | undefined;
  let proseWords = 0;
  for (const { 0: line, index } of source.matchAll(/[^\r\n]+/g)) {
    const end = index + line.length;
    if (line.length <= LONGEST_HEADING && isHeading(line)) {
      current = [index, index];
      spans.push(current);
      proseWords = 0;
    } else if (current) {
      const words = wordsWithin(analysis, text, [index, end]);
      if (isEntry(analysis, source, words, LOCATOR.test(line))) {
        current[1] = end;
        proseWords = 0;
      } else proseWords += words[1] - words[0];
      if (proseWords > PROSE_WORDS) current = undefined;
    }
  }
  return spans.filter(([start, end]) => end > start);
}

/** Entries are made of names, numbers and short fields, whatever their style or language. */
function isEntry({ words }: Analysis, text: string, [first, end]: Span, hasLocator: boolean): boolean {
  if (end - first > LONGEST_ENTRY || end === first) return false;
  let names = 0;
  let fields = 0;
  for (let word = first; word < end; word++) {
    const written = text.slice(words.start[word], words.end[word] + 1);
    if (/[.,:;)/،؛]$/.test(written)) fields++;
    else if (/^(?:\p{Lu}\p{Ll}|\p{N})/u.test(written)) names++;
  }
  const share = (names + fields) / (end - first);
  return hasLocator ? share >= 0.33 : share >= 0.55 && fields >= 2;
}
