// A report keeps plain text, and so does an archive. Headings are therefore told by their shape.
import type { Span } from '../document/document.ts';

/** In characters and in words. */
const [LONGEST, MOST_WORDS] = [140, 18];
/** More short lines than this in a row are a list, a table or a title page. */
const MOST_IN_A_ROW = 3;

const NUMBERED =
  /^(?:#{1,6} |\d{1,2}(?:\.\d{1,2})+\.? |(?:chapter|part|section|appendix|chương|phần|phụ lục|الفصل|الباب|المبحث|المطلب|ملحق)\s)/i;
const CAPTION =
  /^(?:(?:fig(?:ure|\.)|table|hình|bảng|biểu đồ|(?:ال)?شكل|(?:ال)?جدول)\s*\(?[\d٠-٩]|(?:source|nguồn|المصدر)\s*:)/i;
/** A line of a table of contents. */
const ENDS_IN_PAGE = /(?:\.{3}|…|\t)[\s.…]*[\d٠-٩ivx]+$|\p{L}.* \S+ [\d٠-٩]{1,3}$/u;

function isHeading(line: string): boolean {
  if (line.length > LONGEST || line.split(/\s+/).length > MOST_WORDS) return false;
  if (!/\p{L}{2}/u.test(line) || CAPTION.test(line) || ENDS_IN_PAGE.test(line)) return false;
  return /^[#\p{Lu}\p{Lo}\p{N}]/u.test(line) && !/[.,;!…،؛]["”’»)]?$/.test(line);
}

/**
 * The headings among a text's paragraphs. Those that follow one another, such as a chapter's number and its title,
 * are one. A heading has prose after it.
 */
export function headingsAmong(text: string, paragraphs: readonly Span[]): Span[] {
  const headings: Span[] = [];
  let row: { span: Span; isNumbered: boolean }[] = [];
  for (const [start, end] of paragraphs) {
    const opening = text.slice(start, Math.min(end, start + 2 * LONGEST));
    const whole = opening.trim();
    if (end - start === opening.length && (isHeading(whole) || ENDS_IN_PAGE.test(whole))) {
      // A line of contents still lengthens the row, which shows its neighbours for what they are.
      row.push({ span: [start, isHeading(whole) ? end : start], isNumbered: NUMBERED.test(whole) });
      continue;
    }
    // In wrapped text a heading may stand directly over its paragraph.
    const [line] = whole.split('\n');
    if (line !== whole && NUMBERED.test(line) && isHeading(line.trim()))
      row.push({ span: [start, start + opening.indexOf(line) + line.length], isNumbered: true });
    const last = row.slice(row.findLastIndex(({ span }) => span[0] === span[1]) + 1);
    const near = last.slice(-MOST_IN_A_ROW);
    const first = last.length > MOST_IN_A_ROW ? near.find(({ isNumbered }) => isNumbered) : last[0];
    if (first) headings.push([first.span[0], last[last.length - 1].span[1]]);
    row = [];
  }
  return headings;
}
