// What every front end says. It names what matched, never who copied.
import type { Flag } from '../document/document.ts';
import type { MaskKind } from '../document/masks.ts';
import type { Pair, Passage, ReportDocument, Verdict } from '../report/schema.ts';

export interface Term {
  name: string;
  meaning: string;
}

/** A heading over documents. A line reads: the document, `detail`, and then the other document if there is one. */
export interface Note extends Term {
  lines: { document: number; words: number; detail: string; other?: number }[];
}

const term = (name: string, meaning: string): Term => ({ name, meaning });

export const CAUTION = 'A match does not say who copied from whom, or why.';

export const DECISION_SIGNS: Record<Verdict['decision'], string> = {
  confirmed: '●',
  dismissed: '○',
  undecided: ' ',
};

export const LANGUAGE_NAMES: Record<ReportDocument['language'], string> = {
  en: 'English',
  ar: 'Arabic',
  vi: 'Vietnamese',
  und: 'other',
};

/** A meaning follows the document's name. */
export const FLAG_TERMS: Record<Flag, Term> = {
  'hidden-text': term('Hidden text', 'has hidden, white or tiny text, which was left out'),
  'look-alike-letters': term(
    'Look-alike letters',
    'has Cyrillic or Greek letters inside Latin words, read as the letters they resemble',
  ),
  'invisible-characters': term(
    'Invisible characters',
    'has invisible characters inside words, read without them',
  ),
  'partly-scanned': term(
    'Partly unread',
    'has scanned pages, pictures, embedded files or long headers whose text was not read, and so not checked',
  ),
  'recognised-text': term(
    'Read by OCR',
    'has text that was recognised in pictures, where some words may be misread',
  ),
  'garbled-text': term(
    'Garbled text',
    'has text that is no prose in any language, so its score may be too low. Open the file itself',
  ),
  'obscured-text': term(
    'Obscured text',
    'has text that seems to be covered by a picture or a shape, or cut off by its box. It was counted, so the score may be too low. Open the file itself',
  ),
  'same-name': term(
    'Same name',
    'matches work under the same name, which may be the same student’s. Ask, or give a roster',
  ),
  'mostly-quoted': term('Mostly quoted', 'is mostly in quotation marks, so its quotations count'),
};

export const MASK_TERMS: Record<MaskKind, Term> = {
  quotation: term('Quotations', 'short quotations, and long ones with a source, for the one who quotes'),
  bibliography: term('Bibliography', 'the list of references'),
  template: term('Template', 'text that was handed out'),
  shared: term('Shared passages', 'wording that looks handed out, such as a reading, a prompt or a pledge'),
  own: term('Own earlier work', "passages from the same author's archived work"),
};

export const MEANING_TERM = term(
  'Matches by meaning',
  'paraphrased and translated passages, which a language model finds',
);

export const KIND_MEANINGS: Record<Passage['kind'], string> = {
  verbatim: 'the same words in the same order',
  edited: 'the same sentences, with some words changed',
  reworded: 'many of the same words, in other sentences',
  paraphrased: 'the same things said in other words',
  translated: 'the same things said in another language',
};

export type MeasureKey = keyof Pair['measures'];

export const MEASURE_TERMS: Record<MeasureKey, Term> = {
  cosine: term('Cosine', 'n-grams in common, allowing for length'),
  dice: term('Dice', 'n-grams in common, over the mean of both'),
  jaccard: term('Extended Jaccard', 'n-grams in common, over those in either'),
  overlap: term('Overlap', 'n-grams in common, over the shorter; can pass 1'),
  tfidf: term('TF-IDF cosine', 'vocabulary in common; a topic alone raises it'),
  wordOrder: term('Word order', 'how closely the words keep their places'),
  byWord: term('By word', 'TF-IDF cosine and word order combined'),
  bySentenceOfA: term('By sentence, A', "A's sentences against their closest in B"),
  bySentenceOfB: term('By sentence, B', "B's sentences against their closest in A"),
  lz78OfA: term('LZ78, A', "A's paragraphs against their closest in B"),
  lz78OfB: term('LZ78, B', "B's paragraphs against their closest in A"),
};

export const MEASURE_KEYS = Object.keys(MEASURE_TERMS) as MeasureKey[];

export const measuresNote = (ngramSize: number): string =>
  `Each runs from 0 (nothing alike) to 1 (most alike), over the whole texts, whatever is left out of the score. An n-gram is ${ngramSize === 1 ? 'one word' : `${ngramSize} neighbouring words, in any order`}. n/a: not comparable.`;

export const PARAGRAPHS_NOTE =
  'Each paragraph against its closest paragraph, by the phrases they share (LZ78). A common topic raises it too, so red alone is no match.';

export const NO_PARAGRAPHS =
  'No other document has a passage in common with this one, so there is none to compare its paragraphs with.';

export const MOVED_NOTE = 'Moved: B has this in another place';

export const SHARED_NOTE =
  'Wording that several authors have. It stays out of the scores where it looks handed out. If text that counts was handed out, name its file as a template.';

export const MAP_NOTE =
  'Documents with like wording lie close together. Lying close is no match, and documents that match may lie apart.';

export const EXCERPTS_NOTE =
  'This report holds only the matched excerpts of an archived document. Its paragraphs are those excerpts, and a measure that needs its whole text may be missing.';
