import type { SharedKind } from '../document/masks.ts';
import { sizeOf } from '../document/spans.ts';
import { english, type Translator } from '../messages/translator.ts';
import type { Report } from '../report/schema.ts';
import { withNameBars } from './names/name-mask.ts';
import { said, type Term } from './note.ts';
import { STANDINGS } from './notes.messages.ts';

export interface SharedPassage {
  /** Why its holders have it, and whether it counts. */
  standing: Term;
  isCounted: boolean;
  /** Its wording of middle length, or the start of that. */
  text: string;
  words: number;
  holders: number[];
}

/** In characters. A list of them stays readable, and the documents have the rest. */
const LONGEST_SHOWN = 600;

const startOf = (text: string): string =>
  text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN).replace(/ \S*$/, '')} …` : text;

/** Those that count first, and then the longest. Those that differ only in case or punctuation are one. */
export function sharedPassagesOf(
  { documents, sharedPassages }: Pick<Report, 'documents' | 'sharedPassages'>,
  t: Translator = english,
): SharedPassage[] {
  const byWording = new Map<string, { kind: SharedKind | 'unknown'; text: string; holders: Set<number> }>();
  for (const { kind = 'unknown', places } of sharedPassages) {
    const typical = places.toSorted((x, y) => sizeOf(x.span) - sizeOf(y.span))[places.length >> 1];
    const text = documents[typical.document].text.slice(...typical.span).replace(/\s+/g, ' ');
    const wording = `${kind} ${text.toLowerCase().replace(/[\p{P} ]/gu, '')}`;
    const passage = byWording.get(wording) ?? { kind, text, holders: new Set() };
    for (const { document } of places) passage.holders.add(document);
    byWording.set(wording, passage);
  }
  return Array.from(byWording.values(), ({ kind, text, holders }) => ({
    standing: said(STANDINGS[kind], t),
    isCounted: kind === 'ring',
    text: withNameBars(startOf(text)),
    words: text.split(' ').length,
    holders: [...holders],
  })).sort((x, y) => Number(y.isCounted) - Number(x.isCounted) || y.words - x.words);
}
