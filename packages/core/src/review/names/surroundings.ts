// What the text around some words says of whether they are a name.
import type { Span } from '../../document/document.ts';
import { folded } from '../../document/search.ts';

/** In characters: how far to look on each side. */
const REACH = 60;

/** After one of these comes a person. They are matched in folded text. */
const INTRODUCTION = new RegExp(
  `(?:^|\\P{L})(?:${folded(
    `mr|mrs|ms|miss|dear|sincerely|regards|yours|faithfully|wishes|signed|name|name is|student|author|written by|classmate|
    họ tên|và tên|tên là|sinh viên|học sinh|người viết|ký tên|
    الاسم|اسمي|الطالب|الطالبة|إعداد|بقلم|التوقيع|تحياتي|زميلي|زميلتي|صديقي|صديقتي|عزيزي|عزيزتي`,
  ).replace(/\n */g, '')})[\\s.,:،/–—-]+$`,
  'u',
);

export class Surroundings {
  readonly before: string;
  readonly after: string;

  constructor(text: string, [start, end]: Span) {
    this.before = (start <= REACH ? '\n' : '') + text.slice(Math.max(0, start - REACH), start);
    this.after = text.slice(end, end + REACH) + (end + REACH >= text.length ? '\n' : '');
  }

  get isIntroduced(): boolean {
    return INTRODUCTION.test(folded(this.before));
  }

  /** Alone on a line, or after a label. A full stop would make it the last word of a wrapped sentence. */
  get isSignature(): boolean {
    const endsLine = /^[ \t\d(),،–—-]*[\r\n]/.test(this.after);
    return endsLine && (/[\r\n][ \t–—-]*$/.test(this.before) || this.isIntroduced);
  }

  get opensSentence(): boolean {
    return /[.!?؟:\r\n"“‘(][\s"“”*#•–—-]*$/.test(this.before);
  }

  /** As in "Smith (2020)" or "(Smith et al., 2020)". */
  get isCitation(): boolean {
    return /^(?: et al\b|,? \(?(?:19|20)\d\d[a-z]?[),:;])/.test(this.after);
  }

  get isVietnamese(): boolean {
    return /[đĐ]|\u0306|\u0309|\u031b|\u0323/.test((this.before + this.after).normalize('NFD'));
  }

  /** The words with a capital that stand directly before, and those directly after, with their spaces. */
  get capitalised(): [before: string, after: string] {
    const [before = ''] = /(?<![\p{L}\p{M}])(?:\p{Lu}[\p{L}\p{M}]+ ){1,3}$/u.exec(this.before) ?? [];
    const [after = ''] = /^(?: \p{Lu}[\p{L}\p{M}]+){1,3}/u.exec(this.after) ?? [];
    return [before, after];
  }
}
