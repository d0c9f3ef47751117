import { lowerBound, sharedCopy } from '../document/arrays.ts';
import type { Span } from '../document/document.ts';
import { unionOf } from '../document/spans.ts';
import { align } from '../matching/align.ts';
import type { Corpus } from '../matching/corpus.ts';
import { coveredWords } from '../matching/coverage.ts';
import type { HitFinder } from '../matching/hits.ts';
import { templatesOf } from '../matching/questions.ts';
import { growRuns, type Run } from '../matching/runs.ts';
import { REACH, secondPositionOf } from '../matching/seeds.ts';

/** Questions and headings are too short to be passages, so this many words of a template in a row are masked. */
const PHRASE = 6;

/** The words of a submission that come from any template, even lightly edited. */
export function templateWords(corpus: Corpus, finder: HitFinder, text: number): Span[] {
  const { opens } = corpus.words;
  const inText = ({ a, length }: Run): Span => [a, a + length];
  const spans: Span[][] = [];
  for (const template of templatesOf(corpus, text)) {
    const hits = finder.hitsBetween(text, template);
    const isBoundary = (word: number): boolean =>
      opens[word] !== 0 || word === corpus.wordStarts[template + 1];
    const holdsSentence = ({ b, length }: Run): boolean => {
      let boundaries = 0;
      for (let word = b; word <= b + length; word++) if (isBoundary(word)) boundaries++;
      return boundaries >= 2;
    };
    const phrases = growRuns(corpus, hits).filter((run) => run.length >= PHRASE || holdsSentence(run));
    spans.push(phrases.map(inText));
    for (const { runs, a } of align(corpus, text, template, hits)) {
      // Lone words are left out: an answer naturally uses the words of its question.
      spans.push(coveredWords(runs.filter((run) => run.length > 2).map(inText), a, opens));
    }
  }
  return unionOf(spans.flat());
}

/** The corpus in which these words are no evidence, not even for the words beside them. */
export function withoutEvidenceIn(corpus: Corpus, spans: readonly Span[]): Corpus {
  if (spans.length === 0) return corpus;
  const [weights, seedAt] = [sharedCopy(corpus.weights), sharedCopy(corpus.seeds.seedAt)];
  for (const [first, end] of spans) {
    const from = lowerBound(corpus.content.word, first);
    const to = lowerBound(corpus.content.word, end, from);
    weights.fill(0, from, to);
    for (let slot = Math.max(0, REACH * (from - REACH)); slot < REACH * to && from < to; slot++) {
      if (secondPositionOf(slot) >= from) seedAt[slot] = 0;
    }
  }
  return { ...corpus, weights, seeds: { ...corpus.seeds, seedAt } };
}
