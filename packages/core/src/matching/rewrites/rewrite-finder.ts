// A rewrite breaks up pairs of words, and with them the seeds. But it keeps some rare words, and it keeps the order
// of its sentences. So each sentence is scored against each of the other text, and a strong path through that table
// is a passage.
import { bySide, SIDES, type Side } from '../../document/document.ts';
import type { Corpus } from '../corpus.ts';
import type { FoundPassage } from '../matcher.ts';
import { cellsCloseUp, LONG_TEXT, strongerOf } from './close-up.ts';
import { withRewrites } from './merge.ts';
import { passageOf } from './passage.ts';
import { strongPaths } from './paths.ts';
import { beyondRivals } from './rivals.ts';
import { type Sentences, sentencesAt, sentencesOf } from './sentences.ts';
import { SentenceTable } from './table.ts';

/**
 * The strength that makes a passage, which takes three strong cells at least. If it is lower, news reports of one
 * event and retellings of one reading begin to match; if higher, short rewrites are missed.
 */
const CONVINCING = 10;

export class RewriteFinder {
  readonly #corpus: Corpus;
  readonly #table: SentenceTable;
  #closeUpTable?: SentenceTable;
  /** By text, once they are needed. */
  readonly #sentences = new Map<number, Sentences>();

  constructor(corpus: Corpus) {
    this.#corpus = corpus;
    this.#table = new SentenceTable(corpus);
  }

  /** The passages that submission a shares with text b, given those that their wording shows. */
  extend(a: number, b: number, found: FoundPassage[]): FoundPassage[] {
    const corpus = this.#corpus;
    const sentences = { a: this.#sentencesOf(a), b: this.#sentencesOf(b) };
    const sizes = { a: sentences.a.sizes, b: sentences.b.sizes };
    const leftOut = found.length > 0 ? explainedSentences(corpus, sentences, found) : undefined;
    this.#table.load(sentences.a);
    const cells = this.#table.cellsWith(sentences.b, leftOut);
    let standing = beyondRivals(cells, sizes);
    if (sizes.a.length > LONG_TEXT) {
      this.#closeUpTable ??= new SentenceTable(corpus);
      const closeUp = cellsCloseUp(this.#closeUpTable, sentences, cells.list(), leftOut);
      standing = strongerOf(standing, beyondRivals(closeUp, sizes));
    }
    // The larger the table, the more places a chance path has to begin. A long text is seen a part at a time.
    const least = CONVINCING + Math.log(Math.min(LONG_TEXT, sizes.a.length) * sizes.b.length);
    const paths = strongPaths(standing, least);
    if (paths.length === 0) return found;
    return withRewrites(
      found,
      paths.map((path) => passageOf(corpus, sentences, path)),
    );
  }

  #sentencesOf(text: number): Sentences {
    if (!this.#sentences.has(text)) this.#sentences.set(text, sentencesOf(this.#corpus, text));
    return this.#sentences.get(text) as Sentences;
  }
}

/**
 * A close copy would lend its weight to the honest prose around it. And two retellings of one reading run in the
 * same order, as a rewrite does.
 */
export const isExplained = ({ kind, isLong, excuses }: FoundPassage): boolean =>
  kind !== 'reworded' || !!isLong || SIDES.some((side) => excuses?.[side]?.includes('shared'));

function explainedSentences(
  corpus: Corpus,
  sentences: Record<Side, Sentences>,
  found: FoundPassage[],
): Record<Side, Set<number>> {
  return bySide((side) => {
    const held = new Set<number>();
    for (const passage of found.filter(isExplained)) {
      const [first, end] = sentencesAt(corpus, sentences[side], passage[side]);
      for (let sentence = first; sentence < end; sentence++) held.add(sentence);
    }
    return held;
  });
}
