import type { Analysis, Tokens } from '../analysis/analyze.ts';
import { sharedArray } from '../document/arrays.ts';
import { indexSeeds, type SeedIndex } from './seeds.ts';
import { weighWords } from './weights.ts';

/** Who is compared with whom. The texts stand in this order: templates, sources, submissions by author. */
export interface Layout {
  firstSource: number;
  firstSubmission: number;
  /** By text. Texts of one author are never paired. */
  authors: Uint32Array;
  /** Whether submissions are compared with one another, and not only with the sources. */
  amongSubmissions: boolean;
}

/** All that matching needs, in a form that a worker thread receives without a copy. */
export interface Corpus extends Tokens, Layout {
  seeds: SeedIndex;
  /** By position. */
  weights: Float32Array;
  /** By word: the bits of the masks that cover it. */
  masks: Uint8Array;
}

export function buildCorpus(analysis: Analysis, layout: Layout): Corpus {
  const { words, wordStarts, spellings, content } = analysis;
  return {
    ...layout,
    words,
    wordStarts,
    spellings,
    content,
    seeds: indexSeeds(content),
    weights: weighWords(analysis),
    masks: sharedArray(Uint8Array, wordStarts[wordStarts.length - 1]),
  };
}
