/** All that core knows of a model. */
export interface SentenceModel {
  /** Vectors are comparable only under one name. It changes whenever they would, beyond a device's rounding. */
  readonly name: string;
  readonly dimensions: number;
  /**
   * One vector a sentence, end to end, each of length 1. A vector depends on its own sentence alone. `pause` is
   * awaited now and then with the number done, and cancels by throwing.
   */
  embed(sentences: readonly string[], pause?: (done: number) => Promise<void>): Promise<Float32Array>;
}

/** The two loops that a host runs far faster than plain code would. Both are exact, and give x's rows by y's rows. */
export interface VectorMath {
  /** Dot products of rows of `width` numbers. No row may be longer than 2¹⁵. */
  products(x: Int16Array, y: Int16Array, width: number): Int32Array;
  /** The number of bits in which rows of `width` elements differ. */
  differences(x: Int32Array, y: Int32Array, width: number): Int32Array;
}

/** What meaning is compared with, or why it is not. */
export type ModelChoice = { model: SentenceModel; math: VectorMath } | { leftOut: 'no-model' | 'on-request' };
