import type { Analysis, Tokens } from '../analysis/analyze.ts';
import { sharedArray } from '../document/arrays.ts';
import { type ArchiveCounts, type Background, backgroundOf } from './background.ts';
import { languageSharesOf } from './language-shares.ts';
import type { Questions } from './questions.ts';
import { countRepeats } from './repeats.ts';
import { findSameSentences, type SameSentences } from './same-sentences.ts';
import { indexSeeds } from './seed-sort.ts';
import type { SeedIndex } from './seeds.ts';
import { weighWords } from './weights.ts';

/**
 * Who is compared with whom. The texts stand in this order: templates, sources, archived work by author,
 * submissions by author.
 */
export interface Layout {
  firstSource: number;
  firstArchived: number;
  firstSubmission: number;
  /** By text. Texts of one author are never paired. */
  authors: Uint32Array;
  /** Whether submissions are compared with one another, and not only with the sources. */
  amongSubmissions: boolean;
  /** Set where some texts are answers in a quiz. Every matcher obeys `areComparable`. */
  questions?: Questions;
}

/** The seeds of text that was handed out, as far as the students' work shows them. */
export interface ReadingSeeds {
  /** By seed: 1 or 0. */
  isKnown: Uint8Array;
  /** How many more such seeds two students are expected to share for each that is known. */
  unknownPerKnown: number;
}

/** All that matching needs, in a form that a worker thread receives without a copy. It never changes. */
export interface Corpus extends Readonly<Tokens>, Readonly<Layout> {
  readonly seeds: SeedIndex;
  /** By seed: the uses that only repeat their own author. */
  readonly repeats: Uint32Array;
  readonly sameSentences: SameSentences;
  /** By text: its language's share of the collection. */
  readonly languageShares: Float64Array;
  /** By position. */
  readonly weights: Float32Array;
  /** By word: the bits of the masks that cover it. */
  readonly masks: Uint8Array;
  readonly readingSeeds?: ReadingSeeds;
  readonly background?: Background;
}

/** With no masks yet. */
export function buildCorpus(
  analysis: Analysis,
  layout: Layout,
  archive?: ArchiveCounts,
  seeds: SeedIndex = indexSeeds(analysis.content),
): Corpus {
  const { words, wordStarts, spellings, languages, content } = analysis;
  const archived: [number, number] = [
    content.starts[layout.firstArchived],
    content.starts[layout.firstSubmission],
  ];
  const background = archive && backgroundOf(archive, content, seeds, archived);
  return {
    ...layout,
    words,
    wordStarts,
    spellings,
    languages,
    content,
    seeds,
    repeats: countRepeats(seeds, content, layout.authors, layout.firstSubmission),
    sameSentences: findSameSentences(analysis),
    background,
    languageShares: languageSharesOf(analysis),
    weights: weighWords(analysis, background),
    masks: sharedArray(Uint8Array, wordStarts[wordStarts.length - 1]),
  };
}
