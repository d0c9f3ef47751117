// A document's gist is the mean of its statements' vectors. Much of it only says what language it is in, so that
// language's mean is taken out. Translations then lie together.
import type { Language, Vectors } from '@dittograph/core';
import { fullMatrix, type SparseMatrix } from '@dittograph/som-gpu';

export interface Gist {
  language: Language;
  vector: Float32Array;
}

/** `all` also serves a language that the map was not trained on. */
export type Means = Partial<Record<Language, number[]>> & { all: number[] };

/** A language's mean is drawn to that of all as by this many documents. Otherwise a lone one would keep nothing. */
const PRIOR = 2;

export function gistOf({ values, dimensions }: Vectors, language: Language): Gist {
  const vector = new Float32Array(dimensions);
  for (let first = 0; first < values.length; first += dimensions) {
    const statement = values.subarray(first, first + dimensions);
    addTo(vector, statement, 1 / lengthOf(statement));
  }
  const length = lengthOf(vector);
  return { language, vector: vector.map((value) => value / length) };
}

export function meansOf(gists: readonly Gist[]): Means {
  function meanOf(some: readonly Gist[], prior?: number[]): number[] {
    const count = some.length + (prior ? PRIOR : 0);
    const mean = new Float64Array(some[0].vector.length);
    if (prior) addTo(mean, prior, PRIOR / count);
    for (const { vector } of some) addTo(mean, vector, 1 / count);
    return [...mean];
  }
  const means: Means = { all: meanOf(gists) };
  for (const { language } of gists)
    means[language] ??= meanOf(
      gists.filter((gist) => gist.language === language),
      means.all,
    );
  return means;
}

export function centred(gists: readonly Gist[], means: Means): SparseMatrix {
  const width = means.all.length;
  const values = new Float32Array(gists.length * width);
  for (const [row, { language, vector }] of gists.entries()) {
    values.set(vector, row * width);
    addTo(values.subarray(row * width), means[language] ?? means.all, -1);
  }
  return fullMatrix(values, width);
}

function addTo(sum: Float32Array | Float64Array, vector: ArrayLike<number>, factor: number): void {
  for (let i = 0; i < vector.length; i++) sum[i] += factor * vector[i];
}

function lengthOf(vector: ArrayLike<number>): number {
  let squares = 0;
  for (let i = 0; i < vector.length; i++) squares += vector[i] * vector[i];
  return Math.sqrt(squares) || 1;
}
