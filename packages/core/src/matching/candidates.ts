import type { Crew, Routine } from '../document/crew.ts';
import type { Corpus } from './corpus.ts';
import { CorpusUses } from './corpus-uses.ts';
import { type MatchTask, taskBatchesOf } from './matcher.ts';
import { Nominator, type SeedUses } from './nomination.ts';

/** Finds the sources and earlier submissions that are worth aligning with a text. An archive finds its own. */
export class CandidateFinder {
  readonly #corpus: Corpus;
  readonly #nominator: Nominator;
  #inSources?: CorpusUses;
  #inSubmissions?: CorpusUses;

  constructor(corpus: Corpus) {
    this.#corpus = corpus;
    this.#nominator = new Nominator(corpus.content.term.length);
  }

  /** Each text may be asked about once. */
  candidatesOf(text: number): number[] {
    const { content, seeds, authors, firstSource, firstArchived, firstSubmission } = this.#corpus;
    const { starts, term } = content;
    const found = new Set(this.#withSameSentence(text));
    const read = (uses: SeedUses): void =>
      this.#nominator.read(starts[text], starts[text + 1], uses, (_, other) =>
        found.add(seeds.textAt[other]),
      );
    if (firstSource < firstArchived) {
      this.#inSources ??= new CorpusUses(seeds, [starts[firstSource], starts[firstArchived]]);
      read(this.#inSources.before(starts[firstArchived]));
    }
    if (this.#corpus.amongSubmissions) {
      this.#inSubmissions ??= new CorpusUses(
        seeds,
        [starts[firstSubmission], term.length],
        this.#corpus.repeats,
      );
      read(this.#inSubmissions.before(starts[this.#firstOfAuthor(text)]));
    }
    return [...found].filter((other) => authors[other] !== authors[text]).sort((x, y) => x - y);
  }

  #withSameSentence(text: number): Uint32Array {
    const { sameSentences, amongSubmissions, firstSource, firstArchived, firstSubmission } = this.#corpus;
    return sameSentences.texts
      .subarray(sameSentences.starts[text], sameSentences.starts[text + 1])
      .filter((other) =>
        other >= firstSubmission ? amongSubmissions : other >= firstSource && other < firstArchived,
      );
  }

  #firstOfAuthor(text: number): number {
    const { authors, firstSubmission } = this.#corpus;
    let first = text;
    while (first > firstSubmission && authors[first - 1] === authors[text]) first--;
    return first;
  }
}

export const NOMINATION: Routine<Corpus, MatchTask[], MatchTask[]> = {
  name: 'nomination',
  start(corpus) {
    const finder = new CandidateFinder(corpus);
    return (tasks) =>
      tasks.map(({ text, partners, archived }) => {
        const candidates = partners ? undefined : finder.candidatesOf(text);
        return { text, partners, archived, candidates };
      });
  },
};

/** Gives the same tasks with their candidates. It reads no mask. */
export const beginNomination = (corpus: Corpus, tasks: MatchTask[], crew: Crew) =>
  crew.begin(NOMINATION, corpus, taskBatchesOf(corpus, tasks));
