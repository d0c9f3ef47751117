import type { Span } from '../../document/document.ts';
import { partsOf } from '../../document/identity.ts';
import { unionOf } from '../../document/spans.ts';
import type { Report } from '../../report/schema.ts';
import { nameFinder } from './find-names.ts';
import { knownNames } from './known-names.ts';

/**
 * Takes the place of each letter of a name in a text. It is a letter too, though of no living alphabet, so that the
 * text keeps its offsets and its number of words, and a saved copy its scores.
 */
const BLANK = '\uab56';
const BLANKS = new RegExp(`${BLANK}(?:[ .,@'’_+-]{0,2}${BLANK}){0,200}`, 'g');

/** What a reader sees for a name, however long that is. */
const NAME_BAR = '████';

export const withNameBars = (text: string): string => text.replace(BLANKS, NAME_BAR);

function replaced(text: string, spans: Span[], by: (name: string, index: number) => string): string {
  const pieces = spans.map(
    ([start, end], i) => text.slice(spans[i - 1]?.[1] ?? 0, start) + by(text.slice(start, end), i),
  );
  return pieces.join('') + text.slice(spans.at(-1)?.[1] ?? 0);
}

/** Hides, in any text, the people whom one report knows. */
export class NameMask {
  readonly #report: Report;
  readonly #find: ReturnType<typeof nameFinder>;
  readonly #fileNames: string[];
  readonly #texts: string[] = [];
  readonly #remarks = new Map<string, string>();

  constructor(report: Report) {
    this.#report = report;
    this.#find = nameFinder(knownNames(report));
    const names = [...report.documents, ...report.skipped].map(({ name }) => partsOf(name).at(-1) as string);
    this.#fileNames = [...new Set(names)].filter((name) => /.\.\w+$/.test(name));
  }

  /** A document's text, as long as it was. Show it through `withNameBars`. */
  textOf(id: number): string {
    const { text } = this.#report.documents[id];
    this.#texts[id] ??= replaced(text, this.#find(text, 'prose'), (name) =>
      name.replace(/[\p{L}\p{M}\p{N}]/gu, (letter) => BLANK.repeat(letter.length)),
    );
    return this.#texts[id];
  }

  /** The words of a document that `textOf` hides. */
  wordsHiddenIn(id: number): string[] {
    const { text } = this.#report.documents[id];
    return Array.from(this.textOf(id).matchAll(new RegExp(`${BLANK}+`, 'g')), ({ 0: blanks, index }) =>
      text.slice(index, index + blanks.length),
    );
  }

  /** Prose that has no offsets to keep, such as hidden text. */
  prose = (text: string): string => replaced(text, this.#find(text, 'prose'), () => NAME_BAR);

  /** A note or a reason. The names of files are hidden in it too. */
  remark = (text: string): string => {
    if (!this.#remarks.has(text))
      this.#remarks.set(
        text,
        replaced(text, this.#inRemark(text), () => NAME_BAR),
      );
    return this.#remarks.get(text) as string;
  };

  inNote = <T extends { note: string }>(ruling: T): T => ({ ...ruling, note: this.remark(ruling.note) });

  /** A remark to edit. Its names are numbered bars, which `restore` turns back, so that an edit loses none. */
  editable(remark: string): { text: string; restore(edited: string): string } {
    const spans = this.#inRemark(remark);
    return {
      text: replaced(remark, spans, (_, i) => `█${i + 1}█`),
      restore: (edited) =>
        edited.replace(/█(\d+)█/g, (bar, number) =>
          spans[number - 1] ? remark.slice(...spans[number - 1]) : bar,
        ),
    };
  }

  #inRemark(text: string): Span[] {
    const files = this.#fileNames.flatMap((name) => {
      const spans: Span[] = [];
      for (let at = text.indexOf(name); at >= 0; at = text.indexOf(name, at + 1))
        spans.push([at, at + name.length]);
      return spans;
    });
    return unionOf([...files, ...this.#find(text, 'remark')]);
  }
}
