// TF-IDF with word order: Vo Trung, Nguyen, Ho Phan and Dang (2017), section III.3. It departs from the
// print in three places. Word order keeps the "1 −" that steps 5 and 7 drop. The default IDF is smoothed,
// since ln(N/n) gives every word that two lone documents share no weight. And the sentence method compares
// the two texts' words, which the printed one never does.
import { SENTENCE } from '../analysis/scan.ts';
import { NearestFinder } from './nearest.ts';
import { recent } from './recent.ts';
import { COSINE } from './similarity.ts';
import type { TermReader } from './terms.ts';
import { countsOf, dot, type Vector } from './vectors.ts';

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
  readonly #idf: number[] = [];
  /** Counting terms reads the whole collection. A screen takes these steps while idle; `vector` takes the rest. */
  readonly preparation: Generator<void>;

  constructor(reader: TermReader, options: VectorModelOptions = {}) {
    const { delta = 0.85, idf } = options;
    this.#reader = reader;
    this.#delta = delta;
    this.preparation = this.#weighTerms(idf);
  }

  *#weighTerms(kind: VectorModelOptions['idf']): Generator<void> {
    const total = this.#reader.analysis.texts.length;
    for (const count of yield* documentFrequencies(this.#reader))
      this.#idf.push(inverseFrequency(total, count, kind));
  }

  /** Scaled to unit length. Empty if no term has weight. */
  vector(terms: number[]): Vector {
    for (const _ of this.preparation);
    const counts = countsOf(terms);
    const ids: number[] = [];
    const values: number[] = [];
    let squares = 0;
    for (let i = 0; i < counts.ids.length; i++) {
      const weight = termWeight(counts.values[i], this.#idf[counts.ids[i]]);
      if (weight <= 0) continue;
      ids.push(counts.ids[i]);
      values.push(weight);
      squares += weight * weight;
    }
    const length = Math.sqrt(squares);
    for (let i = 0; i < values.length; i++) values[i] /= length;
    return { ids, values };
  }

  readonly #wordsOf = recent((text) => {
    const terms = this.#reader.terms(text);
    return { weights: this.vector(terms), order: firstPositions(terms) };
  });

  readonly #sentencesOf = recent((text) =>
    this.#reader
      .units(text, SENTENCE)
      .map(({ terms }) => ({ length: terms.length, vector: this.vector(terms) }))
      .filter(({ vector }) => vector.ids.length > 0),
  );

  readonly #finderOf = recent(
    (text) => new NearestFinder(this.#sentencesOf(text).map(({ vector }) => vector)),
  );

  byWord(a: number, b: number): WordMeasures {
    const [x, y] = [this.#wordsOf(a), this.#wordsOf(b)];
    const wordOrder = orderSimilarity(x.order, y.order);
    if (wordOrder === null || x.weights.ids.length === 0 || y.weights.ids.length === 0) {
      return { tfidf: null, wordOrder, byWord: null };
    }
    const tfidf = Math.min(1, dot(x.weights, y.weights));
    return { tfidf, wordOrder, byWord: this.#delta * tfidf + (1 - this.#delta) * wordOrder };
  }

  /** Matches each sentence of a text to its best source sentence by cosine, and averages by length. */
  bySentence(text: number, source: number): number | null {
    const [sentences, sources] = [this.#sentencesOf(text), this.#sentencesOf(source)];
    if (sentences.length === 0 || sources.length === 0) return null;
    const nearest = this.#finderOf(text).among(
      sources.map(({ vector }) => vector),
      COSINE,
    );
    let sum = 0;
    let length = 0;
    for (const [i, sentence] of sentences.entries()) {
      sum += sentence.length * nearest[i].similarity;
      length += sentence.length;
    }
    return Math.min(1, sum / length);
  }
}

function* documentFrequencies(reader: TermReader): Generator<void, number[]> {
  const counts: number[] = [];
  const lastSeenIn: number[] = [];
  for (const text of reader.analysis.texts.keys()) {
    const terms = reader.termsInPassing(text);
    while (counts.length < reader.vocabulary.values.length) lastSeenIn[counts.push(0) - 1] = -1;
    countHolder(text, terms, counts, lastSeenIn);
    yield;
  }
  return counts;
}

function countHolder(text: number, terms: Int32Array, counts: number[], lastSeenIn: number[]): void {
  for (let i = 0; i < terms.length; i++) {
    counts[terms[i]] += +(lastSeenIn[terms[i]] !== text);
    lastSeenIn[terms[i]] = text;
  }
}

/** The vector r: each word's first position, counted from 1. */
function firstPositions(terms: number[]): Vector {
  const first = new Map<number, number>();
  for (let i = 0; i < terms.length; i++) if (!first.has(terms[i])) first.set(terms[i], i + 1);
  const { ids } = countsOf([...first.keys()]);
  return { ids, values: ids.map((term) => first.get(term) as number) };
}

/** 1 − ‖r₁ − r₂‖ / ‖r₁ + r₂‖. */
function orderSimilarity(x: Vector, y: Vector): number | null {
  if (x.ids.length === 0 || y.ids.length === 0) return null;
  const [squares, product] = [dot(x, x) + dot(y, y), dot(x, y)];
  return 1 - Math.sqrt(Math.max(0, squares - 2 * product) / (squares + 2 * product));
}
