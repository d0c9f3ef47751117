import { foldLookAlikes } from '../analysis/look-alikes.ts';
import { lowerBound } from '../document/arrays.ts';
import { bySide, SIDES, type Side, type Span } from '../document/document.ts';
import { folded } from '../document/search.ts';
import type { Alike, Findings } from './findings.ts';
import { withNameBars } from './names/name-mask.ts';
import type { PairRow } from './pair-rows.ts';
import { type Highlight, type Layer, layerOf } from './segments.ts';

/** In one text. Nobody steps through more, and a common letter would take long to list. */
export const MOST_FINDS = 1000;
/** In characters. A longer search is cut, which can only find more. */
const LONGEST_SEARCH = 300;
/** In characters: how much text a quoted find has on each side. */
const AROUND = 70;

/** Latin, Greek, Cyrillic and Arabic, with their ligatures and the forms that PDF files hold. */
const ALPHABETS: Span[] = [
  [0x30, 0x530],
  [0x620, 0x700],
  [0x1e00, 0x1f00],
  [0xfb00, 0xff00],
  [0xff10, 0xff5b],
];
/** What `folded` drops. The limits keep a search linear in a long run of signs. */
const DROPPED = '[\\p{M}\\p{Default_Ignorable_Code_Point}\\u0640]{0,8}';
const BETWEEN_WORDS = '[^\\p{L}\\p{N}]{1,40}';

let table: Map<string, string> | undefined;

/** By folded letter or ligature: every character that stands for it, look-alikes too. */
function formsOf(plain: string): string | undefined {
  if (!table) {
    table = new Map();
    for (const [from, to] of ALPHABETS)
      for (let code = from; code < to; code++) {
        const form = String.fromCharCode(code);
        if (!/[\p{L}\p{N}]/u.test(form)) continue;
        for (const key of new Set([folded(form), folded(foldLookAlikes(form))]))
          table.set(key, (table.get(key) ?? '') + form);
      }
  }
  return table.get(plain);
}

function patternOfWord(letters: string[]): string {
  const one = (letter: string): string => `[${formsOf(letter) ?? letter + letter.toUpperCase()}]${DROPPED}`;
  let pattern = '';
  for (let at = 0; at < letters.length; ) {
    const size =
      [3, 2].find((n) => at + n <= letters.length && formsOf(letters.slice(at, at + n).join(''))) ?? 1;
    const some = letters.slice(at, at + size);
    pattern += size === 1 ? one(some[0]) : `(?:${some.map(one).join('')}|${one(some.join(''))})`;
    at += size;
  }
  return pattern;
}

/** Finds a phrase as `folded` reads it, whatever stands between its words. It runs on the text itself, so offsets are true. */
export class TextSearch {
  readonly #pattern?: RegExp;

  constructor(phrase: string) {
    const words = folded(phrase.slice(0, LONGEST_SEARCH)).match(/[\p{L}\p{N}]+/gu);
    if (words)
      this.#pattern = new RegExp(words.map((word) => patternOfWord([...word])).join(BETWEEN_WORDS), 'gu');
  }

  get isEmpty(): boolean {
    return !this.#pattern;
  }

  /** In order. */
  spansIn(text: string, most = MOST_FINDS): Span[] {
    const spans: Span[] = [];
    for (const { 0: found, index } of this.#pattern ? text.matchAll(this.#pattern) : [])
      if (spans.push([index, index + found.length]) >= most) break;
    return spans;
  }
}

/** For a painter. */
export const findsLayer = (spans: readonly Span[], current?: Span): Layer =>
  layerOf(spans.map((span): Highlight => ({ span, find: span === current ? 'current' : 'other' })));

/** The ids of the documents that hold the phrase: the submissions in the order to read them, and then the rest. */
export function documentsWith({ ranked, report, reading }: Findings, search: TextSearch): number[] {
  const holds = ({ text }: { text: string }): boolean => search.spansIn(text, 1).length > 0;
  // The text with its names comes first, so that names are hidden only in those that need it.
  return [...new Set([...ranked, ...report.documents].map(({ id }) => id))].filter(
    (id) => holds(reading.report.documents[id]) && holds(report.documents[id]),
  );
}

/** A find with the words around it, on one line. */
export function quoteOf(text: string, [start, end]: Span): [before: string, found: string, after: string] {
  const [before, after] = [text.slice(Math.max(0, start - AROUND), start), text.slice(end, end + AROUND)];
  const shown = (piece: string): string => withNameBars(piece).replace(/\s+/g, ' ');
  return [
    shown(start > AROUND ? before.replace(/^\S*\s*/, '… ') : before),
    shown(text.slice(start, end)),
    shown(end + AROUND < text.length ? after.replace(/\s*\S*$/, ' …') : after),
  ];
}

export interface PairFinds {
  /** From the top of the table down. */
  finds: { row: number; side: Side; span: Span }[];
  /** For the rows' `paint`, with one find marked as the current one. */
  layers(current?: number): Record<Side, Layer>;
}

/** What a search finds in the rows of a pair. Text that stands in two passages is found in both. */
export function findsInPair(
  { report }: Findings,
  pair: Alike,
  rows: readonly PairRow[],
  search: TextSearch,
): PairFinds {
  const spans = bySide((side) => (search.isEmpty ? [] : search.spansIn(report.documents[pair[side]].text)));
  const starts = bySide((side) => spans[side].map(([start]) => start));
  const finds = (search.isEmpty ? [] : rows).flatMap((each, row) =>
    SIDES.flatMap((side) => {
      const [from, to] = (each.type !== 'heading' && each.spans[side]) || [0, 0];
      const inside = spans[side].slice(lowerBound(starts[side], from), lowerBound(starts[side], to));
      return inside.map((span) => ({ row, side, span }));
    }),
  );
  return { finds, layers: (current = -1) => bySide((side) => findsLayer(spans[side], finds[current]?.span)) };
}
