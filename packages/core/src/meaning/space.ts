// A model's vector holds a statement's language, its author's style and the subject of the whole text, and only then
// what it says. The first three make honest texts alike, so they are taken out here.
import type { Language } from '../analysis/languages/rules.ts';
import type { Part } from './parts.ts';
import type { VectorMath } from './sentence-model.ts';
import { toUnitLength, UNIT, unitRows, whitenerOf } from './whitening.ts';

/** A language's mean is drawn towards that of all statements as if this many of those were added. */
const PRIOR_FOR_LANGUAGE = 10;
/** The same for a part's mean and its language's. Without it, a short text would be left with nothing. */
const PRIOR_FOR_PART = 3;
/** In statements. More would change the whitening little. */
const LARGEST_SAMPLE = 6000;

/** The cosines of one part's statements, as rows, with another's, as columns. */
export interface Table {
  rows: number;
  columns: number;
  cosines: Float32Array;
}

/** The mean of a part's vectors, and the same less the means of its languages. */
type Whole = Record<'mean' | 'subject', Float32Array>;

class Mean {
  readonly sum: Float32Array;
  count = 0;

  constructor(dimensions: number) {
    this.sum = new Float32Array(dimensions);
  }

  add(rows: Float32Array, first: number): void {
    for (let i = 0; i < this.sum.length; i++) this.sum[i] += rows[first + i];
    this.count++;
  }

  towards(prior: Float32Array, weight: number): Float32Array {
    const mean = new Float32Array(prior.length);
    for (let i = 0; i < mean.length; i++) mean[i] = (this.sum[i] + weight * prior[i]) / (this.count + weight);
    return mean;
  }
}

export class Space {
  readonly #math: VectorMath;
  readonly #dimensions: number;
  readonly #languageMeans = new Map<Language, Float32Array>();
  readonly #whiten: (rows: Int16Array) => Int16Array;
  /** By part, once it is needed. */
  readonly #vectors: Int16Array[] = [];
  readonly #neighbours: Float32Array[] = [];
  readonly #wholes: Whole[] = [];

  constructor(parts: readonly Part[], dimensions: number, math: VectorMath) {
    this.#math = math;
    this.#dimensions = dimensions;
    const all = new Mean(dimensions);
    const means = new Map<Language, Mean>();
    for (const part of parts) this.#addTo(means, part, this.#unitRowsOf(part), all);
    const overall = all.towards(all.sum, 0);
    for (const [language, mean] of means)
      this.#languageMeans.set(language, mean.towards(overall, PRIOR_FOR_LANGUAGE));
    const step = Math.ceil(all.count / LARGEST_SAMPLE);
    const sample = parts.filter(({ id }) => id % step === 0).map((part) => this.#centred(part));
    this.#whiten = whitenerOf(math, sample, dimensions);
  }

  tableOf(a: Part, b: Part): Table {
    const products = this.#math.products(this.#vectorsOf(a), this.#vectorsOf(b), this.#dimensions);
    const cosines = new Float32Array(products.length);
    for (let i = 0; i < products.length; i++) cosines[i] = products[i] / UNIT ** 2;
    return { rows: a.statements.length, columns: b.statements.length, cosines };
  }

  /** By statement: what turns the sum of two cosines, its own and the next one's, into that of both read together. */
  joiningFactorsOf(part: Part): Float32Array {
    if (!this.#neighbours[part.id]) {
      const { rows, cosines } = this.tableOf(part, part);
      // Two opposite statements add up to nothing, so none counts as worse than unrelated.
      this.#neighbours[part.id] = Float32Array.from(
        { length: rows - 1 },
        (_, i) => 1 / Math.sqrt(2 + 2 * Math.max(0, cosines[i * rows + i + 1])),
      );
    }
    return this.#neighbours[part.id];
  }

  /** How far apart two parts are as wholes, whatever their languages: the squared distance of their means. */
  subjectDistance(a: Part, b: Part): number {
    const [x, y] = [this.#wholeOf(a).subject, this.#wholeOf(b).subject];
    let sum = 0;
    for (let i = 0; i < x.length; i++) sum += (x[i] - y[i]) * (x[i] - y[i]);
    return sum;
  }

  /** The mean cosine between two parts' statements, with nothing taken out. */
  commonGround(a: Part, b: Part): number {
    const [x, y] = [this.#wholeOf(a).mean, this.#wholeOf(b).mean];
    let sum = 0;
    for (let i = 0; i < x.length; i++) sum += x[i] * y[i];
    return sum / UNIT ** 2;
  }

  #wholeOf(part: Part): Whole {
    if (!this.#wholes[part.id]) {
      const [mean, subject] = [new Float32Array(this.#dimensions), new Float32Array(this.#dimensions)];
      const means = new Map<Language, Mean>();
      this.#addTo(means, part, this.#unitRowsOf(part));
      for (const [language, { sum, count }] of means) {
        const usual = this.#languageMeans.get(language) as Float32Array;
        for (let i = 0; i < mean.length; i++) {
          mean[i] += sum[i] / part.statements.length;
          subject[i] += (sum[i] - count * usual[i]) / part.statements.length;
        }
      }
      this.#wholes[part.id] = { mean, subject };
    }
    return this.#wholes[part.id];
  }

  #vectorsOf(part: Part): Int16Array {
    this.#vectors[part.id] ??= this.#whiten(this.#centred(part));
    return this.#vectors[part.id];
  }

  #unitRowsOf({ values }: Part): Float32Array {
    return toUnitLength(new Float32Array(values), this.#dimensions);
  }

  #addTo(means: Map<Language, Mean>, { statements }: Part, rows: Float32Array, all?: Mean): void {
    for (const [row, { language }] of statements.entries()) {
      const mean = means.get(language) ?? new Mean(this.#dimensions);
      means.set(language, mean);
      mean.add(rows, row * this.#dimensions);
      all?.add(rows, row * this.#dimensions);
    }
  }

  #centred(part: Part): Int16Array {
    const dimensions = this.#dimensions;
    const rows = this.#unitRowsOf(part);
    const means = new Map<Language, Mean>();
    this.#addTo(means, part, rows);
    for (const [language, mean] of means) {
      const centre = mean.towards(this.#languageMeans.get(language) as Float32Array, PRIOR_FOR_PART);
      for (const [row, statement] of part.statements.entries())
        if (statement.language === language)
          for (let i = 0; i < dimensions; i++) rows[row * dimensions + i] -= centre[i];
    }
    return unitRows(rows, dimensions);
  }
}
