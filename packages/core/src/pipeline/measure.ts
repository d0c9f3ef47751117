import { meanSimilarity } from '../measures/lz78.ts';
import type { Methods } from '../measures/methods.ts';
import type { Pair } from '../report/schema.ts';

/** The n-gram measures are cheap. The other two papers' are worked out only in depth. */
export function measurePair(
  methods: Methods,
  a: number,
  b: number,
  inDepth: boolean,
): Pick<Pair, 'measures' | 'paragraphs'> {
  const ngrams = methods.ngramMeasures(a, b);
  if (!inDepth) return { measures: ngrams };
  const paragraphs = { a: methods.paragraphs(a, [b]), b: methods.paragraphs(b, [a]) };
  return {
    measures: {
      ...ngrams,
      ...methods.vectorModel.byWord(a, b),
      bySentenceOfA: methods.vectorModel.bySentence(a, b),
      bySentenceOfB: methods.vectorModel.bySentence(b, a),
      lz78OfA: meanSimilarity(paragraphs.a),
      lz78OfB: meanSimilarity(paragraphs.b),
    },
    paragraphs,
  };
}
