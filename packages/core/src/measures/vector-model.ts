// TF-IDF with word order: Vo Trung, Nguyen, Ho Phan and Dang (2017), section III.3. It departs from the
// print in three places. Word order keeps the "1 −" that steps 5 and 7 drop. The default IDF is smoothed,
// since ln(N/n) gives every word that two lone documents share no weight. And the sentence method compares
// the two texts' words, which the printed one never does.
import { SENTENCE } from '../analysis/scan.ts';

import type { TermReader } from './terms.ts';
import { countsOf, dot, nearestFinder, type Vector } from './vectors.ts';

export interface VectorModelOptions {
  /** The cosine's part in `byWord`, from 0 to 1; word order has the rest. */
  delta?: number;
  idf?: 'smooth' | 'paper';
}

/** Null where a text has no weighted word, and so is not comparable. */
export type WordMeasures = Record<'tfidf' | 'wordOrder' | 'byWord', number | null>;

/** For a term that `holders` of `total` texts hold. */
export const inverseFrequency = (total: number, holders: number, kind?: VectorModelOptions['idf']): number =>
  kind === 'paper' ? Math.log(total / holders) : 1 + Math.log((1 + total) / (1 + holders));

export const termWeight = (count: number, idf: number): number => (1 + Math.log(count)) * idf;

export class VectorModel {
  readonly #reader: TermReader;
  readonly #delta: number;
  readonly #idf: number[];

  constructor(reader: TermReader, options: VectorModelOptions = {}) {
    const { delta = 0.85, idf } = options;

    const total = reader.analysis.texts.length;
    this.#reader = reader;
    this.#delta = delta;
    this.#idf = documentFrequencies(reader).map((count) => inverseFrequency(total, count, idf));
  }

  /** Scaled to unit length. Empty if no term has weight. */
  vector(terms: number[]): Vector {
    const { ids, values } = countsOf(terms);
    const weights = values.map((count, i) => termWeight(count, this.#idf[ids[i]]));
    const length = Math.sqrt(weights.reduce((sum, weight) => sum + weight * weight, 0));
    return {
      ids: ids.filter((_, i) => weights[i] > 0),
      values: weights.filter((weight) => weight > 0).map((weight) => weight / length),
    };
  }

  byWord(a: number, b: number): WordMeasures {
    const [termsA, termsB] = [this.#reader.terms(a), this.#reader.terms(b)];
    const [x, y] = [this.vector(termsA), this.vector(termsB)];
    const wordOrder = termsA.length > 0 && termsB.length > 0 ? orderSimilarity(termsA, termsB) : null;
    if (wordOrder === null || x.ids.length === 0 || y.ids.length === 0) {
      return { tfidf: null, wordOrder, byWord: null };
    }
    const tfidf = Math.min(1, dot(x, y));
    return { tfidf, wordOrder, byWord: this.#delta * tfidf + (1 - this.#delta) * wordOrder };
  }

  /** Matches each sentence of a text to its best source sentence by cosine, and averages by length. */
  bySentence(text: number, source: number): number | null {
    const sentencesOf = (document: number) =>
      this.#reader
        .units(document, SENTENCE)
        .map(({ terms }) => ({ length: terms.length, ...this.vector(terms) }))
        .filter(({ ids }) => ids.length > 0);
    const [sentences, sources] = [sentencesOf(text), sentencesOf(source)];
    if (sentences.length === 0 || sources.length === 0) return null;
    const nearest = nearestFinder(sources);
    let sum = 0;
    let length = 0;
    for (const sentence of sentences) {
      sum += sentence.length * nearest(sentence, (cosine) => cosine).similarity;
      length += sentence.length;
    }
    return Math.min(1, sum / length);
  }
}

function documentFrequencies(reader: TermReader): number[] {
  const counts: number[] = [];
  const lastSeenIn: number[] = [];
  for (const text of reader.analysis.texts.keys()) {
    for (const term of reader.terms(text)) {
      while (counts.length <= term) lastSeenIn[counts.push(0) - 1] = -1;
      if (lastSeenIn[term] !== text) counts[term]++;
      lastSeenIn[term] = text;
    }
  }
  return counts;
}

/** 1 − ‖r₁ − r₂‖ / ‖r₁ + r₂‖, where r holds each word's first position from 1, or 0 if it is absent. */
function orderSimilarity(a: number[], b: number[]): number {
  const [first, second] = [a, b].map(
    (terms) => new Map(terms.map((term, i): [number, number] => [term, i + 1]).reverse()),
  );
  let difference = 0;
  let sum = 0;
  for (const term of new Set([...first.keys(), ...second.keys()])) {
    const [r1, r2] = [first.get(term) ?? 0, second.get(term) ?? 0];
    difference += (r1 - r2) ** 2;
    sum += (r1 + r2) ** 2;
  }
  return 1 - Math.sqrt(difference / sum);
}
