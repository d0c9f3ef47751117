import type { Span } from '../document/document.ts';

const MARKS =
  /["“”„‟＂″«»‹›﴿﴾「」『』]|<<|>>|``|''|’’|‘‘|['‘’‚](?<![\p{L}\p{M}\p{N}].)|['‘’](?![\p{L}\p{N}])/gu;
/** Arabic has double round brackets for quotation marks, and braces around verses. */
const ARABIC_MARKS =
  /\(\((?=[\s.…]{0,4}[ء-يٱ])(?:[^()]|\([^()]{0,200}\)){1,2500}\) ?\)|\{(?=[\s.…]{0,4}[ء-يٱ])[^{}]{1,2500}\}/g;
/** Single brackets around Arabic that is at least as long as a short sentence. */
const ARABIC_BRACKETS =
  /\((?=[\s.…]{0,4}[ء-يٱ])(?:[^()]|\([^()]{0,200}\)){60,2500}\)|\[(?=[\s.…]{0,4}[ء-يٱ])[^[\]]{60,2500}\]/g;
const PARAGRAPH_BREAK = /\n(?:[^\S\n]*\n|(?<=[^\n]{160}\n))/;

/** About 400 words. Two marks further apart than this are more likely two strays. */
const LONGEST = 2500;

type Family = 'double' | 'single' | 'angle';
type Role = 'opens' | 'closes' | 'either';

function familyOf(mark: string): Family {
  if (/^['‘’‚]$/.test(mark)) return 'single';
  return /[«»‹›﴿﴾<>]/.test(mark) ? 'angle' : 'double';
}

/** A mark's shape varies with language and keyboard, so its role is read from the spaces around it. */
function roleOf(before: string, after: string): Role {
  const startsWord = /[^\s.,;:!?)\]،؛؟]/.test(after) || after === '';
  if (/^$|[\s([{]/.test(before)) return startsWord && after !== '' ? 'opens' : 'either';
  return /[\p{L}\p{N}]/u.test(after) || before === ',' || before === ':' ? 'either' : 'closes';
}

/** The stretches between quotation marks. A mark without a partner marks nothing. */
export function quotedSpans(text: string): Span[] {
  const spans: Span[] = [];
  const open: Record<Family, { at: number; isSure: boolean }[]> = { double: [], single: [], angle: [] };
  for (const { 0: mark, index: at } of text.matchAll(MARKS)) {
    const end = at + mark.length;
    const family = familyOf(mark);
    const role = roleOf(text.charAt(at - 1), text.charAt(end));
    const stack = open[family];
    const opener = stack.at(-1);
    if (
      role !== 'opens' &&
      opener &&
      canPair(text, opener.at, end, family, opener.isSure && role === 'closes')
    ) {
      spans.push([opener.at, end]);
      // In 'the students' view', the quotation may go on past the plural's apostrophe.
      if (!(family === 'single' && /^s. \p{Ll}/u.test(text.slice(at - 1, end + 2)))) stack.pop();
    } else if (role === 'opens' && opener && family !== 'single' && continuesQuotation(text, opener.at, at)) {
      spans.push([opener.at, at]);
      opener.at = at;
    } else if (family === 'single' ? role === 'opens' && /\p{L}/u.test(text[end]) : role !== 'closes') {
      stack.push({ at, isSure: role === 'opens' });
    }
  }
  return spans.concat(spansOf(ARABIC_MARKS, text));
}

/** The stretches in brackets that are quotations if they have a source, and otherwise asides. */
export const bracketedSpans = (text: string): Span[] => spansOf(ARABIC_BRACKETS, text);

function spansOf(pattern: RegExp, text: string): Span[] {
  if (!/[ء-ي]/.test(text)) return [];
  return Array.from(text.matchAll(pattern), ({ 0: found, index }): Span => [index, index + found.length]);
}

/** A quotation crosses paragraphs only between two clear marks, the last of which ends a sentence. */
function canPair(text: string, start: number, end: number, family: Family, isClear: boolean): boolean {
  if (end - start > LONGEST) return false;
  if (!PARAGRAPH_BREAK.test(text.slice(start, end))) return true;
  return family !== 'single' && isClear && /[.!?؟…]/.test(text[end - 2] + text.charAt(end));
}

/** A quotation of several paragraphs opens each of them and closes only the last. */
function continuesQuotation(text: string, opener: number, at: number): boolean {
  const startsParagraph = (index: number): boolean =>
    /(^|\n)[ \t]*$/.test(text.slice(Math.max(0, index - 9), index));
  const isIntroduced =
    startsParagraph(opener) || /[:,]\s*$/.test(text.slice(Math.max(0, opener - 3), opener));
  const between = text.slice(opener, Math.min(at, opener + LONGEST)).trimEnd();
  return at - opener <= LONGEST && startsParagraph(at) && isIntroduced && !/\n\s*\n/.test(between);
}
