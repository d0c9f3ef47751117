import type { SharedKind } from '../document/masks.ts';
import { sizeOf } from '../document/spans.ts';
import type { Report } from '../report/schema.ts';
import { withNameBars } from './names/name-mask.ts';
import type { Term } from './wording.ts';

export interface SharedPassage {
  /** Why its holders have it, and whether it counts. */
  standing: Term;
  /** Its wording of middle length, or the start of that. */
  text: string;
  words: number;
  holders: number[];
}

const STANDINGS: Record<SharedKind | 'unknown', Term> = {
  ring: {
    name: 'Counted',
    meaning: 'Several have the same stretch as their own prose, and it does not look handed out.',
  },
  form: {
    name: 'Form',
    meaning: 'Everyone has it in the same place, like a pledge or a cover sheet. It is left out.',
  },
  reading: {
    name: 'Handed out',
    meaning:
      'Many use different parts of it, as with a reading or a prompt. It is left out, unless a document has very much.',
  },
  unknown: {
    name: 'Shared',
    meaning: 'Five or more authors have it. It is left out, unless a document has very much.',
  },
};

/** In characters. A list of them stays readable, and the documents have the rest. */
const LONGEST_SHOWN = 600;

const startOf = (text: string): string =>
  text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN).replace(/ \S*$/, '')} …` : text;

/** Those that count first, and then the longest. Those that differ only in case or punctuation are one. */
export function sharedPassagesOf({ documents, sharedPassages }: Report): SharedPassage[] {
  const byWording = new Map<string, { standing: Term; text: string; holders: Set<number> }>();
  for (const { kind = 'unknown', places } of sharedPassages) {
    const typical = places.toSorted((x, y) => sizeOf(x.span) - sizeOf(y.span))[places.length >> 1];
    const text = documents[typical.document].text.slice(...typical.span).replace(/\s+/g, ' ');
    const wording = `${kind} ${text.toLowerCase().replace(/[\p{P} ]/gu, '')}`;
    const passage = byWording.get(wording) ?? { standing: STANDINGS[kind], text, holders: new Set() };
    for (const { document } of places) passage.holders.add(document);
    byWording.set(wording, passage);
  }
  const counts = ({ standing }: SharedPassage): number => Number(standing === STANDINGS.ring);
  return Array.from(byWording.values(), ({ standing, text, holders }) => ({
    standing,
    text: withNameBars(startOf(text)),
    words: text.split(' ').length,
    holders: [...holders],
  })).sort((x, y) => counts(y) - counts(x) || y.words - x.words);
}
